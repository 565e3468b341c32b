import { describe, expect, it } from "vitest";
import { exported, imported, summaryOf } from "./history/testing/campaign.ts";
import { fight, GM, lobby, refusalOf, SKILL, Table } from "./testing/table.ts";

const times = (length, make) => Array.from({ length }, (_, index) => make(index));
const named = (prefix, fields?) => (index) => ({ name: `${prefix}${index}`, ...fields });

/** Takes what is at the limit, and gives the refusal of one more. */
function pastIt(limit, attempt) {
  expect(refusalOf(() => attempt(limit))).toBe("accepted");
  return refusalOf(() => attempt(limit + 1));
}

describe.each(["x", "ж", "李", "ع", "क", "🎲", "𠮷", "e\u0308"])("written in %s", (letter) => {
  it.each([
    ["a character's name", (table, name) => table.gm("add", { sheet: { name } })],
    ["a side", (table, side) => table.edit("Ada", { side })],
    ["a player's new name", (table, name) => table.gm("edit-seat", { seat: "seat of Ada", name })],
  ])("%s has 60 characters at most", (_, send) => {
    const table = lobby({ Ada: {} }, {}, "dodge-block");
    expect(pastIt(60, (length) => send(table, letter.repeat(length)))).toMatch(/^invalid: .*at most 60 characters/);
  });

  it.each([
    ["a chat line", (table, text) => table.gm("chat", { text })],
    ["a note", (table, wound) => table.act(GM, { do: "wound", target: "Ada", wound })],
  ])("%s has 500 at most", (_, send) => {
    const table = lobby({ Ada: {} }, {}, "dodge-block");
    expect(pastIt(500, (length) => send(table, letter.repeat(length)))).toMatch(/^invalid: .*at most 500 characters/);
  });
});

it.each([
  ["dodge-block", (table, damage) => table.edit("Ada", { weapons: [{ name: "Maul", damage }] })],
  ["dodge-block", (table, damage) => table.edit("Ada", { spells: [{ name: "Doom", damage }] })],
  ["rings", (table, damage) => table.edit("Ada", { weapons: [{ name: "Maul", damage }] })],
  ["rings", (table, checkDice) => table.gm("configure", { options: { checkDice } })],
  ["wheel", (table, chop) => table.edit("Ada", { weapons: [{ name: "Maul", damage: { chop } }] })],
  ["wheel", (table, heal) => table.edit("Ada", { powers: [{ name: "Mend", heal }] })],
])("a roll in %s has at most 100 dice of 1,000 sides (%#)", (system, send) => {
  const table = lobby({ Ada: {} }, {}, system);
  expect(pastIt(100, (count) => send(table, `${count}d1000`))).toMatch(/^invalid: .*from 1 to 100 dice/);
  expect(pastIt(1000, (sides) => send(table, `100d${sides}`))).toMatch(/^invalid: .*from 1 to 1,000 sides/);
});

describe("a room", () => {
  const npcs = (count) => {
    const table = new Table({ pace: "quick" });
    table.gm("add", { sheet: { name: "Rat" }, count });
    return table;
  };
  const FULL = "limit: A room holds at most 200 characters.";

  it("holds 200 characters, whether they come as copies, from a roster, from a player or back from an undo", () => {
    expect(pastIt(200, npcs)).toMatch(/^invalid: .*at most 200/);
    const characters = (count) => times(count, (index) => ({ sheet: { name: `Bat${index}` } }));
    expect(pastIt(10, (count) => npcs(190).gm("import", { characters: characters(count) }))).toBe(FULL);
    expect(pastIt(199, (count) => npcs(count).add("Ada"))).toBe(FULL);
    const undoing = (count) => {
      const table = npcs(count);
      table.gm("remove", { combatant: Object.keys(table.room.characters)[0] });
      table.add("Ada");
      table.gm("undo");
    };
    expect(pastIt(199, undoing)).toBe(FULL);
  });

  it("runs 50 fights at once, and an undo cannot reopen one more", () => {
    const table = npcs(102);
    const ids = Object.keys(table.room.characters);
    const start = (index) => table.gm("start", { combatants: ids.slice(2 * index, 2 * index + 2) });
    const [first] = times(50, start);
    const TOO_MANY = "limit: A room runs at most 50 fights at once.";
    expect(refusalOf(() => start(50))).toBe(TOO_MANY);
    table.gm("end", { encounter: first });
    start(50);
    expect(refusalOf(() => table.gm("undo"))).toBe(TOO_MANY);
  });

  const scholar = { name: "Sage", spells: times(50, named("Doom", { note: "x".repeat(500) })) };

  it("holds 1 MiB of sheets, however they come, and takes an edit that shortens one", () => {
    const TOO_MUCH = "limit: A room's sheets can come to at most 1 MiB in all.";
    const table = lobby({ Ada: {} }, {}, "dodge-block");
    const combatant = table.gm("add", { sheet: scholar, count: 30 });
    table.gm("remove", { combatant });
    table.gm("add", { sheet: { ...scholar, name: "Seer" } });
    expect(refusalOf(() => table.gm("add", { sheet: scholar }))).toBe(TOO_MUCH);
    expect(refusalOf(() => table.gm("import", { characters: [{ sheet: scholar }] }))).toBe(TOO_MUCH);
    expect(refusalOf(() => table.edit("Ada", { spells: scholar.spells }))).toBe(TOO_MUCH);
    expect(refusalOf(() => table.gm("undo"))).toBe(TOO_MUCH);
    table.edit(Object.keys(table.room.characters).at(-1), { spells: [] });
    table.edit("Ada", { spells: scholar.spells });
  });

  it("keeps fewer undos when they are large", () => {
    const table = new Table({}, "dodge-block");
    for (let times = 0; times < 4; times += 1) {
      table.gm("add", { sheet: scholar, count: 20 });
      const [combatant, ...also] = Object.keys(table.room.characters);
      table.gm("remove", { combatant, also });
    }
    expect(table.room.undos.filter(({ kind }) => kind === "edit")).toHaveLength(3);
    table.gm("undo");
    expect(Object.keys(table.room.characters)).toHaveLength(20);
  });

  it("does not keep the sheets of those who have gone from a fight, and its history still has them", async () => {
    const table = fight({ Ada: {}, Bram: {}, Cy: { ...scholar, name: "Cy" } }, {}, "dodge-block");
    table.gm("remove", { combatant: "Cy" });
    table.choose({ Ada: {}, Bram: {} });
    expect(JSON.stringify(table.room.encounters)).not.toContain("Doom");
    const { combatants } = await summaryOf(table);
    expect(combatants.map(({ name, readings }) => [name, readings.at(-1) !== null])).toEqual([
      ["Ada", true],
      ["Bram", true],
      ["Cy", false],
    ]);
  });

  it("keeps about 1 MiB of a round's events, and its file imports", async () => {
    const table = new Table({}, "wheel");
    const sheet = { name: "Bees", maxLife: 100_000, traits: ["swarm"], physical: { wind: 100_000 } };
    table.gm("add", { sheet, count: 60 });
    table.gm("start", { freeForAll: true });
    const [combatant, ...also] = Object.keys(table.room.characters);
    table.gm("choose", { combatant, also, choice: { actions: [{ do: "swarm" }] } });
    const { events } = table.entries.at(-1);
    expect(JSON.stringify(events).length / 2 ** 20).toBeCloseTo(1, 1);
    const { combatants } = await summaryOf(imported(await exported(table)));
    expect(combatants.map(({ taken }) => taken)).toEqual(combatants.map(({ id }) => 100_000 - table.profile(id).life));
  });

  it("lets 100 people wait, and admits none of them past the 100th seat", () => {
    const table = new Table();
    times(99, (index) => table.join(`Early${index}`));
    table.gm("settings", { joining: "approve" });
    const [first, second] = times(100, (index) => table.join(`Late${index}`));
    expect(refusalOf(() => table.join("Last"))).toMatch(/^limit: 100 people are already waiting/);
    table.gm("admit", { seat: first });
    expect(refusalOf(() => table.gm("admit", { seat: second }))).toBe(
      "limit: This room is full: it seats 100 players.",
    );
  });
});

describe("a list on a sheet", () => {
  const effect = { roll: 1, until: "turn" };
  it.each([
    ["dodge-block", "weapons", named("Maul", { damage: "1d6" })],
    ["dodge-block", "spells", named("Doom")],
    ["dodge-block", "wounds", () => "A limp"],
    ["rings", "weapons", named("Maul")],
    ["rings", "wonderworks", named("Doom", { effect })],
    ["rings", "can", () => "attack"],
    ["wheel", "weapons", named("Maul")],
    ["wheel", "powers", named("Doom", { damage: 1 })],
    ["wheel", "traits", () => "huge"],
  ])("in %s has at most 50 %s", (system, field, item) => {
    const table = lobby({ Ada: {} }, {}, system);
    expect(pastIt(50, (length) => table.edit("Ada", { [field]: times(length, item) }))).toContain(
      `${field}: must list at most 50`,
    );
  });

  it.each([
    ["dodge-block", {}, (index) => ({ do: "wound", wound: `Cut ${index}` })],
    ["rings", { weapons: [{ name: "Maul" }] }, (index) => ({ do: "find", weapon: { name: `Maul${index}` } })],
    ["rings", {}, (index) => ({ do: "effect", name: `Hex${index}`, effect })],
  ])("in %s cannot be grown past 50 by actions either (%#)", (system, sheet, action) => {
    const table = lobby({ Ada: sheet }, {}, system);
    const answers = times(51, (index) => refusalOf(() => table.act(GM, { target: "Ada", ...action(index) })));
    expect(answers.indexOf(answers.at(-1))).toBe(50 - (sheet.weapons?.length ?? 0));
    expect(answers.at(-1)).toContain("at most 50");
  });

  it("may be as long as it can be, and its room still imports", async () => {
    const note = "🎲".repeat(500);
    const table = lobby({ Ada: { spells: times(50, named("Doom", { note })) } }, {}, "dodge-block");
    table.edit("Ada", { wounds: times(50, () => note) });
    expect(imported(await exported(table)).room.characters.Ada.sheet).toEqual(table.room.characters.Ada.sheet);
  });
});

describe("a choice", () => {
  it("in RINGS has at most 50 actions, whatever the sheet gives", () => {
    const table = fight({ Ada: { actions: 1_000_000 }, Bram: {} }, {}, "rings");
    const choose = (length) =>
      table.choose({ Ada: { actions: times(length, () => ({ do: "attack", target: "Bram" })) } });
    expect(pastIt(50, choose)).toMatch(/^illegal: A turn has at most 50 actions/);
  });

  it("in RINGS says at most 4,000 characters", () => {
    const table = fight({ Ada: { actions: 50 }, Bram: {} }, {}, "rings");
    const choose = (length) =>
      table.choose({ Ada: { actions: times(length, () => ({ do: "other", label: "x".repeat(500) })) } });
    expect(pastIt(8, choose)).toMatch(/^illegal: .*at most 4,000 characters/);
  });

  it("in Feldra keeps each name to disarm once", () => {
    const table = fight({ Ada: { weapon: "skill" }, Bram: {} });
    table.choose({ Ada: { target: "Bram", stones: SKILL, disarm: times(5000, () => "Bram") } });
    expect(table.stepOf("Ada").choices.Ada.disarm).toEqual(["Bram"]);
  });
});

describe("what a fight piles on one combatant", () => {
  it("in RINGS is at most 50 effects, and one more lapses", () => {
    const hexer = (prefix) => ({
      actions: 50,
      wonderworks: times(30, named(prefix, { effect: { roll: -1, until: "encounter" } })),
    });
    const table = fight({ Ada: hexer("Hex"), Bram: hexer("Jinx"), Cy: {} }, {}, "rings");
    const uses = (prefix) => ({
      actions: times(30, (index) => ({ do: "use", with: `${prefix}${index}`, target: "Cy" })),
    });
    table.choose({ Ada: uses("Hex"), Bram: uses("Jinx"), Cy: {} });
    expect(table.profile("Cy").effects).toHaveLength(50);
    expect(table.lines.filter((line) => line.endsWith("nobody can bear more than 50 effects."))).toHaveLength(10);
  });

  it("in Dodge & Block is the last 20 wound checks, though all are counted", () => {
    const dummy = { maxHealth: 1, maxStamina: 1000, maxWill: 1000, quickness: -100 };
    const table = fight({ Ada: { weapons: ["mace"] }, Bram: dummy }, { zones: false }, "dodge-block");
    times(25, () => table.choose({ Ada: { actions: [{ do: "attack", target: "Bram" }] }, Bram: {} }));
    const { woundChecks, pendingWoundChecks } = table.profile("Bram");
    expect([woundChecks, pendingWoundChecks.map(({ check }) => check)]).toEqual([25, times(20, (index) => index + 6)]);
  });
});
