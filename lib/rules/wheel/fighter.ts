import type { Condition } from "./terms.ts";
import type {
  Character,
  Fighter,
  KnownFighter,
  OpenStatus,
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

/** Whether this viewer sees the combatant's numbers. */
export function isKnown(seen: SeenFighter): seen is KnownFighter {
  return seen.life !== undefined;
}
