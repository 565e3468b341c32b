import type { CombatantView } from "../../../lib/client/index.ts";
import { byId } from "../../../lib/rules/fight.ts";
import { rulesetFor } from "../../../lib/rules/registry.ts";
import type { Combatant } from "../../../lib/rules/ruleset.ts";
import type { Matchup } from "../../../lib/rules/simulate.ts";
import { USUAL_TEMPERAMENT, type Temperament } from "../../../lib/rules/temperament.ts";
import type { Question } from "./question.ts";

/** A whole profile shows the fields of a sheet and its status under their own names. */
function filledFrom(view: CombatantView, blank: object): object {
  return Object.fromEntries(
    Object.entries(blank).map(([field, value]) => [field, field in view ? view[field] : value]),
  );
}

function temperamentOf({ playedBy, temperament }: CombatantView): Temperament {
  return playedBy === "bot" && temperament ? temperament : USUAL_TEMPERAMENT;
}

/** The fight that would start now. Its seed is fixed, so that asking again does not move the odds. */
export function matchupOf({ system, options, fighters, freeForAll }: Question): Matchup {
  const ruleset = rulesetFor(system);
  const blank = ruleset.schemas.sheet(options).parse({});
  const combatants = fighters.map((view): Combatant => {
    const { id, name, side } = view;
    const sheet = filledFrom(view, blank);
    return { id, name, side: freeForAll ? name : side, sheet, status: filledFrom(view, ruleset.freshStatus(sheet)) };
  });
  return {
    ruleset,
    fight: { options, round: 1, combatants: byId(combatants) },
    temperaments: new Map(fighters.map((view) => [view.id, temperamentOf(view)])),
    seed: "odds",
  };
}
