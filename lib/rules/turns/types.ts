import type * as z from "zod";
import type { Roll } from "../roll.ts";
import type { Id, Identity } from "../ruleset.ts";
import type { moveSchema, otherSchema, placeSchema } from "./schemas.ts";

export type Move = z.output<typeof moveSchema>;
export type Other = z.output<typeof otherSchema>;
export type Place = z.output<typeof placeSchema>;

/** All that the shared rules need to know of a combatant. None of it is ever veiled. */
export interface Piece extends Identity {
  state: string;
  zone: number;
}

/** All that the shared rules need to know of an action: its kind, and whom it names. */
export interface AnyAction {
  do: string;
  target?: Id;
  targets?: readonly Id[];
  toward?: Id;
}

export interface AnyOrders<Action extends AnyAction = AnyAction> {
  actions: readonly Action[];
}

export type CommonLapse = "too-far" | "too-close" | "no-enemy" | "gone" | "already-there" | "not-at-hand";

export interface Lapse<Reason extends string = never> {
  lapse: Reason | CommonLapse;
}

/** In every event, an optional number or roll is absent while the GM veils the combatant whose it is. */
export type TurnEvent<Orders extends AnyOrders = AnyOrders, Reason extends string = never> =
  | { type: "turn-order"; who: Id; place: number; roll?: Roll }
  /** A round opens with one of these for everyone who gave orders, in roster order. */
  | { type: "orders"; who: Id; orders: Orders; mentions: readonly Id[] }
  /** What follows belongs to this turn, up to the next `turn` or the `round-end`. */
  | { type: "turn"; who: Id; how: "played" | "skipped" | "lost" }
  /** Stands for the last turns of a round that is too long to tell. A `toll` follows for each who dealt or took damage in them. */
  | { type: "untold"; turns: number }
  | { type: "toll"; who: Id; dealt: number; taken: number }
  /** Absent when the fight ends first. */
  | { type: "round-end" }
  | { type: "move"; who: Id; from: number; to: number }
  | { type: "placed"; who: Id; zone: number }
  | { type: "retarget"; who: Id; whom: Id }
  | { type: "lapse"; who: Id; action: Orders["actions"][number]; reason: Reason | CommonLapse }
  | { type: "other"; who: Id; label: string };
