import type { Roll } from "../roll.ts";
import type { Id } from "../ruleset.ts";
import type { TurnEvent } from "../turns/types.ts";
import type { Pools, Stamina } from "./fatigue.ts";
import type { AttackOption, Condition, DamageType, Defense, TurnOption } from "./terms.ts";
import type { Fate, LapseReason, State, Vitals, WheelOrders } from "./types.ts";

export interface AttackEvent {
  type: "attack";
  who: Id;
  whom: Id;
  option: AttackOption;
  /** The name of the weapon or power, where its damage is at stake. */
  with?: string;
  /** The defence that met it, after any falling back to `defend`. */
  defense: Defense;
  roll?: Roll;
  against?: Roll;
  result: "miss" | "hit" | "critical";
}

export interface Absorption {
  by: "shield" | "armor" | "naturalArmor";
  amount: number;
}

/** `who` is hurt by `whom`. */
export interface DamageEvent {
  type: "damage";
  who: Id;
  whom: Id;
  /** What got through, which may be more than the life that was left. */
  amount: number;
  /** Absent when only natural armor counts. */
  damageType?: DamageType;
  /** Taken inside a swallower, at the round's end. */
  digested?: true;
  /** Before absorption. */
  rolled?: number;
  /** Those steps that took something off, in order. */
  absorbed?: readonly Absorption[];
  before?: Vitals;
  after?: Vitals;
}

export interface PayEvent {
  type: "pay";
  who: Id;
  for: TurnOption | Defense;
  cost?: Pools;
  before?: Stamina;
  after?: Stamina;
  exhausts: boolean;
}

/** The next turn of `who` moves, in steps of the one clock. */
export interface ClockEvent {
  type: "clock";
  who: Id;
  why: "turn" | "bash" | "waking";
  from: number;
  to: number;
}

export type OwnEvent =
  | AttackEvent
  | DamageEvent
  | PayEvent
  | ClockEvent
  | { type: "slot"; who: Id; round: number; slot: number; rollOffs: readonly number[] }
  /** A swarm deals half of the roll. */
  | { type: "damage-roll"; who: Id; roll?: Roll; halved?: true }
  /** `from` and `to` are the profile's `inHand`. */
  | { type: "draw"; who: Id; from: string | null; to: string }
  | { type: "wait"; who: Id }
  | { type: "condition"; who: Id; condition: Condition; gained: boolean }
  /** `who` gets out of the hold of `whom`, and is still held by another. */
  | { type: "let-go"; who: Id; whom: Id }
  | { type: "exposed"; who: Id; from: number; to: number }
  | { type: "feint"; who: Id; whom: Id; penalty: number }
  /** Being planted keeps `who` from falling prone. */
  | { type: "stands-firm"; who: Id }
  /** `who` is pulled from its mount by `whom`. */
  | { type: "unmounted"; who: Id; whom: Id }
  | { type: "heal"; who: Id; whom: Id; power: string; roll?: Roll }
  /** `before` and `after` are life. */
  | { type: "healed"; who: Id; amount?: number; before?: number; after?: number }
  | { type: "state"; who: Id; from: State; to: State }
  /** `bleed` is the count after the roll, and `health` the count that kills. */
  | { type: "stabilize"; who: Id; roll?: Roll; needed: number; stable: boolean; bleed?: number; health?: number }
  | { type: "days"; who: Id; days: number; rested: boolean; after?: Stamina }
  | { type: "fate"; who: Id; fate: Fate };

export type WheelEvent = TurnEvent<WheelOrders, LapseReason> | OwnEvent;
