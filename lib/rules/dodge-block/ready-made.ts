import { lineUp } from "../ready-made.ts";
import type { ReadyMade, ReadyMadeFight } from "../ruleset.ts";
import { HOUSE } from "./house.ts";
import type { DodgeBlock, DodgeBlockSheet } from "./types.ts";

function sheet(
  [strength, precision, knowledge, quickness, caution]: [number, number, number, number, number],
  [health, stamina, will]: [number, number, number],
  kit: Partial<Pick<DodgeBlockSheet, "shield" | "weapons" | "spells">>,
): DodgeBlockSheet {
  const traits = { strength, precision, knowledge, quickness, caution };
  const pools = { maxHealth: health, maxStamina: stamina, maxWill: will, health, stamina, will };
  return { ...traits, ...pools, shield: 0, weapons: [], spells: [], wounds: [], zone: HOUSE.zone, ...kit };
}

function natural(name: string, damage: string, finesse: boolean): DodgeBlockSheet["weapons"][number] {
  return { name, damage, kind: "melee", finesse, modifier: 0 };
}

export const READY_MADE: readonly ReadyMade<DodgeBlock>[] = [
  {
    name: "Shieldbearer",
    about: "Seldom dodges, and blocks most of what lands.",
    sheet: sheet([3, 1, 0, 0, 4], [9, 4, 4], { shield: 2, weapons: ["longsword", "javelin"] }),
  },
  {
    name: "Duellist",
    about: "Quick, precise and hard to touch.",
    sheet: sheet([0, 4, 1, 4, 1], [6, 4, 3], { weapons: ["rapier", "dagger"] }),
  },
  {
    name: "Ranger",
    about: "Shoots from any zone, and nets whoever runs.",
    sheet: sheet([1, 4, 1, 2, 1], [7, 4, 3], { weapons: ["longbow", "shortsword", "net"] }),
  },
  {
    name: "Mage",
    about: "Three big spells a fight, and little to take a blow with.",
    sheet: sheet([0, 1, 4, 1, 1], [5, 2, 5], {
      weapons: ["quarterstaff"],
      spells: ["fire-bolt", "magic-missile", "burning-hands", "scorching-ray"],
    }),
  },
  {
    name: "Bandit",
    about: "Gives up soon after the first real wound.",
    sheet: sheet([1, 1, 0, 1, 1], [5, 3, 2], { weapons: ["scimitar", "crossbow-light"] }),
  },
  {
    name: "Wolf",
    about: "Runs down anyone who flees.",
    sheet: sheet([1, 2, 0, 3, 0], [4, 5, 2], { weapons: [natural("Bite", "1d6", true)] }),
  },
  {
    name: "Troll",
    about: "Easy to hit, and a long time falling.",
    sheet: sheet([5, 0, 0, 0, 1], [20, 6, 5], { weapons: [natural("Claws", "2d6", false)] }),
  },
];

export const READY_MADE_FIGHTS: readonly ReadyMadeFight<DodgeBlock>[] = [
  {
    name: "Ambush on the road",
    about: "Three travellers, with bandits ahead and wolves behind.",
    combatants: [
      ...lineUp(READY_MADE, "Party", ["Shieldbearer", "Ranger", "Mage"], { zone: 3 }),
      ...lineUp(READY_MADE, "Foes", ["Bandit", "Bandit", "Bandit"], { zone: 5 }),
      ...lineUp(READY_MADE, "Foes", ["Wolf", "Wolf"], { zone: 1 }),
    ],
  },
  {
    name: "The troll's bridge",
    about: "Two blades against one brute.",
    combatants: [
      ...lineUp(READY_MADE, "Party", ["Shieldbearer", "Duellist"], { zone: 2 }),
      ...lineUp(READY_MADE, "Foes", ["Troll"], { zone: 4 }),
    ],
  },
];
