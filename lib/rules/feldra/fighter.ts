import type { Fighter, Profile, State, Status } from "./types.ts";

/** Below anything that a round can deal, so that whatever play makes of a sheet is still a sheet. */
export const LOWEST_HP = -10_000_000_000;

export const FRESH: Status = { disarmed: false, fled: false, dead: false, recoversAt: null, kill: null };

export function stateOf({ sheet, status }: Fighter): State {
  if (status.dead) return "dead";
  if (sheet.hp <= 0) return "wounded";
  return status.fled ? "fled" : "fighting";
}

export function isStanding(state: State): boolean {
  return state === "fighting" || state === "fled";
}

export function profile(fighter: Fighter, veiled: boolean): Profile {
  const { weapon, hp, maxHp, recoveryHp, pool, hitDamage } = fighter.sheet;
  const { disarmed, kill } = fighter.status;
  const state = stateOf(fighter);
  if (veiled) return { state, disarmed, weapon, kill };
  const recoversAt = hp < recoveryHp ? fighter.status.recoversAt : null;
  return { state, disarmed, weapon, kill, hp, maxHp, recoveryHp, pool, hitDamage, recoversAt };
}
