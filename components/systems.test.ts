import { expect, it } from "vitest";
import { simulateScenario } from "../lib/rules/index.ts";
import { SYSTEMS } from "./systems.ts";

it.each(SYSTEMS)("the trial of $name is short, and can be won or lost", ({ id, trial }) => {
  const combatants = [{ name: "Visitor", ...trial.visitor }, trial.opponent];
  const { wins, medianRounds } = simulateScenario({ system: id, options: trial.options, combatants }, 400);
  expect(wins.Visitor).toBeGreaterThan(280);
  expect(wins.Visitor).toBeLessThan(400);
  expect(medianRounds).toBeGreaterThanOrEqual(2);
  expect(medianRounds).toBeLessThanOrEqual(5);
});
