import { surrenders } from "./checks.ts";
import type { Character, KnownFighter, Pools, Profile, SeenFighter, State, Status } from "./types.ts";

/** What ends with an encounter. */
export const BETWEEN_FIGHTS = { place: null, turnRoll: null, holds: [], spentSpells: [] } satisfies Partial<Status>;

export const FRESH: Status = { ...BETWEEN_FIGHTS, out: null, woundChecks: 0, pendingWoundChecks: [] };

export function stateOf({ sheet, status }: Character): State {
  return status.out ?? (surrenders(sheet) ? "surrendered" : "fighting");
}

export function poolsOf({ health, stamina, will }: Pools): Pools {
  return { health, stamina, will };
}

export function profile(character: Character, veiled: boolean): Profile {
  const { sheet, status } = character;
  const { place, holds, spentSpells, turnRoll, out, woundChecks, pendingWoundChecks } = status;
  const open = { state: stateOf(character), zone: sheet.zone, place, holds, held: holds.length > 0, spentSpells };
  return veiled ? open : Object.assign({}, sheet, open, { turnRoll, out, woundChecks, pendingWoundChecks });
}

/** Whether this viewer sees the combatant's numbers. */
export function isKnown(seen: SeenFighter): seen is KnownFighter {
  return seen.health !== undefined;
}
