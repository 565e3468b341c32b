import { attack, exchange, fight, flee, POWER, SKILL } from "./table.ts";

/** A fight that has just ended: Ada stands with 4 HP, Bram lies at -2, and Cy fled with 2. */
export function afterTheFight(options = {}) {
  const table = fight({ Ada: { hp: 4 }, Bram: { hp: 1 }, Cy: { hp: 2 } }, { pace: "quick", ...options });
  table.choose({ ...exchange(POWER, SKILL), Cy: flee(POWER) });
  return table;
}

/** A fight that goes on between Ada and Bram, from which Cy has just fled with 2 HP. */
export function afterAnEscape() {
  const table = fight({ Ada: { hp: 4 }, Bram: {}, Cy: { hp: 2 } });
  table.choose({ Ada: attack("Bram", POWER), Bram: attack("Ada", POWER), Cy: flee(POWER) });
  return table;
}

export const declareKill = (table, by = "Ada", target = "Bram") =>
  table.act(table.seatOf(by), { do: "kill", by, target });
export const stopKill = (table, seat) => table.act(seat, { do: "stop-kill", target: "Bram" });
