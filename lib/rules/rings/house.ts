import { defaultsOf, diceRow, numberRow, ownRow, switchRow } from "../house.ts";
import { TURN_ROWS, ZONE_ROWS, type Reach } from "../turns/zones.ts";

/** Sheets and orders name a stat by its `id`, so the GM can change its `name` at any time. */
export interface Stat {
  id: string;
  name: string;
}

export interface Tactic extends Stat {
  reach: Reach;
}

export const MAX_RINGS = 10;

/** The text of RINGS gives no dice, so nearly every number is here. */
export const HOUSE_TABLE = {
  scene: switchRow("A scene with no victory, which the GM ends", false),
  ...ZONE_ROWS,
  rangedClose: switchRow("Ranged attacks also reach someone close", false),
  ...TURN_ROWS,
  stats: ownRow<readonly Stat[]>("Stats", [
    { id: "body", name: "BODY" },
    { id: "mind", name: "MIND" },
    { id: "spirit", name: "SPIRIT" },
  ]),
  tactics: ownRow<readonly Tactic[]>("Tactics", [
    { id: "melee", name: "MELEE", reach: "close" },
    { id: "ranged", name: "RANGED", reach: "far" },
  ]),
  checkDice: diceRow("Attack and skill roll", "1d20"),
  baseDefense: numberRow("Needed to hit, before the target's stat", 10),
  difficulty: numberRow("Default difficulty of a skill roll", 10),
  assistBonus: numberRow("Bonus from an assist", 2),
  healDice: diceRow("Healing", "1d6"),
  heals: numberRow("Heals in an encounter", 3, 0),
  maxHp: numberRow("Default HP", 20, 1),
  actions: numberRow("Default actions a turn", 3, 0),
  statValue: numberRow("Default of each stat", 1),
  tacticValue: numberRow("Default of each tactic", 1),
  weaponSlots: numberRow("Default weapon sets equipped", 2, 0),
  damage: diceRow("Default damage", "1d6"),
};

export const HOUSE = defaultsOf(HOUSE_TABLE);
