import type { Combatant, Fight, Identity, SystemTypes } from "../ruleset.ts";

/**
 * A combatant's sheet and status side by side, in a working copy that the rules may assign to while a round is
 * played. A whole profile has the same fields, which lets previews call the rules on what a screen holds.
 */
export type Unit<T extends SystemTypes> = Identity & T["sheet"] & T["status"] & Pick<T["profile"], "state">;

export function unitsOf<T extends SystemTypes>(
  fight: Fight<T>,
  stateOf: (combatant: Combatant<T>) => T["profile"]["state"],
): Unit<T>[] {
  return Array.from(fight.combatants.values(), (combatant) => {
    const { id, name, side, sheet, status } = combatant;
    return Object.assign({}, sheet, status, { id, name, side, state: stateOf(combatant) });
  });
}

function updated<Part extends object>(part: Part, unit: Part): Part {
  let after = part;
  for (const field in part) {
    if (unit[field] === part[field]) continue;
    if (after === part) after = { ...part };
    after[field] = unit[field];
  }
  return after;
}

/** The combatants whose working copies have changed. */
export function changedBy<T extends SystemTypes>(fight: Fight<T>, units: readonly Unit<T>[]): Combatant<T>[] {
  const changed: Combatant<T>[] = [];
  for (const unit of units) {
    const was = fight.combatants.get(unit.id);
    if (!was) continue;
    const [sheet, status] = [updated<T["sheet"]>(was.sheet, unit), updated<T["status"]>(was.status, unit)];
    if (sheet !== was.sheet || status !== was.status) changed.push({ ...was, sheet, status });
  }
  return changed;
}
