import type { Id, StepName, Verdict } from "../rules/ruleset.ts";
import type { ById, EntryHeading, Happening, PlayedBy } from "./state.ts";

export type Role = "gm" | "player" | "spectator";

export interface SeatView {
  id: Id;
  name: string;
  role: "gm" | "player";
}

export interface CharacterView {
  id: Id;
  name: string;
  side: string | null;
  playedBy: PlayedBy;
  seat: Id | null;
  veiled: boolean;
  encounter: Id | null;
  /** Whether the rules would let it into a fight as it is. */
  canFight: boolean;
  /** The system's own fields, as far as this viewer may see them. */
  profile: { state: string };
}

export interface EncounterView {
  id: Id;
  number: number;
  options: object;
  freeForAll: boolean;
  round: number;
  roster: readonly Id[];
  left: readonly Id[];
  arriving: readonly Id[];
  verdict: Verdict | null;
  endedByGm: boolean;
  lastRound: number | null;
}

export interface StepView {
  id: number;
  name: StepName;
  owing: readonly Id[];
  revealed: ById<object>;
}

/** What everyone in the room may know. */
export interface TableView {
  system: string;
  options: object;
  seats: ById<SeatView>;
  characters: ById<CharacterView>;
  encounters: ById<EncounterView>;
  steps: ById<StepView>;
  offers: ById<readonly Id[]>;
  /** Combatants whose choice is in. */
  locked: ById<true>;
  /** Seats with a connection. */
  online: ById<true>;
}

export interface GmView {
  watchToken: string;
  spectators: number;
  undo: { entry: number; isRound: boolean } | null;
  /** Veiled characters' whole profiles. */
  profiles: ById<CharacterView["profile"]>;
}

/** What one seat knows beyond the table. */
export interface OwnView {
  choices: ById<object>;
  gm?: GmView;
}

export type EntryView = Happening & EntryHeading;
