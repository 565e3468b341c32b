import { momentOf } from "./clock.ts";
import { isExhausted } from "./fatigue.ts";
import type { Condition } from "./terms.ts";
import type {
  Character,
  Fighter,
  KnownFighter,
  OpenProfile,
  OpenStatus,
  Profile,
  SeenFighter,
  State,
  Status,
  Vitals,
  WheelSheet,
} from "./types.ts";

/** What ends with an encounter. */
export const BETWEEN_FIGHTS = {
  clock: null,
  place: null,
  opening: null,
  conditions: [],
  heldBy: [],
  swallowedBy: null,
  exposed: 0,
  feinted: [],
  unmounted: false,
  inHand: null,
} satisfies Partial<Status>;

export function stateAtNoLife({ kind }: Pick<WheelSheet, "kind">): "dead" | "dying" {
  return kind === "unit" ? "dead" : "dying";
}

export function freshStatus(sheet: WheelSheet): Status {
  return { ...BETWEEN_FIGHTS, fate: null, down: sheet.life > 0 ? null : stateAtNoLife(sheet), bleed: 0 };
}

export function stateOf({ sheet, status }: Character): State {
  return sheet.life > 0 ? "fighting" : (status.down ?? stateAtNoLife(sheet));
}

export function is({ conditions }: Pick<OpenStatus, "conditions">, condition: Condition): boolean {
  return conditions.includes(condition);
}

export function isMounted({ traits, unmounted }: Fighter): boolean {
  return traits.includes("mounted") && !unmounted;
}

export function vitalsOf({ life, armor, shield }: WheelSheet): Vitals {
  return { life, armorHealth: armor?.health ?? 0, shieldHealth: shield?.health ?? 0 };
}

export function profile(character: Character, veiled: boolean): Profile {
  const { sheet, status } = character;
  const { clock, place, opening, conditions, heldBy, swallowedBy, exposed, feinted, unmounted, inHand, fate } = status;
  const state = stateOf(character);
  const open: OpenProfile = {
    state,
    zone: sheet.zone,
    next: state === "fighting" && clock !== null ? momentOf(clock) : null,
    exhausted: isExhausted(sheet),
    clock,
    place,
    opening,
    conditions,
    heldBy,
    swallowedBy,
    exposed,
    feinted,
    unmounted,
    inHand,
    fate,
  };
  if (veiled) return open;
  return Object.assign({ down: status.down, bleed: status.bleed }, sheet, open, vitalsOf(sheet));
}

/** Whether this viewer sees the combatant's numbers. */
export function isKnown(seen: SeenFighter): seen is KnownFighter {
  return seen.life !== undefined;
}
