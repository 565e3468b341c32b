import type * as z from "zod";
import type { Roll } from "../roll.ts";
import type { Combatant, Id, Scene, Seen } from "../ruleset.ts";
import type { Round } from "../turns/round.ts";
import type { TurnEvent } from "../turns/types.ts";
import type { Unit } from "../turns/units.ts";
import type { actionSchema, optionsSchema, ordersSchema, sheetSchemaFor } from "./schemas.ts";
import type { Save } from "./srd.ts";

export type DodgeBlockOptions = z.output<typeof optionsSchema>;
export type DodgeBlockSheet = z.output<ReturnType<typeof sheetSchemaFor>>;
export type DodgeBlockOrders = z.output<typeof ordersSchema>;
/** Something done outside the rounds. */
export type DodgeBlockAction = z.output<typeof actionSchema>;
/** One of the three things done in a turn. */
export type TurnAction = DodgeBlockOrders["actions"][number];
export type ActionOf<Kind extends TurnAction["do"]> = Extract<TurnAction, { do: Kind }>;

export type State = "fighting" | "surrendered" | "unconscious" | "fled";
export type Trait = "strength" | "precision" | "knowledge" | "quickness" | "caution";
export type Pools = Pick<DodgeBlockSheet, "health" | "stamina" | "will">;
export type LapseReason = "held" | "not-held" | "no-stamina" | "spent" | "scattered";

export interface Hold {
  by: Id;
  /** Where the holder stands. */
  zone: number;
}

export interface WoundCheck {
  /** Counts this character's checks, from 1. */
  check: number;
  by: Id;
  /** The name of the weapon or spell. */
  with: string;
  damage: number;
}

export interface Status {
  /** In the turn order, from 1. Null outside a fight. */
  place: number | null;
  /** The total that earned the place, kept to slot reinforcements in. */
  turnRoll: number | null;
  /** Surrender is not here: it follows from WILL. */
  out: "unconscious" | "fled" | null;
  /** Those on this character, oldest first. */
  holds: readonly Hold[];
  /** A spell's id for each time that it has been cast in this encounter. Those of level 0 are not counted. */
  spentSpells: readonly string[];
  /** How many have ever been raised. */
  woundChecks: number;
  pendingWoundChecks: readonly WoundCheck[];
}

/** What anyone at the table can see. */
export interface OpenProfile extends Pick<Status, "place" | "holds" | "spentSpells"> {
  state: State;
  zone: number;
  held: boolean;
}

export type FullProfile = OpenProfile & DodgeBlockSheet & Status;
/** The optional fields are absent while the GM veils this combatant's numbers. */
export type Profile = OpenProfile & Partial<FullProfile>;

export interface AttackEvent {
  type: "attack";
  who: Id;
  whom: Id;
  /** The name of the weapon or spell. */
  with: string;
  manner?: "thrown" | "free";
  roll?: Roll;
  dodge?: Roll;
  /** Also absent when it was dodged, or cannot be blocked. */
  block?: Roll;
  result: "dodged" | "blocked" | "hit";
}

/** A block takes off `1 + shield + margin / 2`, which is its `reduction`. */
export interface Block {
  shield: number;
  margin: number;
  reduction: number;
}

/** `who` is hurt by `whom`. */
export interface DamageEvent {
  type: "damage";
  who: Id;
  whom: Id;
  amount: number;
  /** What the dice showed, before a block or a save. */
  rolled?: number;
  block?: Block;
  halved?: true;
  before?: Pools;
  after?: Pools;
  woundCheck?: number;
}

/** `who` starts a grapple, or struggles against one. */
interface Contest {
  who: Id;
  whom: Id;
  roll?: Roll;
  against?: Roll;
  won: boolean;
}

export type OwnEvent =
  | AttackEvent
  | DamageEvent
  | { type: "damage-roll"; who: Id; roll?: Roll }
  | { type: "cast"; who: Id; spell: string; mentions: readonly Id[] }
  /** `who` saves against the spell of `whom`. */
  | { type: "save"; who: Id; whom: Id; save: Save; roll?: Roll; against?: number; saved: boolean }
  /** A spell with no damage has taken hold of `whom`, and the GM applies it. */
  | { type: "spell-effect"; who: Id; whom: Id; spell: string }
  | ({ type: "grapple" } & Contest)
  | ({ type: "break-free" } & Contest)
  /** `who` is held by `whom`. */
  | { type: "held"; who: Id; whom: Id }
  /** One of several holds ends. */
  | { type: "let-go"; who: Id; whom: Id }
  | { type: "freed"; who: Id }
  | { type: "coin"; who: Id; face: number }
  | { type: "out"; who: Id; state: Exclude<State, "fighting"> }
  | { type: "wakes"; who: Id }
  /** `stamina` is what is left after paying. With no chasers there is no roll. */
  | { type: "flee"; who: Id; chasers: number; stamina?: number; roll?: Roll }
  | {
      type: "chase";
      who: Id;
      whom: Id;
      stamina?: number;
      roll?: Roll;
      against?: number;
      result: "outrun" | "keeps-up" | "catches";
    }
  | { type: "no-escape"; who: Id }
  | { type: "wound"; who: Id; wound?: string }
  | { type: "no-wound"; who: Id }
  | { type: "rested"; who: Id; after?: Pools };

export type DodgeBlockEvent = TurnEvent<DodgeBlockOrders, LapseReason> | OwnEvent;

export interface DodgeBlock {
  options: DodgeBlockOptions;
  sheet: DodgeBlockSheet;
  status: Status;
  profile: Profile;
  orders: DodgeBlockOrders;
  event: DodgeBlockEvent;
  action: DodgeBlockAction;
}

export type Character = Combatant<DodgeBlock>;
export type Fighter = Unit<DodgeBlock>;
export type SeenFighter = Seen<DodgeBlock>;
export type KnownFighter = SeenFighter & FullProfile;
export type DodgeBlockScene = Scene<DodgeBlock>;

export interface Play extends Round<Fighter, DodgeBlockOrders, LapseReason, DodgeBlockOptions> {
  events: DodgeBlockEvent[];
  /** Whom each holder has taken hold of. Some may have got free since. */
  holding: Map<Id, Fighter[]>;
}
