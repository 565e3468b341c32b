import type { Random } from "./dice.ts";
import type { Identity } from "./ruleset.ts";
import type { Temperament } from "./temperament.ts";

/** How many enemies a bot looks over. It keeps a crowd's round cheap, and spreads its attacks. */
export const GLANCES = 8;

export const OWN_SHEET = "A bot must be shown its own sheet.";

export function isHurt(left: number, full: number): boolean {
  return left * 2 <= full;
}

export function oneIn(times: number, random: Random): boolean {
  return random(times) === 0;
}

/** From −1 to 1, by what an enemy has left to lose. A brute likes a big one, and the others one that is nearly done. */
export function appealOf(temperament: Temperament, left: number, ownFull: number): number {
  const size = left / (left + ownFull);
  return temperament === "brute" ? size : -size;
}

/** A prime beyond any roster, so striding by it meets everyone once, and not a whole side in a row. */
const STRIDE = 1_000_003;

/** The most appealing of a few enemies taken at random. Equals have an equal chance. */
export function pickEnemy<One extends Identity & { state: string }>(
  roster: readonly One[],
  self: Identity,
  random: Random,
  appeal: (enemy: One) => number,
): One | undefined {
  const start = random(roster.length);
  let best: One | undefined;
  let [most, tied] = [-Infinity, 0];
  for (let step = 0, glances = 0; step < roster.length && glances < GLANCES; step++) {
    const other = roster[(start + step * STRIDE) % roster.length];
    if (other?.state !== "fighting" || other.side === self.side) continue;
    glances += 1;
    const liking = appeal(other);
    if (liking < most) continue;
    tied = liking > most ? 1 : tied + 1;
    most = liking;
    if (tied === 1 || oneIn(tied, random)) best = other;
  }
  return best;
}
