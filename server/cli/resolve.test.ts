import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { resolveScenario } from "../../lib/rules/index.ts";
import { oneLine, threestone } from "../testing/cli.ts";
import { tempFolder } from "../testing/folder.ts";

const SCENARIO = {
  system: "feldra",
  combatants: [{ name: "Zoë" }, { name: "Bram", maxHp: 3 }],
  rounds: [
    {
      Zoë: { target: "Bram", stones: ["power", "power", "power"] },
      Bram: { target: "Zoë", stones: ["skill", "skill", "skill"] },
    },
  ],
};
const TEXT = JSON.stringify(SCENARIO);

function saved(content) {
  const file = join(tempFolder(), "scenario.json");
  writeFileSync(file, content);
  return file;
}

const SOURCES = [
  ["a file", (flags) => threestone(["resolve", saved(TEXT), ...flags])],
  ["standard input", (flags) => threestone(["resolve", "-", ...flags], { input: TEXT })],
];

test.each(SOURCES)("resolve prints the log and the outcome of %s", async (_, run) => {
  const { status, stdout, stderr } = await run([]);
  const [log, outcome] = stdout.split("\n\n");
  expect([status, stderr, log]).toEqual([0, "", resolveScenario(SCENARIO).log.join("\n")]);
  expect(outcome).toMatch(/^Zoë: .*hp 10.*\nBram: .*state wounded.*\n$/);
});

test.each(SOURCES)("resolve --json prints what the library makes of %s", async (_, run) => {
  expect(JSON.parse((await run(["--json"])).stdout)).toEqual(resolveScenario(SCENARIO));
});

test.each(["utf8", "utf16le"])("resolve reads a file that Windows saved as %s with a byte order mark", async (as) => {
  const { stdout } = await threestone(["resolve", saved(Buffer.from(`\ufeff${TEXT}\r\n`, as)), "--json"]);
  expect(JSON.parse(stdout).winner).toBe("Zoë");
});

test.each([
  ["bad JSON", '{\n"system": feldra\n}', /standard input as JSON/],
  ["nothing", "", /standard input as JSON/],
  ["a bad sheet", TEXT.replace('"maxHp":3', '"maxHp":0'), /Bram's sheet: maxHp: must be at least 1/],
  ["a hand that the pool lacks", TEXT.replace('"maxHp":3', '"pool":{"power":3}'), /Bram's pool has no Skill/],
])("resolve fails on %s with one line that names the cause", async (_, input, cause) => {
  expect(await threestone(["resolve", "-"], { input })).toEqual({ ...oneLine(cause), stdout: "" });
});

test("resolve names a file that is missing", async () => {
  const missing = join(tempFolder(), "missing.json");
  expect(await threestone(["resolve", missing])).toMatchObject(oneLine(/missing\.json.*no such file/));
});
