import { Footprints, MessageCircle } from "lucide-react";
import type { Id, NameOf } from "../../lib/rules/ruleset.ts";
import { namedIn } from "../../lib/rules/turns/legality.ts";
import type { Preview } from "../../lib/rules/turns/planner.ts";
import type { AnyAction, Move, Other } from "../../lib/rules/turns/types.ts";
import { listOf } from "../../lib/rules/words.ts";
import type { ActionIn, Giver, Label, TurnKit, TurnTypes } from "./kit.ts";

export function labelOf<T extends TurnTypes>(kit: TurnKit<T>, action: ActionIn<T>, giver?: Giver<T>): Label {
  if (action.do === "other") return { icon: MessageCircle, title: (action as Other).label };
  if (action.do !== "move") return kit.label(action, giver);
  const { to } = action as Move;
  return { icon: Footprints, title: to === undefined ? "Close in" : `To zone ${to}` };
}

export function whomInWords(action: AnyAction, self: Id, nameOf: NameOf): string {
  return listOf(namedIn(action).map((id) => (id === self ? "self" : nameOf(id))));
}

/** Only a certainty reads as 0% or 100%. */
function percent(chance: number): string {
  const isCertain = chance < 1e-9 || chance > 1 - 1e-9;
  const tenths = Math.round(chance * 1000);
  return `${(isCertain ? tenths : Math.min(999, Math.max(1, tenths))) / 10}%`;
}

export function oddsInWords({ chance, damage, healing }: Preview): string {
  return [
    chance !== undefined && percent(chance),
    damage !== undefined && `${damage.toFixed(1)} dmg`,
    healing !== undefined && `heals ${healing.toFixed(1)}`,
  ]
    .filter(Boolean)
    .join(" · ");
}

/** The rules word a lapse for the log, and a refusal for a program, with the field's name first. */
export function toGiver(reason: string): string {
  return reason
    .replace(/^\w+: /, "")
    .replace(/^they\b/, "you")
    .replace(/\btheir mount/, "your mount")
    .replace(/\bthem$/, "you");
}
