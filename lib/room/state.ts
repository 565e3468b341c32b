import type { Reason } from "../rules/refusal.ts";
import type { GameEvent, Id, StepName, Verdict } from "../rules/ruleset.ts";
import type { Patch } from "./patch.ts";

/** Key order is the order of arrival, so ids must never look like numbers. */
export type ById<T> = Readonly<Record<Id, T>>;

export interface Seat {
  id: Id;
  role: "gm" | "player";
  name: string;
  keyHash: string;
}

export type PlayedBy = "player" | "gm" | "bot";

export interface Character {
  id: Id;
  name: string;
  /** Null for a side of its own. */
  side: string | null;
  sheet: object;
  status: object;
  playedBy: PlayedBy;
  /** The player's seat. The GM stands in while a player's character is unclaimed. */
  seat: Id | null;
  /** Whether its numbers are for the GM alone. */
  veiled: boolean;
  /** The encounter that it entered last, running or not. */
  encounter: Id | null;
}

export interface Encounter {
  id: Id;
  number: number;
  options: object;
  freeForAll: boolean;
  round: number;
  roster: readonly Id[];
  /** Those who got away. They are free for other fights, and cannot come back to this one. */
  left: readonly Id[];
  /** Reinforcements, who enter after this round. */
  arriving: readonly Id[];
  verdict: Verdict | null;
  endedByGm: boolean;
  /** The log entry of the last resolved round. */
  lastRound: number | null;
}

export interface Step {
  /** Never reused in a room, so a late choice cannot count for a later step. */
  id: number;
  name: StepName;
  /** Whether it is the very first of its encounter. */
  opening: boolean;
  owing: readonly Id[];
  revealed: ById<object>;
  /** Secret. */
  choices: ById<object>;
}

export interface Answer {
  id?: Id;
  refusal?: Reason;
}

export interface Receipt {
  /** The counter of the last command applied. */
  last: number;
  /** Answers that say more than "done", until the client confirms that it has them. */
  answers: Readonly<Record<number, Answer>>;
}

export interface Undo {
  entry: number;
  /** An "aftermath", such as a recovery, is never undone by itself, only along with what it followed. */
  kind: "round" | "edit" | "aftermath";
  /** The characters and encounters that it concerns. */
  touches: readonly Id[];
  /** Takes `characters` and `encounters` back. */
  inverse: Patch;
}

export interface Room {
  system: string;
  /** What the next encounter starts with. */
  options: object;
  /** The replaceable half of the public watch link. */
  watchSecret: string;
  seats: ById<Seat>;
  characters: ById<Character>;
  encounters: ById<Encounter>;
  /** The open step of each running encounter. */
  steps: ById<Step>;
  /** New fights on offer, each with those who would be in it. */
  offers: ById<readonly Id[]>;
  /** Oldest first. */
  undos: ById<Undo>;
  /** By seat, then by client. */
  receipts: ById<ById<Receipt>>;
  encounterCount: number;
  stepCount: number;
  undoCount: number;
  logLength: number;
}

export interface FieldChange {
  field: string;
  from: unknown;
  to: unknown;
}

export type Happening =
  | { type: "start"; number: number; who: readonly Id[]; events: readonly GameEvent[] }
  | { type: "round"; round: number; events: readonly GameEvent[] }
  | { type: "forced"; who: readonly Id[] }
  | { type: "end"; verdict: Verdict; byGm: boolean }
  | { type: "aftermath"; events: readonly GameEvent[]; byGm: boolean }
  | { type: "edit"; who: readonly Id[]; changes: readonly FieldChange[] }
  | { type: "options"; changes: readonly FieldChange[] }
  | { type: "remove" | "reinforce"; who: readonly Id[] }
  | { type: "arrive"; who: readonly Id[]; events: readonly GameEvent[] }
  /** `name` is the seat's, as it was then. */
  | { type: "chat"; seat: Id; name: string; text: string }
  | { type: "undo"; entry: number; round: number | null };

export interface EntryHeading {
  /** Its place in the room's log, from 1. */
  n: number;
  at: number;
  encounter?: Id;
  /** The names of everyone that it mentions and who was still in the room, as they were then. */
  names: ById<string>;
}

/** What is stored for the record and never leaves the server. */
export interface EntrySecrets {
  seed?: string;
  orders?: ById<object>;
}

export type Entry = Happening & EntryHeading & EntrySecrets & { veiled?: readonly Id[] };
