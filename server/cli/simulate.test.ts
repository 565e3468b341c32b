import { expect, test } from "vitest";
import { simulateScenario } from "../../lib/rules/index.ts";
import { oneLine, threestone } from "../testing/cli.ts";

const simulate = (scenario, ...flags) => threestone(["simulate", "-", ...flags], { input: JSON.stringify(scenario) });
const printed = async (scenario, ...flags) => (await simulate(scenario, ...flags)).stdout.trimEnd();

test("simulate names what is wrong in one line", async () => {
  const alone = { system: "rings", combatants: [{ name: "Zoë" }] };
  expect(await simulate(alone)).toMatchObject(oneLine(/at least two sides/));
  expect(await simulate(alone, "--runs", "lots")).toMatchObject(oneLine(/whole number/));
});

test("simulate --json prints what the library makes of the scenario", async () => {
  const scenario = { system: "rings", seed: "Friday", combatants: [{ name: "Zoë" }, { name: "Bram" }] };
  expect(JSON.parse(await printed(scenario, "--runs", "40", "--json"))).toEqual(simulateScenario(scenario, 40));
});

test("simulate reports each side's chances, the length and who drops", async () => {
  const combatants = [
    { name: "Zoë", side: "Party", pool: { power: 3 } },
    { name: "Bram", pool: { skill: 3 } },
  ];
  expect((await printed({ system: "feldra", combatants }, "--runs", "5")).split("\n")).toEqual([
    "Of 5 fights:",
    "  100%  won by Party",
    "    0%  won by Bram",
    "    0%  drawn",
    "",
    "Half are over within 4 rounds, and nine in ten within 4.",
    "",
    "Who drops:",
    "  100%  Bram",
    "    0%  Zoë",
  ]);
});
