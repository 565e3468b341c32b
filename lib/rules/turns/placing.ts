import { characterIn, gmOnly, withSheet } from "../camp.ts";
import { Refusal } from "../refusal.ts";
import type { Actor, Camp, Combatant, SystemTypes } from "../ruleset.ts";
import type { Place, TurnEvent } from "./types.ts";

/**
 * Those named, or else everyone (on that side) who is not in a fight. A side can span several fights at once, so
 * anyone in a running one has to be named.
 */
export function groupOf<T extends SystemTypes>(
  camp: Camp<T>,
  { targets, side }: Omit<Place, "do" | "zone">,
): Combatant<T>[] {
  if (targets && side !== undefined) throw new Refusal("invalid", "Name some characters or a side, not both.");
  const group = targets
    ? [...new Set(targets)].map((id) => characterIn(camp, id))
    : [...camp.characters.values()].filter((one) => !camp.inCombat.has(one.id) && one.side === (side ?? one.side));
  if (group.length > 0) return group;
  const whom = side === undefined ? "Nobody" : `Nobody on the side ${side}`;
  throw new Refusal("illegal", targets ? "Name at least one character." : `${whom} is outside a fight.`);
}

export function place<T extends SystemTypes & { sheet: { zone: number } }>(
  camp: Camp<T>,
  action: Place,
  actor: Actor,
): { changed: Combatant<T>[]; events: Extract<TurnEvent, { type: "placed" }>[]; isEdit: true } {
  gmOnly(actor, "place anyone in a zone");
  const { zone } = action;
  const group = groupOf(camp, action);
  return {
    changed: group.map((one) => withSheet(one, { zone })),
    events: group.map(({ id: who }) => ({ type: "placed", who, zone })),
    isEdit: true,
  };
}
