import { Refusal } from "./refusal.ts";
import type { Actor, Camp, Combatant, Id, Identity, SystemTypes } from "./ruleset.ts";

export function withSheet<One extends Combatant>(combatant: One, sheet: Partial<One["sheet"]>): One {
  return Object.assign({}, combatant, { sheet: Object.assign({}, combatant.sheet, sheet) });
}

export function withStatus<One extends Combatant>(combatant: One, status: Partial<One["status"]>): One {
  return Object.assign({}, combatant, { status: Object.assign({}, combatant.status, status) });
}

export function characterIn<T extends SystemTypes>(camp: Camp<T>, id: Id): Combatant<T> {
  const character = camp.characters.get(id);
  if (!character) throw new Refusal("not-found", "There is no such character in this room.");
  return character;
}

export function gmOnly({ isGm }: Actor, privilege: string): void {
  if (!isGm) throw new Refusal("forbidden", `Only the GM can ${privilege}.`);
}

export function ownerOrGm({ isGm, controls }: Actor, { id, name }: Identity): void {
  if (!isGm && !controls.includes(id)) throw new Refusal("forbidden", `${name} is not your character.`);
}
