import type { Roll } from "../../lib/rules/roll.ts";
import type { GameEvent, Id, NameOf } from "../../lib/rules/ruleset.ts";
import type { TurnEvent } from "../../lib/rules/turns/types.ts";
import type { Tone } from "../ui/panel.tsx";
import type { Beat, CallKind, TurnKit, TurnTypes } from "./kit.ts";
import { labelOf } from "./labels.ts";

/** "17, dodge 12". What is veiled is left out. */
export function totalsOf(...parts: (readonly [label: string, value: Roll | number | undefined])[]): string {
  return parts
    .flatMap(([label, value]) =>
      value === undefined ? [] : `${label}${typeof value === "number" ? value : value.total}`,
    )
    .join(", ");
}

export function damageBeat({ who, whom, amount }: { who: Id; whom: Id; amount: number }): Beat {
  return {
    result: `Takes ${amount}`,
    tone: amount > 0 ? "harm" : "plain",
    aim: [whom, who],
    call: amount > 0 ? { on: who, kind: "hit", amount } : { on: who, kind: "block", word: "No harm" },
  };
}

/** A result that is also stamped on a piece. */
export function markBeat(on: Id, word: string, tone: Tone = "brass", kind: CallKind = "mark"): Beat {
  return { result: word, tone, call: { on, kind, word } };
}

export function beatOf<T extends TurnTypes>(
  kit: TurnKit<T>,
  turnOf: Id | undefined,
  event: GameEvent,
  nameOf: NameOf,
): Beat | null {
  const common = event as TurnEvent;
  switch (common.type) {
    case "turn":
      return common.how === "played" ? null : { text: common.how === "lost" ? "Loses the turn" : "No action" };
    case "move":
      return { text: `${common.who === turnOf ? "Moves" : `${nameOf(common.who)} follows`} to zone ${common.to}` };
    case "lapse":
      return { text: labelOf(kit, common.action).title, result: "Lapses" };
    case "other":
      return { text: "For the GM to judge" };
    default:
      return kit.beat(event, nameOf);
  }
}
