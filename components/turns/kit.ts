import type { LucideIcon } from "lucide-react";
import type { ComponentType } from "react";
import type { CombatantView } from "../../lib/client/index.ts";
import type { Roll } from "../../lib/rules/roll.ts";
import type { Id, NameOf, Scene, Seen, SystemTypes } from "../../lib/rules/ruleset.ts";
import type { Planner } from "../../lib/rules/turns/planner.ts";
import type { AnyOrders } from "../../lib/rules/turns/types.ts";
import type { ZoneOptions } from "../../lib/rules/turns/zones.ts";
import type { SelectOptions } from "../ui/fields.tsx";
import type { Tone } from "../ui/panel.tsx";

export interface TurnTypes extends SystemTypes {
  options: ZoneOptions;
  profile: { state: string; zone: number; place: number | null };
  orders: AnyOrders;
}

export type ActionIn<T extends TurnTypes> = T["orders"]["actions"][number];
export type Figure<T extends TurnTypes = TurnTypes> = CombatantView & Seen<T>;

export interface Label {
  icon: LucideIcon;
  title: string;
  /** What it does, where that is not a roll. */
  about?: string;
}

/** One thing that happened in a turn, in a few words. */
export interface Beat {
  roll?: Roll;
  text?: string;
  result?: string;
  tone?: Tone;
}

export interface Gauge {
  value: number;
  max: number;
}

/** The part of the orders that holds for the whole round. */
export interface Reaction<T extends TurnTypes> {
  label: string;
  choices(options: T["options"]): SelectOptions;
  of(orders: T["orders"]): string;
  set(orders: T["orders"], value: string): T["orders"];
}

/** Whose action it is, for a planner. A reveal has only the action. */
export interface Giver<T extends TurnTypes> {
  self: Seen<T>;
  options: T["options"];
}

export interface WrittenActionProps<T extends TurnTypes> {
  scene: Scene<T>;
  /** Why this action cannot be added to the plan. */
  whyNot: (action: ActionIn<T>) => string | null;
  onAdd: (action: ActionIn<T>) => void;
}

/** What a system that is played in turns gives to the planner, the field and the reveal that they all share. */
export interface TurnKit<T extends TurnTypes> {
  planner: Planner<Scene<T>, ActionIn<T>>;
  noOrders: T["orders"];
  whyIllegal(scene: Scene<T>, id: Id, orders: T["orders"]): string | null;
  slots(self: Seen<T>, scene: Scene<T>): number;
  /** For any action but a move and "other". */
  label(action: ActionIn<T>, giver?: Giver<T>): Label;
  /** Whether it is worth a button of its own, rather than a place under "More". */
  isUsual(action: ActionIn<T>, giver: Giver<T>, target: Seen<T> | undefined): boolean;
  /** Whether it is sure to lapse for the rest of this encounter, so that the planner does not offer it. */
  isUsedUp?(action: ActionIn<T>, self: Seen<T>, options: T["options"]): boolean;
  reaction?: Reaction<T>;
  /** Actions of the system's own that need some typing. */
  WrittenAction?: ComponentType<WrittenActionProps<T>>;
  /** The pool to draw under a name. Null when it is veiled. */
  gauge(seen: Seen<T>): Gauge | null;
  /** Conditions, the state among them: a word or two each, unless there is room for more. */
  marks(seen: Seen<T>, isRoomy: boolean): string[];
  /** The combatant `event.who` as it was before the event. Moves are taken care of. */
  rewind(seen: Seen<T>, event: T["event"]): Partial<T["profile"]> | null;
  /** For the system's own events. A beat with only a result is added to the one before it. */
  beat(event: T["event"], nameOf: NameOf): Beat | null;
}
