import type { ComponentType } from "react";
import { sumOf, type Bonus, type Roll } from "../../lib/rules/roll.ts";
import type { GameEvent, NameOf } from "../../lib/rules/ruleset.ts";
import type { TurnEvent } from "../../lib/rules/turns/types.ts";

/** Its terms always add up to its total. */
export interface Sum {
  title: string;
  terms: readonly Bonus[];
  total: number;
}

/** What stands behind a line of the log. */
export interface Working {
  /** One that rests on numbers which the viewer may not see is undefined. */
  sums?: readonly (Sum | undefined)[];
  because?: string;
  /** The title of a chapter in the system's rulebook. */
  rule: string;
}

export interface Occasion<Event extends GameEvent = GameEvent> {
  event: Event;
  /** All the events of its entry. */
  events: readonly Event[];
  nameOf: NameOf;
}

export type Explain<Event extends GameEvent = GameEvent> = (occasion: Occasion<Event>) => Working;
export type WorkingView = ComponentType<Occasion>;

/** Where a floor or a ceiling keeps the terms from reaching the total, `bound` names it as one more term. */
export function sum(
  title: string,
  terms: readonly (readonly [string, number])[],
  total: number,
  bound = "Not below 0",
): Sum {
  const listed = terms.map(([label, value]) => ({ label, value }));
  const rest = total - sumOf(listed);
  return { title, terms: rest === 0 ? listed : [...listed, { label: bound, value: rest }], total };
}

export function rolled(title: string, roll: Roll | undefined): Sum | undefined {
  return (
    roll && {
      title,
      terms: [...roll.faces.map((value) => ({ label: `d${roll.sides}`, value })), ...roll.bonuses],
      total: roll.total,
    }
  );
}

/** A pool before and after. */
export function fell(
  name: string,
  cause: string,
  before: number | undefined,
  after: number | undefined,
): Sum | undefined {
  if (before === undefined || after === undefined) return undefined;
  return sum(
    name,
    [
      ["Before", before],
      [cause, after - before],
    ],
    after,
  );
}

/** For the events that all systems played in turns share. */
export function turnWorking({ type }: Pick<TurnEvent, "type">): Working {
  return { rule: type === "move" || type === "placed" ? "Zones" : "Secret orders" };
}
