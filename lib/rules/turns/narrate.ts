import { contestInWords } from "../roll.ts";
import type { NameOf } from "../ruleset.ts";
import { countOf } from "../words.ts";
import type { AnyOrders, CommonLapse, Move, Other, TurnEvent } from "./types.ts";

export const COMMON_LAPSES: Record<CommonLapse, string> = {
  "too-far": "the target is not close",
  "too-close": "the target is too close",
  "no-enemy": "the target is out of the fight, and no other enemy is in reach",
  gone: "the target is gone",
  "already-there": "they are already in that zone",
  "not-at-hand": "what it needs is no longer at hand",
};

export function destinationInWords({ to, toward }: Omit<Move, "do">, nameOf: NameOf): string {
  return toward === undefined ? `to zone ${to ?? ""}` : `toward ${nameOf(toward)}`;
}

export function commonActionInWords(action: Move | Other, nameOf: NameOf): string {
  if (action.do === "other") return `“${action.label}”`;
  return `move ${destinationInWords(action, nameOf)}`;
}

export interface Wording<Orders extends AnyOrders, Reason extends string> {
  /** As an order: "attack Bram". */
  action(action: Orders["actions"][number], nameOf: NameOf): string;
  /** What the orders say beside their actions, as a sentence. */
  reaction?(orders: Orders): string | null;
  lapses: Record<Reason | CommonLapse, string>;
}

/** Null for an event that only marks time. */
export function turnSentence<Orders extends AnyOrders, Reason extends string>(
  event: TurnEvent<Orders, Reason>,
  nameOf: NameOf,
  wording: Wording<Orders, Reason>,
): string | null {
  if (event.type === "round-end") return null;
  if (event.type === "untold")
    return `The round is too long to tell in full. Its last ${countOf(event.turns, "turn")} came to this:`;
  const name = nameOf(event.who);
  switch (event.type) {
    case "turn-order":
      return `${name} takes place ${event.place} in the turn order${contestInWords(event.roll)}.`;
    case "orders": {
      const actions = event.orders.actions.map((action) => wording.action(action, nameOf)).join("; ");
      return [`${name}'s orders: ${actions || "nothing"}.`, wording.reaction?.(event.orders)].filter(Boolean).join(" ");
    }
    case "turn":
      if (event.how === "played") return null;
      return event.how === "lost" ? `${name} is out of the fight and loses the turn.` : `${name} skips the turn.`;
    case "toll":
      return `${name} deals ${event.dealt} damage and takes ${event.taken}.`;
    case "move":
      return `${name} moves from zone ${event.from} to zone ${event.to}.`;
    case "placed":
      return `${name} is placed in zone ${event.zone}.`;
    case "retarget":
      return `${name}'s target is out of the fight, so the attack turns to ${nameOf(event.whom)}.`;
    case "lapse":
      return `${name}'s order to ${wording.action(event.action, nameOf)} lapses: ${wording.lapses[event.reason]}.`;
    case "other":
      return `${name} does something for the GM to judge: “${event.label}”`;
  }
}
