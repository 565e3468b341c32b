import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { simulateScenario } from "../../lib/rules/index.ts";
import { tempFolder } from "../testing/folder.ts";
import { simulate } from "./simulate.ts";

async function printed(scenario, flags) {
  const file = join(tempFolder(), "scenario.json");
  writeFileSync(file, JSON.stringify(scenario));
  const log = vi.spyOn(console, "log").mockImplementation(() => {});
  try {
    await simulate(file, flags);
    return log.mock.calls.join("\n");
  } finally {
    log.mockRestore();
  }
}

test("simulate --json prints what the library makes of the scenario", async () => {
  const scenario = { system: "rings", seed: "Friday", combatants: [{ name: "Zoë" }, { name: "Bram" }] };
  expect(JSON.parse(await printed(scenario, { runs: 40, json: true }))).toEqual(simulateScenario(scenario, 40));
});

test("simulate reports each side's chances, the length and who drops", async () => {
  const combatants = [
    { name: "Zoë", side: "Party", pool: { power: 3 } },
    { name: "Bram", pool: { skill: 3 } },
  ];
  expect((await printed({ system: "feldra", combatants }, { runs: 5 })).split("\n")).toEqual([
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
