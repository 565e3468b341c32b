import { expect, it } from "vitest";
import { read, rulesOf } from "../../../lib/roster/testing/files.ts";
import { clashesOf, importsOf, playerOf } from "./merge.ts";

const entriesOf = (csv) => read("feldra", csv).entries;
const membersOf = (csv) => entriesOf(csv).map((entry, index) => ({ ...entry, id: `id${index}`, inCombat: false }));

const ENTRIES = entriesOf("name,maxHp,hp\nAda,12,10\nBram,,\nCy,,");
const CLASHES = clashesOf(rulesOf("feldra"), ENTRIES, membersOf("name,played by\nAda,player\nBram,bot"));

it("says what would differ, in the sheet alone", () => {
  expect([...CLASHES.values()].map(({ differences }) => differences)).toEqual([
    ["max HP from 10 to 12", "recovery HP from 5 to 6"],
    [],
  ]);
});

it.each([
  ["keep", ["Cy new"]],
  ["replace", ["Ada id0", "Cy new"]],
  ["copy", ["Ada new", "Bram new", "Cy new"]],
])("with %s for the names in the room, sends %j", (resolution, sent) => {
  const imports = importsOf(ENTRIES, { clashes: CLASHES, casting: "bot", resolutionOf: () => resolution });
  expect(imports.map(({ sheet, replaces = "new" }) => `${sheet.name} ${replaces}`)).toEqual(sent);
});

it("pairs a hidden namesake with the hidden one, and one that has been shown since with itself", () => {
  const entries = entriesOf("name,hidden\nwolf,yes\nWolf,no\nSpy,yes");
  const clashes = clashesOf(rulesOf("feldra"), entries, membersOf("name,hidden\nWolf,no\nWolf,yes\nSpy,no"));
  expect(entries.map((entry) => clashes.get(entry)?.member.id)).toEqual(["id1", "id0", "id2"]);
});

it("leaves the party for players unless a row says otherwise, or hides something", () => {
  const entries = entriesOf("name,side,played by,numbers\nA,party\nB,Foes\nC,Party,gm\nD,Party,,rough\nE");
  expect(entries.map((entry) => playerOf(entry, "by-side"))).toEqual(["player", "bot", "gm", "bot", "bot"]);
});
