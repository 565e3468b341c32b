import { defaultsOf, numberRow } from "../house.ts";
import { TURN_ROWS, ZONE_ROWS } from "../turns/zones.ts";

/** The numbers that the rules of Dodge & Block leave open. */
export const HOUSE_TABLE = {
  ...ZONE_ROWS,
  ...TURN_ROWS,
  casts: numberRow("Casts of each spell of level 1 or more in an encounter", 1, 0, 100),
  grappleDie: numberRow("Sides of the grapple die", 20, 2, 100),
  strength: numberRow("Default STRENGTH", 1),
  precision: numberRow("Default PRECISION", 1),
  knowledge: numberRow("Default KNOWLEDGE", 1),
  quickness: numberRow("Default QUICKNESS", 1),
  caution: numberRow("Default CAUTION", 1),
  maxHealth: numberRow("Default HEALTH", 6, 1),
  maxStamina: numberRow("Default STAMINA", 3, 1),
  maxWill: numberRow("Default WILL", 3, 1),
  shield: numberRow("Default shield", 0, 0),
};

export const HOUSE = defaultsOf(HOUSE_TABLE);
