import type * as z from "zod";
import type { Dice } from "../dice.ts";
import type { Combatant, Id, Scene, Seen } from "../ruleset.ts";
import type { Field } from "../turns/aim.ts";
import type { Round } from "../turns/round.ts";
import type { Piece } from "../turns/types.ts";
import type { Unit } from "../turns/units.ts";
import type { Moment } from "./clock.ts";
import type { WheelEvent } from "./events.ts";
import type { actionSchema, optionsSchema, ordersSchema } from "./schemas.ts";
import type { sheetSchemaFor } from "./sheet-schema.ts";
import type { Condition } from "./terms.ts";

export type WheelOptions = z.output<typeof optionsSchema>;
export type WheelSheet = z.output<ReturnType<typeof sheetSchemaFor>>;
export type WheelOrders = z.output<typeof ordersSchema>;
/** Something done outside the rounds. */
export type WheelAction = z.output<typeof actionSchema>;
/** What is done with one turn. */
export type TurnAction = WheelOrders["actions"][number];

export type Power = WheelSheet["powers"][number];
export type Armor = NonNullable<WheelSheet["armor"]>;
export type Shield = NonNullable<WheelSheet["shield"]>;

export type State = "fighting" | "dying" | "stable" | "dead";
export type Fate = "captured" | "spared";

export type LapseReason =
  | "exhausted"
  | "stunned"
  | "full-defend"
  | "prone"
  | "held"
  | "planted"
  | "swallowed"
  | "not-prone"
  | "not-airborne"
  | "not-holding"
  | "no-mount"
  | "target-airborne"
  | "target-swallowed"
  | "target-dead"
  | "nobody-close";

/** The part of a status that anyone at the table can see. */
export interface OpenStatus {
  /** When the next turn comes. For someone who is down, when it would come if they woke. Null outside a fight. */
  clock: number | null;
  /** In the order of next turns, from 1, as the last round left it. Null outside a fight. */
  place: number | null;
  /** In the opening order, from 1, which settles later ties. */
  opening: number | null;
  /** Sorted. */
  conditions: readonly Condition[];
  heldBy: readonly Id[];
  swallowedBy: Id | null;
  /** Defence lost until the next turn. */
  exposed: number;
  /** Those who have fallen for this combatant's feint. */
  feinted: readonly Id[];
  unmounted: boolean;
  /** The name of the weapon last drawn. Null for the sheet's first. */
  inHand: string | null;
  /** What the GM decided when the whole side was down. It lasts until they wake. */
  fate: Fate | null;
}

export interface Status extends OpenStatus {
  /** Null above 0 life. */
  down: Exclude<State, "fighting"> | null;
  bleed: number;
}

export interface OpenProfile extends OpenStatus {
  state: State;
  zone: number;
  /** Null when out, and outside a fight. */
  next: Moment | null;
  exhausted: boolean;
}

/** What a blow can take from. */
export interface Vitals {
  life: number;
  armorHealth: number;
  shieldHealth: number;
}

export type FullProfile = OpenProfile & WheelSheet & Status & Vitals;
/** The optional fields are absent while the GM veils this combatant's numbers. */
export type Profile = OpenProfile & Partial<FullProfile>;

export interface Wheel {
  options: WheelOptions;
  sheet: WheelSheet;
  status: Status;
  profile: Profile;
  orders: WheelOrders;
  event: WheelEvent;
  action: WheelAction;
}

export type Character = Combatant<Wheel>;
export type Fighter = Unit<Wheel>;
export type SeenFighter = Seen<Wheel>;
export type KnownFighter = SeenFighter & FullProfile;
export type WheelScene = Scene<Wheel>;
/** A fighter or a profile, as far as nothing of it is ever veiled. */
export type Body = Piece & OpenStatus;

/** Where the rules that roll no dice are played, for a round and for a preview alike. */
export interface Stage<P extends Body = Body> extends Field<P, WheelOptions> {
  events: WheelEvent[];
  /** Everyone who is held or swallowed, and some who have got free since. */
  gripped: Set<P>;
}

/** Where the rules of life and death are played, in a round or outside one. */
export interface Ward extends Stage<Fighter> {
  dice: Dice;
}

export interface Play extends Ward, Round<Fighter, WheelOrders, LapseReason, WheelOptions> {
  events: WheelEvent[];
  round: number;
  /** Those who dropped in this round, and so do not bleed at its end. */
  fallen: Set<Fighter>;
}
