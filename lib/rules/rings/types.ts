import type * as z from "zod";
import type { Bonus, Roll } from "../roll.ts";
import type { Combatant, Id, Scene, Seen } from "../ruleset.ts";
import type { Round } from "../turns/round.ts";
import type { TurnEvent } from "../turns/types.ts";
import type { Unit } from "../turns/units.ts";
import type { optionsSchema } from "./options-schema.ts";
import type { actionSchema, ordersSchema } from "./schemas.ts";
import type { sheetSchemaFor } from "./sheet-schema.ts";

export type RingsOptions = z.output<typeof optionsSchema>;
export type RingsSheet = z.output<ReturnType<typeof sheetSchemaFor>>;
export type RingsOrders = z.output<typeof ordersSchema>;
/** Something done outside the rounds. */
export type RingsAction = z.output<typeof actionSchema>;
/** One of the things done in a turn. */
export type TurnAction = RingsOrders["actions"][number];
export type ActionOf<Kind extends (TurnAction | RingsAction)["do"]> = Extract<TurnAction | RingsAction, { do: Kind }>;

export type State = "fighting" | "down";
export type LapseReason = "no-actions" | "no-heals" | "too-many-effects" | "no-such-weapon";

export type WeaponSet = RingsSheet["weapons"][number];
/** A weapon set, or a Ring that attacks. */
export type Arms = Omit<WeaponSet, "broken">;
/** A Wonderwork, or a Ring with an effect. */
export type Power = RingsSheet["wonderworks"][number];
export type Duration = Power["effect"]["until"];
export type Changes = Omit<Power["effect"], "until">;

/** `place` keeps the turn's spot in the round, should the combatant be removed before it comes. */
export type Until = "turn" | "round" | "encounter" | { turnOf: Id; place: number | null };

/** Its changes are absent while the GM veils its bearer's numbers. */
export interface ActiveEffect extends Changes {
  name: string;
  until: Until;
  /** "until the end of Ada's next turn" */
  ends: string;
  /** Gone once its bearer has rolled. */
  once?: true;
}

export interface Status {
  /** In the turn order, from 1. Null outside a fight. */
  place: number | null;
  /** Oldest first. */
  activeEffects: readonly ActiveEffect[];
  /** Null outside a fight. */
  healsLeft: number | null;
  /** Granted and not yet used. */
  levelUps: number;
}

/** What anyone at the table can see. */
export interface OpenProfile extends Omit<Status, "levelUps"> {
  state: State;
  zone: number;
  /** The names of the active effects, sorted. */
  effects: readonly string[];
}

export type FullProfile = OpenProfile & RingsSheet & Status;
/** The optional fields are absent while the GM veils this combatant's numbers. */
export type Profile = OpenProfile & Partial<FullProfile>;

export type OwnEvent =
  /** `against` is the sum of what it `needs`. */
  | {
      type: "attack";
      who: Id;
      whom: Id;
      with: string;
      roll?: Roll;
      needs?: readonly Bonus[];
      against?: number;
      hit: boolean;
    }
  /** `who` is hurt by `whom`. `before` and `after` are HP. */
  | { type: "damage"; who: Id; whom: Id; roll?: Roll; amount: number; before?: number; after?: number }
  /** `who` is healed by `whom`. */
  | { type: "heal"; who: Id; whom: Id; roll?: Roll; before?: number; after?: number }
  | { type: "down"; who: Id }
  | { type: "wakes"; who: Id }
  | { type: "skill"; who: Id; label: string; roll?: Roll; against: number; success: boolean }
  /** `who` bears it, from `whom` or else from the GM. `changes` is in words, as the stats were named then. */
  | { type: "effect"; who: Id; whom?: Id; name: string; ends: string; changes?: string }
  | { type: "effect-ends"; who: Id; name: string }
  | { type: "broken"; who: Id; weapon: string }
  | { type: "mended"; who: Id; weapon: string }
  | { type: "found"; who: Id; weapon?: string }
  | { type: "level-up-granted"; who: Id }
  | { type: "level-up"; who: Id; weapon?: string; replaces?: string }
  | { type: "equipped"; who: Id; sets?: readonly string[] };

export type RingsEvent = TurnEvent<RingsOrders, LapseReason> | OwnEvent;

export interface Rings {
  options: RingsOptions;
  sheet: RingsSheet;
  status: Status;
  profile: Profile;
  orders: RingsOrders;
  event: RingsEvent;
  action: RingsAction;
}

export type Character = Combatant<Rings>;
export type Fighter = Unit<Rings>;
export type SeenFighter = Seen<Rings>;
export type KnownFighter = SeenFighter & FullProfile;
export type RingsScene = Scene<Rings>;

export interface Borne {
  bearer: Fighter;
  effect: ActiveEffect;
}

export interface Play extends Round<Fighter, RingsOrders, LapseReason, RingsOptions> {
  events: RingsEvent[];
  /** The effects that end with the running turn, with the round, and with each combatant's next turn. */
  due: { turn: Borne[]; round: Borne[]; turnOf: Map<Id, Borne[]> };
}
