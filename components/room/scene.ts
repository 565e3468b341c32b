import type { CombatantView, FightView } from "../../lib/client/index.ts";
import { byId } from "../../lib/rules/fight.ts";
import type { Scene, Seen, SystemTypes } from "../../lib/rules/ruleset.ts";

// A view is typed for any system. Each system's screens are only ever given that system's views.

export function seenAs<T extends SystemTypes>(combatant: CombatantView): CombatantView & Seen<T> {
  return combatant;
}

/** What the rules' own functions take, so that a screen asks them what is legal. */
export function sceneOf<T extends SystemTypes>({ options, round, step, combatants }: FightView): Scene<T> {
  return {
    options,
    round,
    step: step?.name ?? "orders",
    combatants: byId(combatants),
    revealed: new Map(Object.entries(step?.revealed ?? {})),
  };
}
