import { expect, it } from "vitest";
import { byId } from "./fight.ts";
import { atTheTable, Unveiled } from "./unveiled.ts";

it("an unveiled roster reads like a copy with one combatant replaced, and leaves the table's as it was", () => {
  const [ada, orc, known] = [{ id: "Ada" }, { id: "Orc" }, { id: "Orc", hp: 3 }];
  const table = byId([orc, ada]);
  const roster = new Unveiled(table, known);
  expect([roster.get("Orc"), roster.get("Ada"), roster.has("Cy"), roster.size]).toEqual([known, ada, false, 2]);
  expect([...roster.values()]).toEqual([known, ada]);
  expect(new Map(roster)).toEqual(byId([known, ada]));
  expect(atTheTable(roster).get("Orc")).toBe(orc);
});
