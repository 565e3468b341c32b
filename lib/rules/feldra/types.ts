import type * as z from "zod";
import type { Combatant, Id, Scene, Seen } from "../ruleset.ts";
import type { actionSchema, optionsSchema, ordersSchema, sheetSchemaFor } from "./schemas.ts";
import type { Hand, PerStone, Stone } from "./stones.ts";

export type FeldraOptions = z.output<typeof optionsSchema>;
export type FeldraSheet = z.output<ReturnType<typeof sheetSchemaFor>>;
export type FeldraOrders = z.output<typeof ordersSchema>;
export type FeldraAction = z.output<typeof actionSchema>;
export type Weapon = FeldraSheet["weapon"];
export type State = "fighting" | "wounded" | "fled" | "dead";

export interface DeclaredKill {
  by: Id;
  at: number;
}

export interface Status {
  disarmed: boolean;
  fled: boolean;
  dead: boolean;
  recoversAt: number | null;
  kill: DeclaredKill | null;
}

/** The optional fields are absent while the GM veils this combatant's numbers. */
export interface Profile {
  state: State;
  disarmed: boolean;
  weapon: Weapon;
  kill: DeclaredKill | null;
  hp?: number;
  maxHp?: number;
  recoveryHp?: number;
  pool?: PerStone;
  hitDamage?: PerStone;
  /** Null unless the clock is running and will change something. */
  recoversAt?: number | null;
}

/** What one combatant revealed. With no `whom` it fled, and with no `stones` it had no opponent. */
export interface HandEvent {
  type: "hand";
  who: Id;
  whom?: Id;
  stones?: Hand;
}

/** One side of a pair, when it scored at least one hit. */
export interface StrikeEvent {
  type: "strike";
  who: Id;
  whom: Id;
  hits: readonly Stone[];
  damage: number;
  /** What each hit that was not given up dealt, when that was not 1 each. Empty when it is veiled. */
  dealt?: readonly number[];
  powerBonus?: true;
  /** What the GM added. */
  modifier?: number;
  disarms?: true;
  harmless?: "negated" | "fleeing" | "unarmed" | "disarmed";
}

export interface HpEvent {
  type: "damage" | "heal" | "recover";
  who: Id;
  amount?: number;
  /** After the change. */
  hp?: number;
}

export type FeldraEvent =
  | HandEvent
  | StrikeEvent
  | HpEvent
  /** There were pairs, and nobody scored a hit. */
  | { type: "all-cancel"; who?: never }
  | { type: "wounded" | "fled" | "caught" | "wakes" | "spared"; who: Id }
  | { type: "kill-declared" | "killed"; who: Id; whom: Id }
  /** Stopped by the character `who`, or else by the person named in `bystander`. */
  | { type: "kill-stopped"; who?: Id; whom: Id; bystander?: string };

export interface Feldra {
  options: FeldraOptions;
  sheet: FeldraSheet;
  status: Status;
  profile: Profile;
  orders: FeldraOrders;
  event: FeldraEvent;
  action: FeldraAction;
}

export type Fighter = Combatant<Feldra>;
export type SeenFighter = Seen<Feldra>;
export type FeldraScene = Scene<Feldra>;
