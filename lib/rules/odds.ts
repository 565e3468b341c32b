import { sumOf, type Check } from "./roll.ts";

/** The exact distribution of a total: `chances[i]` is the chance of `lowest + i`. */
export interface Odds {
  lowest: number;
  chances: readonly number[];
}

/** Each new chance is the mean of a sliding window, so even 100d1000 takes one pass a die. */
function withDie(chances: readonly number[], sides: number): number[] {
  const next: number[] = [];
  let window = 0;
  for (let index = 0; index < chances.length + sides - 1; index++) {
    if (index < chances.length) window += chances[index] ?? 0;
    if (index >= sides) window -= chances[index - sides] ?? 0;
    next.push(Math.max(0, window) / sides);
  }
  return next;
}

const REMEMBERED = 32;
const known = new Map<string, readonly number[]>();

function chancesOf(count: number, sides: number): readonly number[] {
  const key = `${count}d${sides}`;
  let chances = known.get(key);
  if (chances) return chances;
  chances = [1];
  for (let rolled = 0; rolled < count; rolled++) chances = withDie(chances, sides);
  if (known.size >= REMEMBERED) known.clear();
  known.set(key, chances);
  return chances;
}

export function oddsOf({ dice, bonuses }: Check): Odds {
  return { lowest: dice.count + dice.bonus + sumOf(bonuses), chances: chancesOf(dice.count, dice.sides) };
}

export function meanOf({ lowest, chances }: Odds, value: (total: number) => number): number {
  return chances.reduce((mean, chance, index) => mean + chance * value(lowest + index), 0);
}

export function chanceOf(odds: Odds, happens: (total: number) => boolean): number {
  const chance = meanOf(odds, (total) => Number(happens(total)));
  // Twenty twentieths add up to a hair over 1.
  return Math.min(1, chance);
}
