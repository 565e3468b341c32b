import { defaultsOf, numberRow, ownRow } from "../house.ts";
import type { PerStone } from "./stones.ts";

export const PACES = ["stepwise", "quick"] as const;

/** What Feldra's rules leave open. */
export const HOUSE_TABLE = {
  pace: ownRow<(typeof PACES)[number]>("Pace", "stepwise"),
  killSeconds: numberRow("Seconds in which a kill can be stopped", 15, 1, 600),
  maxHp: numberRow("Default HP", 10, 1),
  pool: ownRow<PerStone>("Default pool", { power: 3, skill: 3, speed: 3 }),
};

export const HOUSE = defaultsOf(HOUSE_TABLE);
