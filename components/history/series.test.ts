import { expect, test } from "vitest";
import { pathOf, plotOf, ticksOver } from "./series.ts";

const crowd = (count, sideOf, readings = [10, 4]) =>
  Array.from({ length: count }, (_, index) => ({ name: `N${index}`, side: sideOf(index), readings, dealt: index }));

test("a few get a line each, and the veiled none", () => {
  const combatants = [...crowd(2, String), ...crowd(9, String, ["Unhurt", null])];
  expect(plotOf({ combatants })).toEqual({
    series: ["N0", "N1"].map((name) => ({ name, values: [10, 4] })),
    notes: ["Not drawn: 9 combatants whose numbers are hidden."],
  });
});

test("many are totalled by side, where nobody counts for less than nothing", () => {
  const combatants = [...crowd(4, () => "Party"), ...crowd(12, () => "Foes", [5, -2])];
  expect(plotOf({ combatants }).series).toEqual([
    { name: "Party (4)", values: [40, 16] },
    { name: "Foes (12)", values: [60, 0] },
  ]);
});

test("a great free-for-all shows those who dealt the most", () => {
  const names = plotOf({ combatants: crowd(200, String) }).series.map(({ name }) => name);
  expect(names).toEqual(["N199", "N198", "N197", "N196", "N195", "N194"]);
});

test("the scale has round steps that cover every value, and a line breaks where one is missing", () => {
  expect(ticksOver(-2, 12, 5)).toEqual([-5, 0, 5, 10, 15]);
  expect(ticksOver(0, 1, 5)).toEqual([0, 1]);
  expect(pathOf([10, null, 5], 0, 10)).toBe("M0 0L0 0M100 50L100 50");
});
