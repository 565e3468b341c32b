import { withSheet, withStatus } from "../camp.ts";
import type { Conditions } from "../conditions.ts";
import type { Vitality } from "../ruleset.ts";
import { drain } from "./checks.ts";
import { poolsOf } from "./fighter.ts";
import { POOLS } from "./labels.ts";
import type { DodgeBlock } from "./types.ts";

export const VITALITY: Vitality<DodgeBlock> = {
  name: "HEALTH, STAMINA and WILL",
  of: (sheet) => ({
    now: sheet.health + sheet.stamina + sheet.will,
    max: sheet.maxHealth + sheet.maxStamina + sheet.maxWill,
  }),
  harm: drain,
  // Backwards along the way that damage takes.
  heal(sheet, amount) {
    const pools = poolsOf(sheet);
    for (const { pool, max } of POOLS.toReversed()) {
      const gain = Math.min(amount, sheet[max] - sheet[pool]);
      pools[pool] += gain;
      amount -= gain;
    }
    return pools;
  },
};

export const CONDITIONS: Conditions<DodgeBlock> = {
  unconscious: {
    kind: "switch",
    label: "Unconscious",
    needsFight: true,
    read: ({ state }) => (state === "surrendered" ? undefined : state === "unconscious"),
    // Any STAMINA would wake them again.
    write: (character, isOut) =>
      isOut
        ? withSheet(withStatus(character, { out: "unconscious" }), { stamina: 0 })
        : withStatus(character, { out: null }),
  },
  fled: {
    kind: "switch",
    label: "Fled",
    needsFight: true,
    read: ({ state }) => (state === "fighting" ? false : undefined),
    write: (character) => withStatus(character, { out: "fled" }),
  },
  spellsSpent: {
    kind: "switch",
    label: "Spells spent",
    needsFight: true,
    read: ({ spentSpells }) => spentSpells.length > 0 || undefined,
    write: (character) => withStatus(character, { spentSpells: [] }),
  },
  heldBy: {
    kind: "someone",
    label: "Held by",
    needsFight: true,
    read: ({ holds }) => holds[0]?.by ?? null,
    write: (character, holder) =>
      withStatus(character, { holds: holder ? [{ by: holder.id, zone: holder.sheet.zone }] : [] }),
  },
};
