import { resolveScenario } from "../../scenario.ts";

export const POWER = ["power", "power", "power"];
export const SKILL = ["skill", "skill", "skill"];
export const SPEED = ["speed", "speed", "speed"];
export const PACES = ["stepwise", "quick"];

export const attack = (target, stones, ...disarm) => ({ target, stones, ...(disarm.length > 0 && { disarm }) });
export const flee = (stones?, ...disarm) => ({ flee: true, stones, ...(disarm.length > 0 && { disarm }) });

/** Plays rounds between sheets that are given by name. */
export function play(sheets, rounds, pace = "stepwise") {
  const combatants = Object.entries(sheets).map(([name, sheet]) => ({ name, ...sheet }));
  return resolveScenario({ system: "feldra", options: { pace }, combatants, rounds });
}

/** A round in which Ada and Bram name each other. */
export const exchange = (ada, bram, ...disarm) => ({ Ada: attack("Bram", ada, ...disarm), Bram: attack("Ada", bram) });
