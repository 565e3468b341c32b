/** Long, pure work. It yields wherever its caller may stop for a while. */
export type Work<Result> = Generator<undefined, Result>;

export function finished<Result>(work: Work<Result>): Result {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

export function* inTurn<Item, Result>(items: readonly Item[], map: (item: Item) => Result): Work<Result[]> {
  const results: Result[] = [];
  for (const item of items) if (results.push(map(item)) < items.length) yield;
  return results;
}
