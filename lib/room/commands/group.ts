import type { Id } from "../../rules/ruleset.ts";
import type { Draft } from "../draft.ts";
import type { Character, Seat } from "../state.ts";

export function groupNamed(draft: Draft, seat: Seat, { combatant, also }: { combatant: Id; also?: Id[] }): Character[] {
  return (also ? [...new Set([combatant, ...also])] : [combatant]).map((id) => draft.character(id, seat));
}

export function idsOf(characters: readonly Character[]): Id[] {
  return characters.map(({ id }) => id);
}

/** The fight that an entry about all of them belongs to, if there is one. The hidden are in none, and have no say. */
export function sharedEncounter(characters: readonly Character[]): Id | undefined {
  const [first, ...rest] = characters.filter(({ hidden }) => !hidden);
  return rest.every(({ encounter }) => encounter === first?.encounter) ? (first?.encounter ?? undefined) : undefined;
}
