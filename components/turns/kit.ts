import type { LucideIcon } from "lucide-react";
import type { ComponentType } from "react";
import type { CombatantView } from "../../lib/client/index.ts";
import type { Roll } from "../../lib/rules/roll.ts";
import type { GameEvent, Id, NameOf, Scene, Seen, SystemTypes } from "../../lib/rules/ruleset.ts";
import type { Choice, Planner, Preview } from "../../lib/rules/turns/planner.ts";
import type { AnyOrders } from "../../lib/rules/turns/types.ts";
import type { ZoneOptions } from "../../lib/rules/turns/zones.ts";
import type { SelectOptions } from "../ui/fields.tsx";
import type { Tone } from "../ui/panel.tsx";
import type { Liveries } from "./token.tsx";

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

export type CallKind = "miss" | "hit" | "heal" | "block" | "mark" | "escape" | "knockout";

/** What is stamped on a piece when something happens to it. */
export interface Call {
  on: Id;
  kind: CallKind;
  word?: string;
  /** What a hit takes, or a heal gives. */
  amount?: number;
}

/** One thing that happened in a turn, in a few words. */
export interface Beat {
  roll?: Roll;
  /** The other side's roll. */
  against?: Roll;
  /** Starts a line, and is shown while the dice still tumble. */
  text?: string;
  /** What the dice came to. */
  totals?: string;
  /** It is given the name of whomever its `call` is on, unless its line is about them already. */
  result?: string;
  tone?: Tone;
  aim?: readonly [from: Id, to: Id];
  call?: Call;
}

export interface Gauge {
  value: number;
  max: number;
}

/** The part of the orders that holds for the whole round. */
export interface Reaction<T extends TurnTypes> {
  label: string;
  choices: SelectOptions;
  of(orders: T["orders"]): string;
  set(orders: T["orders"], value: string): T["orders"];
}

/** Whose action it is, for a planner. A reveal has only the action. */
export interface Giver<T extends TurnTypes> {
  self: Seen<T>;
  options: T["options"];
}

export interface Price {
  text: string;
  /** Paying it has a lasting cost. */
  isDear: boolean;
  /** No turn would come for it. */
  isMoot: boolean;
}

export interface Outlook {
  warning?: string;
  note?: string;
}

export interface ClockProps<T extends TurnTypes> {
  figures: readonly Figure<T>[];
  liveries: Liveries;
  round: number;
  lit?: Id;
  /** In a planner: the previews of the plan so far. */
  planned?: readonly Preview[];
  /** In a reveal: the events of the turn that is being played, if one is. */
  playing?: { turn: readonly GameEvent[]; isOver: boolean };
}

export interface WrittenActionProps<T extends TurnTypes> {
  scene: Scene<T>;
  /** Why this action cannot be added to the plan. */
  whyNot: (action: ActionIn<T>) => string | null;
  onAdd: (action: ActionIn<T>) => void;
}

/** What only the full list of actions needs, and is loaded with it. */
export interface Catalogue<T extends TurnTypes> {
  /** A sentence on how an action works. */
  rule?(action: ActionIn<T>, options: T["options"]): string;
  /** Where most actions come once for each way of arming, the list shows one way at a time. */
  arms?: { choices(self: Seen<T>): SelectOptions; fit(action: ActionIn<T>, arms: string): boolean };
  /** Actions of the system's own that need some typing. */
  WrittenAction?: ComponentType<WrittenActionProps<T>>;
}

/** What a system that is played in turns gives to the planner, the field and the reveal that they all share. */
export interface TurnKit<T extends TurnTypes> {
  planner: Planner<Scene<T>, ActionIn<T>>;
  noOrders: T["orders"];
  whyIllegal(scene: Scene<T>, id: Id, orders: T["orders"]): string | null;
  slots(self: Seen<T>, scene: Scene<T>, orders: T["orders"]): number;
  /** For any action but a move and "other". */
  label(action: ActionIn<T>, giver?: Giver<T>): Label;
  /** Those that are worth a button of their own, of which the first four get one. The rest are under "More". */
  lead(offers: readonly Choice<ActionIn<T>>[], giver: Giver<T>, target: Seen<T> | undefined): Choice<ActionIn<T>>[];
  price?(preview: Preview): Price;
  /** What the orders as a whole would do to their giver. */
  outlook?(scene: Scene<T>, self: Seen<T>, orders: T["orders"]): Outlook;
  loadCatalogue?(): Promise<Catalogue<T>>;
  /** For a system whose turns do not come in one fixed order. */
  Clock?: ComponentType<ClockProps<T>>;
  /** The number that says when its turn comes, for a system with a `Clock`. */
  clockMark?(seen: Seen<T>): number | undefined;
  /** Whether it is sure to lapse for the rest of this encounter, so that the planner does not offer it. */
  isUsedUp?(action: ActionIn<T>, self: Seen<T>, options: T["options"]): boolean;
  /** Whether its `targets` may be any of those who stand together. */
  hasArea?(action: ActionIn<T>, self: Seen<T>): boolean;
  reaction?: Reaction<T>;
  /** The pool to draw under a name. Null when it is veiled. */
  gauge(seen: Seen<T>): Gauge | null;
  /** Conditions, the state among them: a word or two each, unless there is room for more. */
  marks(seen: Seen<T>, isRoomy: boolean): string[];
  /** The combatant `event.who` as it was before the event. Moves are taken care of. */
  rewind(seen: Seen<T>, event: T["event"]): Partial<T["profile"]> | null;
  /** For the system's own events. A beat with no text is added to the one before it. */
  beat(event: T["event"], nameOf: NameOf): Beat | null;
}
