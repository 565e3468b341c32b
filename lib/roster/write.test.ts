import fc from "fast-check";
import Papa from "papaparse";
import { describe, expect, it } from "vitest";
import { RULESETS } from "../rules/registry.ts";
import { TEMPERAMENTS } from "../rules/temperament.ts";
import { playSchema } from "./entry.ts";
import { read, rulesOf } from "./testing/files.ts";
import { AWKWARD_NAMES, HOUSE_STATS, name, SHEETS } from "./testing/sheets.ts";
import { writeTemplate } from "./template.ts";
import { writeCsv, writeJson } from "./write.ts";

const HOUSE = { rings: { stats: HOUSE_STATS.map((name) => ({ name })) } };
const SIDES = ["Party", "Foes"] as const;

const play = fc
  .record(
    {
      playedBy: fc.constantFrom("player", "gm", "bot"),
      temperament: fc.constantFrom(...TEMPERAMENTS),
      numbers: fc.constantFrom("exact", "rough", "none"),
      hidden: fc.boolean(),
    },
    { requiredKeys: [] },
  )
  .filter((one) => playSchema.safeParse(one).success);

describe.each(RULESETS.map(({ id }) => id))("a %s roster", (system) => {
  const rules = rulesOf(system, HOUSE[system]);
  const schema = rules.ruleset.schemas.sheet(rules.options);
  const sheet = SHEETS[system].map((written) => schema.safeParse(written).data).filter(Boolean);
  const roster = fc.uniqueArray(fc.record({ name, side: fc.option(name), sheet, play }), {
    minLength: 1,
    maxLength: 4,
    selector: (entry) => entry.name.toLowerCase(),
  });

  it.each([
    ["CSV", writeCsv],
    ["JSON", writeJson],
  ])("comes back unchanged from %s, down to the order of its fields", (_, write) => {
    const property = fc.property(roster, (entries) => {
      const back = read(system, write(rules, entries), HOUSE[system]);
      expect(back.faults).toEqual([]);
      expect(back.entries).toEqual(entries);
      expect(JSON.stringify(back.entries.map((one) => one.sheet))).toBe(
        JSON.stringify(entries.map((one) => one.sheet)),
      );
    });
    fc.assert(property, { seed: 22, numRuns: 120 });
  });

  it("keeps every ready-made character in a room whose defaults differ", () => {
    const usual = rulesOf(system);
    const entries = usual.ruleset.readyMade.map(({ name, sheet }) => ({ name, side: null, sheet, play: {} }));
    const other = system === "feldra" ? { maxHp: 77, pool: { power: 9 } } : { zone: 5 };
    expect(read(system, writeCsv(usual, entries), other).entries).toEqual(entries);
  });

  it.each([{}, HOUSE[system] ?? {}])("has a template that reads without a fault", (options) => {
    const { entries, faults } = read(system, writeTemplate(rulesOf(system, options), SIDES), options);
    expect([faults, entries.map(({ side, play }) => [side, play.playedBy])]).toEqual([
      [],
      [
        ["Party", "player"],
        ["Foes", "bot"],
      ],
    ]);
  });
});

it("row 22: names such as =1+1 and __proto__ are text in a CSV export, and come back unchanged", () => {
  const rules = rulesOf("dodge-block");
  const sheetOf = (name) => rules.ruleset.schemas.sheet(rules.options).parse({ strength: -2, wounds: [name] });
  const entries = AWKWARD_NAMES.map((name) => ({ name, side: name, sheet: sheetOf(name), play: {} }));
  const csv = writeCsv(rules, entries);
  const cells = Papa.parse<string[]>(csv).data.flat();
  expect(new Set(cells.filter((cell) => /^[=+\-@]/.test(cell)))).toEqual(new Set(["-2"]));
  expect(cells).toEqual(expect.arrayContaining(["'=1+1", "<b>x</b>", "__proto__", "李小龙", "👩‍👩‍👧", "'Tis"]));
  expect(read("dodge-block", csv).entries).toEqual(entries);
});

it("writes ids in one cell, and what has fields of its own in numbered columns", () => {
  const { entries } = read(
    "dodge-block",
    '[{"name":"Ada","weapons":["mace","dagger",{"name":"Claws","damage":"d4"}]}]',
  );
  const [row] = Papa.parse(writeCsv(rulesOf("dodge-block"), entries), { header: true }).data;
  expect(row).toMatchObject({ weapons: "mace, dagger", "weapons.1.name": "Claws", "weapons.1.finesse": "no" });
});

it("a template's example stays at full health when its maximum is changed", () => {
  const template = writeTemplate(rulesOf("feldra"), SIDES).replace(/Party,\d+/, "Party,40");
  expect(read("feldra", template).sheets[0]).toMatchObject({ maxHp: 40, hp: 40, recoveryHp: 20 });
});

it("a hidden character may share its name with one that is shown", () => {
  expect(read("feldra", "name,hidden\nWolf,no\nWolf,yes").entries).toHaveLength(2);
});
