import { setImmediate as nextTurn } from "node:timers/promises";
import type { Work } from "../lib/rules/work.ts";

export const SLICE_MS = 5;

let queue: Promise<void> = Promise.resolve();

/** Long tasks take a turn of the event loop each, so many at once hold up play no longer than one does. */
export function ownTurn(): Promise<void> {
  return (queue = queue.then(() => nextTurn()));
}

/** Call what it returns often during a long task. It gives way whenever the task has had its slice. */
export function pacer(): () => Promise<void> {
  let since = -Infinity;
  return async () => {
    if (performance.now() - since < SLICE_MS) return;
    await ownTurn();
    since = performance.now();
  };
}

/** What it returns says yes once a slice has passed since it was first asked, and then begins again. */
export function stamina(): () => boolean {
  let since: number | undefined;
  return () => {
    const now = performance.now();
    const isTired = now - (since ??= now) >= SLICE_MS;
    if (isTired) since = undefined;
    return isTired;
  };
}

export async function paced<Result>(work: Work<Result>): Promise<Result> {
  const pause = pacer();
  for (;;) {
    await pause();
    const step = work.next();
    if (step.done) return step.value;
  }
}
