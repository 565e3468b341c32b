import type { Id, Verdict } from "../../rules/ruleset.ts";
import type { ById } from "../state.ts";
import type { CharacterView, EntryView } from "../views.ts";

/** A fight as the list shows it. Its number names it, since an id may be used again once its fight has left the room. */
export interface FightHeading {
  number: number;
  at: number;
  /** The first few of those who began it, and how many they were. */
  names: readonly string[];
  size: number;
  /** Those that can be replayed. An imported room may lack the earliest. */
  firstRound: number;
  rounds: number;
  /** Null while it runs. */
  verdict: Verdict | null;
  endedByGm: boolean;
}

export interface FightList {
  /** Newest first. */
  fights: FightHeading[];
  hasEarlier: boolean;
}

/** After that round, with 0 for the start. "end" is there when something changed after the last round. */
export type Moment = number | "end";

/** What is left, or a rough word for it. Null for someone who is veiled or not there. */
export type Reading = number | string | null;

export interface Tally {
  id: Id;
  name: string;
  side: string;
  /** As last seen in this fight. */
  state: string;
  max: number | null;
  /** One for each moment. */
  readings: Reading[];
  dealt: number;
  taken: number;
}

export interface Summary extends FightHeading {
  /** What the readings are of, such as "HP". */
  measure: string;
  moments: Moment[];
  combatants: Tally[];
}

export type FigureView = Pick<CharacterView, "name" | "side" | "veiled" | "rough" | "profile"> & {
  vitality?: { now: number; max: number };
};

export interface RoundReplay {
  options: object;
  freeForAll: boolean;
  /** The round, what led up to it and, with the last one, how the fight ended. */
  entries: EntryView[];
  /** As the round left them. */
  figures: ById<FigureView>;
}

export type HistoryQuestion =
  | { about: "fights"; before?: number }
  | { about: "summary"; fight: number }
  | { about: "round"; fight: number; round: number };

export interface HistoryAnswers {
  fights: FightList;
  summary: Summary;
  round: RoundReplay;
}

export interface ExportRequest {
  format: "markdown" | "json";
  /** A fight's number. Without one, the whole room. */
  fight?: number;
}
