import { describe, expect, it } from "vitest";
import { read, rulesOf } from "./testing/files.ts";
import { writeTemplate } from "./template.ts";
import { writeJson } from "./write.ts";

const CLEAN = "name,side,maxHp,pool.power,weapon,hidden\nZoë,Party,1200,4,skill,yes\nBram,,,,,\n";

describe("a file as people save it", () => {
  it("takes the default for an empty cell", () => {
    expect(read("feldra", CLEAN).sheets).toMatchObject([
      { name: "Zoë", side: "Party", maxHp: 1200, hp: 1200, pool: { power: 4, skill: 0, speed: 0 }, weapon: "skill" },
      { name: "Bram", side: null, maxHp: 10, pool: { power: 3, skill: 3, speed: 3 }, weapon: "plain" },
    ]);
  });

  it.each([
    ["semicolons", CLEAN.replaceAll(",", ";")],
    ["tabs", CLEAN.replaceAll(",", "\t")],
    ["a byte order mark and Windows line ends", `\ufeff${CLEAN.replaceAll("\n", "\r\n")}`],
    ["Windows text", Buffer.from(CLEAN, "latin1")],
    ["UTF-16", Buffer.from(`\ufeff${CLEAN}`, "utf16le")],
    ["big-endian UTF-16", Buffer.from(`\ufeff${CLEAN}`, "utf16le").swap16()],
    ["UTF-16 with no mark", Buffer.from(CLEAN, "utf16le")],
    ["other letter case", CLEAN.replace(/^.*/, "NAME,Side,Max HP,Pool Power,WEAPON,Hidden").replace("skill", "SKILL")],
    ["stray spaces", CLEAN.replaceAll(",", " ,\u00a0")],
    ["empty rows", CLEAN.replaceAll("\n", "\n\n,,,,,\n")],
    ["a title, and semicolons", `[Draft] Saturday, late\n\n${CLEAN.replaceAll(",", ";")}`],
    ["an empty first column", CLEAN.replace(/^(?=.)/gm, ",")],
    ["a chat's code fence", `\`\`\`csv\n${CLEAN}\`\`\`\n`],
    ["its header twice", CLEAN.replace(/^(.*\n)(.*\n)/, "$1$2$1")],
    ...['"1,200"', "1 200", "1'200", "1200.0", "+1200", "1.20E+03", "１２００"].map((number) => [
      number,
      CLEAN.replace("1200", number),
    ]),
    ...["TRUE", "Yes", "1"].map((word) => [word, CLEAN.replace("yes", word)]),
    [
      "JSON",
      '[{"Name":"Zoë","side":"Party","Max HP":"1,200","pool":{"POWER":4},"weapon":"Skill","hidden":true},{"name":"Bram","hp":null}]',
    ],
  ])("with %s reads like the clean one", (_, file) => {
    expect(read("feldra", file)).toEqual(read("feldra", CLEAN));
  });

  it.each(["1.200", "1,200"])("stops at %s where that could be a fraction", (number) => {
    expect(read("feldra", `name;maxHp\nAda;${number}`).faults).toEqual([
      `Row 2, column maxHp: "${number}" could be 1200 or 1.2. Write a whole number with digits alone`,
    ]);
  });
});

describe("what is typed by hand", () => {
  it("lists ids in one cell, and goes on in numbered columns", () => {
    const csv = "name;weapons;Weapons 3 Name;weapons.3.damage;spells\nAda;Mace, dagger;Claws;1D4;Fire Bolt";
    expect(read("dodge-block", csv).sheets).toMatchObject([
      { weapons: ["mace", "dagger", { name: "Claws", damage: "1d4" }], spells: ["fire-bolt"] },
    ]);
  });

  it("names abilities in one cell or in headers, and says none for an empty list", () => {
    const [sheet] = read("wheel", "name,Mental.Ego,physical,weapons,armor\nAda,2,Climb: 1; swim=2,none,None").sheets;
    expect([sheet.mental, sheet.physical, sheet.weapons, sheet.armor]).toEqual([
      { ego: 2 },
      { Climb: 1, swim: 2 },
      [],
      null,
    ]);
  });

  it("makes numbered copies", () => {
    const { entries } = read("feldra", "name,count,Played by\nBandit,3,Bot\nChief,1,GM");
    expect(entries.map(({ name, play }) => `${name} ${play.playedBy}`)).toEqual([
      "Bandit 1 bot",
      "Bandit 2 bot",
      "Bandit 3 bot",
      "Chief gm",
    ]);
  });
});

describe("row 23", () => {
  it.each(["", "\ufeff\r\n", ",,,\n,,,\n"])("an empty file is refused", (file) => {
    expect(() => read("feldra", file)).toThrow("party.csv is empty.");
  });

  it("another system's file is refused by that system's name", () => {
    const csv = writeTemplate(rulesOf("rings"), ["Party", "Foes"]);
    expect(() => read("feldra", csv)).toThrow(/looks like a roster for RINGS, not for Feldra. Row 1 .*: actions, can/);
    expect(() => read("wheel", writeJson(rulesOf("feldra"), []))).toThrow(
      "is a roster for Feldra, not for Fatigue Wheel",
    );
  });

  it("every fault is named by the spreadsheet's row and column, and the good rows are kept apart", () => {
    const rows = ["Saturday", "", "name,Max HP,hp,weapon,notes", 'Ada,12,,,"two\nlines"', "", "Bram,lots,30,axe", ",0"];
    const { sheets, faults } = read("feldra", [...rows, "Cy,5,6", "ADA", "Di,,,,,7"].join("\n"));
    expect(sheets.map(({ name }) => name)).toEqual(["Ada"]);
    expect(faults).toEqual([
      "Row 3, column notes: there is no such column",
      'Row 6, column Max HP: "lots" must be a whole number',
      'Row 6, column weapon: "axe" must be one of power, skill, speed, plain, none',
      "Row 7, column name: must be filled in",
      'Row 7, column Max HP: "0" must be at least 1',
      'Row 8, column hp: "6" must not be above max HP',
      'Row 9, column name: "ADA" is also in row 4. Rename one, or ask for copies in a "count" column',
      'Row 10, column F: "7" is past the last header. Put a cell that holds a separator in quotation marks',
    ]);
  });
});

it.each([
  ["feldra", "name,__proto__,constructor.name\nAda,1,2", "Row 1, column __proto__: there is no such column"],
  ["feldra", "name,,hp\nAda,1,2", "Row 1, column B: it has values, but no header"],
  ["feldra", "name,hp,HP\nAda,1,2", 'Row 2, column hp: it is given twice, as "1" and "2"'],
  ["feldra", "name,pool\nAda,3", "Use columns such as pool.power"],
  ["feldra", "name,pool.power\nAda,2", "Row 2, column pool: must hold at least three stones"],
  ["feldra", `name,count\n${"a".repeat(60)},2`, "Row 2, column name: is too long"],
  ["feldra", '[{"name":"Ada"},{"name":"Bo","pool":{"luck":1}}]', "Row 2, column pool.luck: there is no such field"],
  ["feldra", '[{"name":"Ada","__proto__":{"hp":1}}]', "Row 1, column __proto__: there is no such field"],
  ["feldra", '[{"name":"Ada","hp":[1]}]', "Row 1, column hp: must be a single value"],
  ["feldra", "name,played by,hidden\nAda,player,yes", 'column hidden: "yes" must be left empty for a player'],
  ["feldra", "name,maxHp\nAda,9\nTotal,9", 'Row 3, column name: "Total" looks like a row of sums'],
  ["feldra", "[7]", "Row 1: must be a character"],
  ["dodge-block", "name,weapons\nAda,mace; spork", 'Row 2, column weapons: there is no weapon called "spork"'],
  ["dodge-block", "name,weapons.4.name\nAda,Claws", "Row 2, column weapons.4.damage: must be filled in"],
  ["dodge-block", "name,weapons.1,weapons.1.modifier\nAda,mace,1", "Use columns such as weapons.1.id"],
  ["dodge-block", "name,weapons.1.id,weapons.1.name\nAda,mace,Bob", 'column weapons.1: "name" cannot go with'],
  ["rings", "name,weapons\nAda,Sword", "column weapons: each needs columns of its own, such as weapons.1.name"],
  ["wheel", "name,mental.__proto__\nAda,1", '"__proto__" cannot be used as a name here'],
  ["wheel", "name,mentality\nAda,1", "column mentality: there is no such column"],
  [
    "wheel",
    "name,weapons.1.name,weapons.1.damage\nAda,Axe,1d6",
    'needs a name, a colon and a value, as in "pierce: 3"',
  ],
])("in %s, %j has the fault %j", (system, file, fault) => {
  expect(read(system, file).faults[0]).toContain(fault);
});

it.each([
  ["only a header", "name,hp\n", "has no characters"],
  ["no name column", "who,hp\nAda,1", 'with one called "name"'],
  ["an open quotation mark", 'name,hp\nAda,1\n"Bram,2\nCy,3', "Row 3: a cell that opens with a quotation mark"],
  ["broken JSON", '[\n{"name": "Ada",}]', /is not valid JSON.* on line 2/],
  ["JSON under a comment", '// Saturday\n[{"name": "Ada"}]', "is not valid JSON"],
  ["a workbook", "PK\x03\x04\0\0\0\0", "save it as CSV"],
  ["201 rows", `name${"\nAda".repeat(201)}`, "at most 200 characters"],
  ["201 copies", "name,count\nAda,200\nBram,1", "at most 200 characters"],
  [
    "little but faults",
    `name${",hp".repeat(31)}${`\nAda,1${",2".repeat(30)}`.repeat(200)}`,
    "too many faults to list. The first: Row 2",
  ],
  ["too many columns", `name${",".repeat(20_000)}`, "at most 16,384 columns"],
  ["more than 2 MiB", "a".repeat(2 ** 21 + 1), "at most 2 MiB"],
])("a file with %s is refused whole", (_, file, message) => {
  expect(() => read("feldra", file)).toThrow(message);
});
