import type { Fight, Identity } from "./ruleset.ts";

/** In how many fights a combatant ended out of action, and in how many it got away. */
export interface Fate extends Identity {
  dropped: number;
  fled: number;
}

/** What came of many runs of one fight. */
export interface Tally {
  runs: number;
  /** By side, in roster order. */
  wins: Map<string, number>;
  draws: number;
  /** How many fights took each number of rounds. */
  lengths: (number | undefined)[];
  fates: Fate[];
}

export function newTally({ combatants }: Fight): Tally {
  const fates = Array.from(combatants.values(), ({ id, name, side }) => ({ id, name, side, dropped: 0, fled: 0 }));
  return { runs: 0, wins: new Map(fates.map(({ side }) => [side, 0])), draws: 0, lengths: [], fates };
}

/** The fewest rounds within which that share of the fights ended. */
export function roundsAt({ runs, lengths }: Tally, share: number): number {
  let ended = 0;
  return lengths.findIndex((count = 0) => (ended += count) >= runs * share);
}

/** A whole percentage that never rounds a rare outcome to none, or a likely one to all. */
export function shareInWords(count: number, runs: number): string {
  const percent = Math.round((100 * count) / runs);
  if (percent === 0 && count > 0) return "<1%";
  return percent === 100 && count < runs ? ">99%" : `${percent}%`;
}
