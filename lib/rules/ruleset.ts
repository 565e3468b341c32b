import type { ZodType } from "zod";
import type { Conditions } from "./conditions.ts";
import type { Dice, Random } from "./dice.ts";
import type { HouseTable } from "./house.ts";
import type { Temperament } from "./temperament.ts";
import type { Work } from "./work.ts";

export type Id = string;
/** A system names its own steps. Views use "lobby" and "over" for the times outside them. */
export type StepName = string;

/** Something that happened, as data. `who` and `whom` say whose numbers it holds. */
export interface GameEvent {
  type: string;
  who?: Id;
  whom?: Id;
  /** Anyone else whom its words name. */
  mentions?: readonly Id[];
}

/** The shapes that one system works with. All of them are plain JSON. */
export interface SystemTypes {
  options: object;
  /** What a person writes on the form. */
  sheet: object;
  /** What play adds to a sheet: conditions, clocks, a place in the turn order. */
  status: object;
  /** What one viewer may know of a sheet and its status. `state` is "fighting" for as long as it can act. */
  profile: { state: string };
  /** A round's orders. Each step asks for some of the fields, and the round is their union. */
  orders: object;
  event: GameEvent;
  /** Something done outside the rounds, such as healing or resting. */
  action: object;
}

export interface Identity {
  id: Id;
  name: string;
  side: string;
}

export interface Combatant<T extends SystemTypes = SystemTypes> extends Identity {
  sheet: T["sheet"];
  status: T["status"];
}

export type Seen<T extends SystemTypes = SystemTypes> = Identity & T["profile"];
export type Orders<T extends SystemTypes = SystemTypes> = ReadonlyMap<Id, T["orders"]>;

/** What the GM adds to one combatant's orders for a round. */
export interface Modifier {
  /** To each roll that says whether one of its actions works. */
  roll: number;
  /** To each of its blows that lands. */
  damage: number;
}

/** The whole truth about a fight, in roster order. Only the server and scenarios hold one. */
export interface Fight<T extends SystemTypes = SystemTypes> {
  options: T["options"];
  round: number;
  combatants: ReadonlyMap<Id, Combatant<T>>;
  modifiers?: ReadonlyMap<Id, Modifier>;
  /** Of a round's events, as JSON. A system whose rounds can pass this sums up the rest. */
  mostBytes?: number;
}

/** A fight as one viewer sees it. Legality, bots and screens get only this, so none of them can leak. */
export interface Scene<T extends SystemTypes = SystemTypes> {
  options: T["options"];
  round: number;
  step: StepName;
  combatants: ReadonlyMap<Id, Seen<T>>;
  /** What this round's earlier steps have revealed. */
  revealed: Orders<T>;
}

/** Everyone in a room, for what happens outside the rounds. */
export interface Camp<T extends SystemTypes = SystemTypes> {
  options: T["options"];
  now: number;
  characters: ReadonlyMap<Id, Combatant<T>>;
  inCombat: ReadonlySet<Id>;
  /** The options of the running fight that someone is in, which it keeps whatever becomes of the room's. */
  fightOptions?: (id: Id) => T["options"] | undefined;
}

export interface Actor {
  isGm: boolean;
  name: string;
  controls: readonly Id[];
}

export interface Change<T extends SystemTypes = SystemTypes> {
  changed: readonly Combatant<T>[];
  events: readonly T["event"][];
  /** Those between whom a new fight should be offered. */
  offer?: readonly Id[];
  /** The GM's doing rather than a character's, so it can be undone like an edit. */
  isEdit?: boolean;
}

export interface Verdict {
  winner: string | null;
}

export interface ReadyMade<T extends SystemTypes = SystemTypes> {
  name: string;
  about: string;
  sheet: T["sheet"];
}

export interface ReadyMadeFight<T extends SystemTypes = SystemTypes> {
  name: string;
  about: string;
  combatants: readonly { name: string; side: string; sheet: T["sheet"] }[];
}

/** Whatever damage comes off, as one number. */
export interface Vitality<T extends SystemTypes = SystemTypes> {
  name: string;
  of(sheet: T["sheet"]): { now: number; max: number };
  /** The fields that change when it takes this much, past any defence. */
  harm(sheet: T["sheet"], amount: number): Partial<T["sheet"]>;
  heal(sheet: T["sheet"], amount: number): Partial<T["sheet"]>;
}

/** A sum over many blows has only one of its two ends. */
export interface Hurt {
  by?: Id;
  to?: Id;
  amount: number;
}

export type NameOf = (id: Id) => string;

/** What rooms, bots and screens ask of a system. `defineRuleset` makes one from the parts that are its own. */
export interface Ruleset<T extends SystemTypes = SystemTypes> {
  id: string;
  name: string;
  /** The options that the GM can edit, with their labels and defaults. */
  house: HouseTable;
  schemas: {
    options: ZodType<T["options"]>;
    /** A sheet's defaults, and even its fields, can be house rules. */
    sheet(options: T["options"]): ZodType<T["sheet"]>;
    orders: ZodType<T["orders"]>;
    action: ZodType<T["action"]>;
  };
  /** For what the rules wrote, when it comes back in an imported room. */
  recordSchemas: { status: ZodType<T["status"]>; event: ZodType<T["event"]> };
  /**
   * What to read as the sheet after an edit, or after a change of options. Without it, the changes are simply laid
   * over the sheet.
   */
  amend?(sheet: T["sheet"], changes: Record<string, unknown>, options: T["options"]): Record<string, unknown>;
  readyMade: readonly ReadyMade<T>[];
  readyMadeFights: readonly ReadyMadeFight<T>[];
  outcomeFields: readonly string[];
  /** Those that `release` clears, and that a scenario reports as they stood when its fight ended. */
  closingFields?: readonly string[];
  freshStatus(sheet: T["sheet"]): T["status"];
  vitality: Vitality<T>;
  /** The parts of a status that the GM can set by hand. */
  conditions: Conditions<T>;
  /** False where a modifier has no roll to add to. */
  rollsDice: boolean;
  /** Whether anyone may pick a fight with anyone, so that a GM can leave starting them to the players. */
  hasChallenges?: boolean;

  /** Built field by field. A `veiled` combatant's numbers are left out. */
  profile(combatant: Combatant<T>, veiled: boolean): T["profile"];
  seeEvent(event: T["event"], isVeiled: (id: Id) => boolean): T["event"];
  /** Sentences for events that have been through `seeEvent`. Each event is told by itself. */
  narrate(events: readonly T["event"][], nameOf: NameOf): string[];
  /** The damage in a round's events. It is the same for every viewer. */
  hurtsIn(events: readonly T["event"][]): Hurt[];

  whyCannotEnter(combatant: Combatant<T>): string | null;
  /** Brings newcomers, who are already on the roster, into the fight: at its start, or between two rounds. */
  enter(fight: Fight<T>, newcomers: readonly Id[], dice: Dice): Change<T>;
  /** Whether the combatant has got away, and is free for another fight while this one goes on. */
  hasLeft(combatant: Combatant<T>): boolean;
  /** The combatant once the fight is over for it. */
  release(combatant: Combatant<T>, now: number): Combatant<T>;
  verdict(fight: Fight<T>): Verdict | null;

  /** A round's steps in order. One in which nobody owes a choice is passed over. */
  steps(options: T["options"]): readonly [StepName, ...StepName[]];
  owing(scene: Scene<T>): Id[];
  whyIllegal(scene: Scene<T>, id: Id, choice: T["orders"]): string | null;
  /** Whether an edit voids a locked choice. It is not shown the choice, since everyone sees the answer. */
  mustChooseAgain(before: Scene<T>, after: Scene<T>, id: Id): boolean;
  bot(scene: Scene<T>, id: Id, random: Random, temperament?: Temperament): T["orders"];
  /** The part of a scenario's whole round that the open step asks of one combatant. */
  scriptedChoice(scene: Scene<T>, id: Id, round: Orders<T>): T["orders"];
  resolve(fight: Fight<T>, orders: Orders<T>, dice: Dice): Change<T>;
  /** The same, for a system whose rounds can take long. */
  resolveByTurns?(fight: Fight<T>, orders: Orders<T>, dice: Dice): Work<Change<T>>;

  /** Throws a `Refusal` when this actor may not do that now. */
  act(camp: Camp<T>, action: T["action"], actor: Actor, dice: Dice): Change<T>;
  /** The next time at which `settle` has work to do for this character. */
  deadline(combatant: Combatant<T>): number | null;
  /** Runs the clocks that are due at `camp.now`, and drops those that have lost their point. */
  settle(camp: Camp<T>): Change<T>;
}
