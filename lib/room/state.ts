import type { Reason } from "../rules/refusal.ts";
import type { Id, Modifier, StepName, Verdict } from "../rules/ruleset.ts";
import type { Temperament } from "../rules/temperament.ts";
import type { Patch } from "./patch.ts";

/** Key order is the order of arrival, so ids must never look like numbers. */
export type ById<T> = Readonly<Record<Id, T>>;

/** Lets one device, once, put a key of its own on a seat. */
export interface Pass {
  hash: string;
  /** Whether the seat's own key goes on working. */
  lends: boolean;
  until: number;
}

export interface Seat {
  id: Id;
  role: "gm" | "player";
  name: string;
  keyHash: string;
  lentKeyHash?: string;
  pass?: Pass;
  /** Until the GM lets it in. Only the GM knows of it meanwhile. */
  waiting?: true;
  muted?: true;
}

/** How the room is run, as against how its system is played. */
export interface Settings {
  /** Null for no timer. */
  stepSeconds: number | null;
  holdReveal: boolean;
  joining: "open" | "approve" | "locked";
  preparedOnly: boolean;
  chatForSpectators: boolean;
  playersStartFights: boolean;
}

/** Log entries by their numbers: all up to one, and some after it. */
export interface DeletedChat {
  upTo: number;
  lines: readonly number[];
}

/** Whether an NPC's numbers are for the GM alone. With "rough", the others get a word for how hurt it is. */
export type Veil = boolean | "rough";

export const PLAYED_BY = ["player", "gm", "bot"] as const;
export type PlayedBy = (typeof PLAYED_BY)[number];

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
  /** How a bot plays it, unless it only stands in for a player. */
  temperament?: Temperament;
  veiled: Veil;
  /** Known to the GM alone. It is in no fight, and is shown when it enters one. */
  hidden?: true;
  /** The encounter that it entered last, running or not. */
  encounter: Id | null;
}

/** A character as it stood at some moment of a fight. */
export type Figure = Pick<Character, "name" | "side" | "sheet" | "status" | "veiled">;

/** What it takes to resolve a round again as it was. Secret. */
export interface Rerun {
  seed: string;
  orders: ById<object>;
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
  /** Reinforcements who are hidden until they do. */
  lurking: readonly Id[];
  /** Everyone who has been in it, as they entered. Null for those no longer on its roster. */
  entered: ById<Figure | null>;
  /** For this round. */
  modifiers: ById<Modifier>;
  /** While the GM corrects an undone round. */
  rerun?: Rerun;
  verdict: Verdict | null;
  endedByGm: boolean;
  /** The log entry of the last resolved round. */
  lastRound: number | null;
}

/** Running, or stopped with some milliseconds left. */
export type Timer = { endsAt: number } | { left: number };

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
  /** The hash of the key that made a choice, where that is not its seat's own key. Empty when no living key did. */
  choosers?: ById<string>;
  timer?: Timer;
  /** What the timer had left when it last had nobody to wait for. It goes on from there if it has again. */
  timeLeft?: number;
  /** Why this fight's timers are stopped. It passes from step to step, as does `idleRounds`. */
  pause?: "gm" | "idle";
  /** Rounds in a row that the timer began, with no person having chosen since. */
  idleRounds?: number;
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

/** A seat's. That of the client which last sent a command stands apart, since it is nearly always the next to change. */
export interface Receipts extends Receipt {
  client: string;
  /** By client, the longest silent first. */
  others: ById<Receipt>;
}

export interface Undo {
  /** Its first entry in the log. An addition, or a change to hidden characters alone, has none, and takes a negative number. */
  entry: number;
  lastEntry: number;
  /** The entries of later aftermaths that share this record. */
  folded?: readonly number[];
  /**
   * An "aftermath", such as a recovery, is never undone by itself, only along with what it followed. An "addition" of
   * characters is undone only when it is named.
   */
  kind: "round" | "edit" | "addition" | "aftermath";
  /** The characters and encounters that it concerns. */
  touches: readonly Id[];
  /** Takes `characters` and `encounters` back. */
  inverse: Patch;
  round?: { encounter: Id; number: number; rerun: Rerun };
}

export interface Room {
  system: string;
  /** What the next encounter starts with. */
  options: object;
  settings: Settings;
  deletedChat: DeletedChat;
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
  undos: readonly Undo[];
  /** By seat. */
  receipts: ById<Receipts>;
  encounterCount: number;
  stepCount: number;
  undoCount: number;
  logLength: number;
}
