import { lineUp } from "../ready-made.ts";
import type { ReadyMade, ReadyMadeFight } from "../ruleset.ts";
import type { Feldra, FeldraSheet, Weapon } from "./types.ts";

function sheet(maxHp: number, weapon: Weapon, [power, skill, speed]: [number, number, number]): FeldraSheet {
  return {
    maxHp,
    hp: maxHp,
    recoveryHp: Math.floor(maxHp / 2),
    pool: { power, skill, speed },
    weapon,
    hitDamage: { power: 1, skill: 1, speed: 1 },
  };
}

export const READY_MADE: readonly ReadyMade<Feldra>[] = [
  { name: "Knight", about: "Hits hard and stays standing.", sheet: sheet(12, "power", [3, 2, 1]) },
  { name: "Fencer", about: "Takes the weapon out of your hand.", sheet: sheet(10, "skill", [1, 3, 2]) },
  { name: "Cutpurse", about: "Is never where the blow lands.", sheet: sheet(8, "speed", [2, 1, 3]) },
  { name: "Veteran", about: "No tricks, and any hand at all.", sheet: sheet(12, "plain", [3, 3, 3]) },
  { name: "Bandit", about: "Dangerous only in numbers.", sheet: sheet(5, "plain", [2, 2, 2]) },
  {
    name: "Ogre",
    about: "Easy to read. Each Power hit deals 2.",
    sheet: { ...sheet(18, "plain", [3, 1, 1]), hitDamage: { power: 2, skill: 1, speed: 1 } },
  },
];

export const READY_MADE_FIGHTS: readonly ReadyMadeFight<Feldra>[] = [
  {
    name: "The toll road",
    about: "Two blades against three bandits.",
    combatants: [
      ...lineUp(READY_MADE, "Party", ["Knight", "Fencer"]),
      ...lineUp(READY_MADE, "Foes", ["Bandit", "Bandit", "Bandit"]),
    ],
  },
  {
    name: "The ogre's den",
    about: "One enemy, who meets every hand with the same three stones.",
    combatants: [...lineUp(READY_MADE, "Party", ["Veteran", "Cutpurse"]), ...lineUp(READY_MADE, "Foes", ["Ogre"])],
  },
];
