import { MOST_LISTED, SHEET_NUMBER } from "../../lib/rules/house.ts";
import { DICE_LIMITS } from "../../lib/rules/notation.ts";
import { MAX_RINGS } from "../../lib/rules/rings/house.ts";
import type { Id } from "../../lib/rules/ruleset.ts";

/** The most that a system's limits allow. */
export interface Extreme {
  options?: Record<string, unknown>;
  /** Every list full and every name as long as can be. */
  fullest: object;
  /** With these orders, it makes as many rolls as anyone can, each of the most dice. */
  busiest: object;
  orders(enemies: readonly Id[]): Record<string, unknown>;
}

/** The most dice, and yet so little harm that everyone lasts. */
const damage = `${DICE_LIMITS.count}d10`;
const hardy = { maxHp: SHEET_NUMBER };
const dauntless = { maxHealth: 1, maxStamina: SHEET_NUMBER, maxWill: SHEET_NUMBER };
const tireless = { maxLife: SHEET_NUMBER, physical: { wind: SHEET_NUMBER } };
const allTypes = { pierce: damage, slash: damage, chop: damage, bludgeon: damage };

function named<Rest extends object>(kind: string, rest: Rest, count = MOST_LISTED): (Rest & { name: string })[] {
  return Array.from({ length: count }, (_, place) => ({ name: `${kind} ${place} `.padEnd(60, "x"), ...rest }));
}

function abilities(kind: string): Record<string, number> {
  return Object.fromEntries(named(kind, {}).map(({ name }) => [name, SHEET_NUMBER]));
}

const note = "x".repeat(500);

export const EXTREMES: Record<string, Extreme> = {
  feldra: {
    options: { pace: "quick" },
    fullest: hardy,
    busiest: { ...hardy, weapon: "skill" },
    orders: (enemies) => ({ target: enemies[0], stones: ["skill", "skill", "power"], disarm: enemies }),
  },
  "dodge-block": {
    fullest: {
      ...dauntless,
      weapons: named("Weapon", { damage }),
      spells: named("Spell", { damage, save: "DEX", area: "everywhere", note }),
      wounds: Array<string>(MOST_LISTED).fill(note.slice(100)),
    },
    busiest: { ...dauntless, spells: [{ name: "Storm", damage, attack: "ranged", area: "everywhere" }] },
    orders: (targets) => ({ actions: [{ do: "cast", spell: "Storm", targets }] }),
  },
  rings: {
    fullest: {
      ...hardy,
      actions: MOST_LISTED,
      weaponSlots: MOST_LISTED,
      weapons: named("Weapon", { damage }),
      rings: named("Ring", { damage }, MAX_RINGS),
      wonderworks: named("Wonder", { effect: { roll: 1, until: "encounter" } }),
    },
    busiest: { ...hardy, actions: MOST_LISTED, weapons: [{ name: "Flail", damage }] },
    orders: ([target]) => ({ actions: Array<object>(MOST_LISTED).fill({ do: "attack", target }) }),
  },
  wheel: {
    fullest: {
      ...tireless,
      physical: abilities("Body"),
      mental: abilities("Mind"),
      weapons: named("Weapon", { damage: allTypes }),
      powers: named("Power", { damage }),
      traits: ["huge", "swarm"],
    },
    busiest: { ...tireless, traits: ["swarm"], weapons: [{ name: "Stings", damage: { pierce: damage } }] },
    orders: () => ({ actions: [{ do: "swarm" }] }),
  },
};
