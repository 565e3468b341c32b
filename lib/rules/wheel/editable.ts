import { withSheet, withStatus } from "../camp.ts";
import type { Condition as Settable, Conditions } from "../conditions.ts";
import { SHEET_NUMBER } from "../house.ts";
import { onePool } from "../vitality.ts";
import { clockOf, momentOf, SLOTS } from "./clock.ts";
import { is } from "./fighter.ts";
import { CONDITION_NAMES } from "./labels.ts";
import type { Condition } from "./terms.ts";
import type { Character, Wheel } from "./types.ts";

export const VITALITY = onePool<Wheel>("life", "life", "maxLife");

function withCondition(character: Character, condition: Condition, isOn: boolean): Character {
  const others = character.status.conditions.filter((one) => one !== condition);
  return withStatus(character, { conditions: isOn ? [...others, condition].sort() : others });
}

function plain(condition: Condition): Settable<Wheel> {
  return {
    kind: "switch",
    label: CONDITION_NAMES[condition],
    needsFight: true,
    read: (profile) => is(profile, condition),
    write: (character, isOn) => withCondition(character, condition, isOn),
  };
}

export const CONDITIONS: Conditions<Wheel> = {
  prone: plain("prone"),
  stunned: plain("stunned"),
  disarmed: plain("disarmed"),
  airborne: plain("airborne"),
  unmounted: {
    kind: "switch",
    label: "Unmounted",
    needsFight: true,
    read: ({ traits, unmounted }) => (traits?.includes("mounted") ? unmounted : undefined),
    write: (character, unmounted) => withStatus(character, { unmounted }),
  },
  stable: {
    kind: "switch",
    label: "Stable",
    read: ({ state }) => (state === "dying" || state === "stable" ? state === "stable" : undefined),
    write: (character, isStable) => withStatus(character, { down: isStable ? "stable" : "dying" }),
  },
  dead: {
    kind: "switch",
    label: "Dead",
    read: ({ state, kind }) => (state === "fighting" || kind === "unit" ? undefined : state === "dead"),
    write: (character, isDead) => withStatus(character, { down: isDead ? "dead" : "stable" }),
  },
  bleed: {
    kind: "count",
    label: "Bled",
    min: 0,
    max: SHEET_NUMBER,
    read: ({ state, bleed }) => (state === "dying" ? bleed : undefined),
    write: (character, bleed) => withStatus(character, { bleed }),
  },
  exposed: {
    kind: "count",
    label: "Exposed by",
    min: 0,
    max: SHEET_NUMBER,
    needsFight: true,
    read: ({ exposed }) => exposed,
    write: (character, exposed) => withStatus(character, { exposed }),
  },
  slot: {
    kind: "count",
    label: "Slot on the wheel",
    min: 1,
    max: SLOTS,
    needsFight: true,
    read: ({ next }) => next?.slot,
    write: (character, slot) =>
      withStatus(character, { clock: clockOf({ round: momentOf(character.status.clock ?? 0).round, slot }) }),
  },
  heldBy: {
    kind: "someone",
    label: "Held by",
    needsFight: true,
    read: ({ heldBy, swallowedBy }) => (swallowedBy === null ? (heldBy[0] ?? null) : undefined),
    // A hold ends at once unless the two are close.
    write: (character, holder) =>
      withSheet(withStatus(withCondition(character, "held", holder !== null), { heldBy: holder ? [holder.id] : [] }), {
        zone: (holder ?? character).sheet.zone,
      }),
  },
  swallowedBy: {
    kind: "someone",
    label: "Swallowed by",
    needsFight: true,
    read: ({ heldBy, swallowedBy }) => (heldBy.length === 0 ? swallowedBy : undefined),
    write: (character, swallower) =>
      withStatus(withCondition(character, "swallowed", swallower !== null), { swallowedBy: swallower?.id ?? null }),
  },
};
