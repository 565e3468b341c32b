import type { ActiveEffect, Character, KnownFighter, Profile, SeenFighter, State, Status } from "./types.ts";

/** What ends with an encounter. */
export const BETWEEN_FIGHTS = { place: null, activeEffects: [], healsLeft: null } satisfies Partial<Status>;

export const FRESH: Status = { ...BETWEEN_FIGHTS, levelUps: 0 };

export function stateAt(hp: number): State {
  return hp > 0 ? "fighting" : "down";
}

export function stateOf({ sheet }: Character): State {
  return stateAt(sheet.hp);
}

function withoutNumbers({ name, until, ends }: ActiveEffect): ActiveEffect {
  return { name, until, ends };
}

export function profile(character: Character, veiled: boolean): Profile {
  const { sheet, status } = character;
  const { place, healsLeft, activeEffects, levelUps } = status;
  const effects = activeEffects.map(({ name }) => name).sort();
  const open = { state: stateOf(character), zone: sheet.zone, place, healsLeft, effects };
  if (veiled) return { ...open, activeEffects: activeEffects.map(withoutNumbers) };
  return Object.assign({}, sheet, open, { activeEffects, levelUps });
}

/** Whether this viewer sees the combatant's numbers. */
export function isKnown(seen: SeenFighter): seen is KnownFighter {
  return seen.hp !== undefined;
}
