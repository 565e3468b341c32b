import type { CombatantView } from "../../../lib/client/index.ts";
import type { Tally } from "../../../lib/rules/tally.ts";

/** Enough to put a chance within about two points of the truth. */
export const RUNS = 5000;

/** What the page asks the worker. */
export interface Question {
  system: string;
  options: object;
  /** As the GM sees them, with every number. */
  fighters: readonly CombatantView[];
  freeForAll: boolean;
}

/** What the worker answers, several times a second. */
export interface Progress {
  tally: Tally;
  /** From 0 to 1, which is the last answer. */
  done: number;
}
