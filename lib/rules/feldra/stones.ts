export const STONES = ["power", "skill", "speed"] as const;
export const HAND_SIZE = 3;

export type Stone = (typeof STONES)[number];
export type Hand = readonly Stone[];
export type PerStone = Record<Stone, number>;

export const BEATS: Record<Stone, Stone> = { power: "skill", skill: "speed", speed: "power" };

export function tally(stones: Hand): PerStone {
  const counts = { power: 0, skill: 0, speed: 0 };
  for (const stone of stones) counts[stone] += 1;
  return counts;
}

/** Two hands laid out face to face: like stones first, then the leftovers in the only way they can meet. */
export function faceOff(mine: Hand, theirs: Hand): [Stone, Stone][] {
  const unmatched = [...theirs];
  const cancelled: [Stone, Stone][] = [];
  const leftovers: Stone[] = [];
  for (const stone of mine) {
    const match = unmatched.indexOf(stone);
    if (match < 0) leftovers.push(stone);
    else {
      cancelled.push([stone, stone]);
      unmatched.splice(match, 1);
    }
  }
  return [...cancelled, ...leftovers.map((stone, index): [Stone, Stone] => [stone, unmatched[index] ?? stone])];
}

/** A different number below 64 for each way to lay out up to three stones. */
function codeOf(hand: Hand): number {
  let code = 0;
  for (const stone of hand) code = code * 4 + (stone === "power" ? 1 : stone === "skill" ? 2 : 3);
  return code;
}

const scored = new Array<Hand | undefined>(64 * 64).fill(undefined);

/** The stones of `mine` that hit. There are few pairs of hands, so each is laid out only once. */
export function scoreHits(mine: Hand, theirs: Hand): Hand {
  return (scored[codeOf(mine) * 64 + codeOf(theirs)] ??= faceOff(mine, theirs)
    .filter(([stone, opposite]) => BEATS[stone] === opposite)
    .map(([stone]) => stone));
}

/** The ten different hands. */
export const HANDS: readonly Hand[] = STONES.flatMap((first, i) =>
  STONES.slice(i).flatMap((second, j) => STONES.slice(i + j).map((third) => [first, second, third])),
);

/** The first colour of which the hand holds more than the pool does. */
export function overdrawn(hand: Hand, pool: PerStone): Stone | undefined {
  const counts = tally(hand);
  return STONES.find((stone) => counts[stone] > pool[stone]);
}

export function handsFrom(pool: PerStone): Hand[] {
  return HANDS.filter((hand) => !overdrawn(hand, pool));
}
