import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { oneLine, threestone } from "../testing/cli.ts";
import { tempFolder } from "../testing/folder.ts";

function roster(content, ...flags) {
  const file = join(tempFolder(), "party.csv");
  writeFileSync(file, content);
  return threestone(["roster", file, "--system", "feldra", ...flags]);
}

const CSV = "Name;Max HP;pool.power;played by\nZoë;12;4;bot\n";

test("roster --json prints the array of full sheets, which reads as a roster again", async () => {
  const { stdout } = await roster(Buffer.from(CSV, "latin1"), "--json");
  const [pool, hitDamage] = [
    { power: 4, skill: 0, speed: 0 },
    { power: 1, skill: 1, speed: 1 },
  ];
  expect(JSON.parse(stdout)).toEqual([
    { name: "Zoë", side: null, maxHp: 12, hp: 12, recoveryHp: 6, pool, weapon: "plain", hitDamage },
  ]);
  expect((await roster(stdout, "--json")).stdout).toBe(stdout);
});

test("roster prints each sheet under its name", async () => {
  expect((await roster(CSV)).stdout).toMatch(/^Zoë\n {2}maxHp: 12\n[^]* {2}pool\.power: 4\n/);
});

test.each([
  ["an empty file", "", /party\.csv is empty/],
  ["two bad rows", "name,hp\nAda,x\nBram,3\nCy,11", /Row 2, column hp: .*Row 4, column hp: /],
  ["a file of 3 MiB", "a".repeat(3 * 2 ** 20), /at most 2 MiB/],
])("roster fails on %s with one line that names the cause", async (_, content, cause) => {
  expect(await roster(content, "--json")).toEqual({ ...oneLine(cause), stdout: "" });
});

test("roster names a file that is missing", async () => {
  const missing = join(tempFolder(), "missing.csv");
  expect(await threestone(["roster", missing, "--system", "rings"])).toMatchObject(
    oneLine(/missing\.csv.*no such file/),
  );
});
