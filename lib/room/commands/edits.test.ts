import { describe, expect, it } from "vitest";
import { conditionNow } from "../../rules/conditions.ts";
import { rulesetFor } from "../../rules/registry.ts";
import { forceRound, readyMade, skirmish, SYSTEMS, vitalityOf } from "../testing/systems.ts";
import { exchange, fight, GM, lobby, POWER, refusalOf, SKILL, Table } from "../testing/table.ts";

const names = (table) => Object.values(table.room.characters).map(({ name }) => name);
const idOf = (table, name) => Object.values(table.room.characters).find((one) => one.name === name).id;

describe("numbered copies", () => {
  it("keep their labels, unique and stable, as some are removed and more are added (row 19)", () => {
    const table = new Table();
    const addBandits = (count) => table.gm("add", { sheet: { name: "Bandit" }, count });
    addBandits(3);
    const third = idOf(table, "Bandit 3");
    table.gm("remove", { combatant: idOf(table, "Bandit 2") });
    addBandits(1);
    addBandits(1);
    expect(names(table)).toEqual(["Bandit 1", "Bandit 3", "Bandit 4", "Bandit 5"]);
    table.gm("undo");
    expect(names(table).sort()).toEqual(["Bandit 1", "Bandit 2", "Bandit 3", "Bandit 4", "Bandit 5"]);
    expect(table.room.characters[third].name).toBe("Bandit 3");
  });

  it("stay distinct with a name of the greatest length, and stop at the room's limit", () => {
    const table = new Table();
    const add = (count) => table.gm("add", { sheet: { name: "x".repeat(60) }, count });
    add(12);
    add(12);
    expect(new Set(names(table)).size).toBe(24);
    expect(refusalOf(() => add(177))).toBe("limit: A room holds at most 200 characters.");
  });

  it("are edited and removed as a group, in one entry and one undo", () => {
    const table = new Table();
    table.gm("add", { sheet: { name: "Rat" }, count: 3 });
    const [combatant, ...also] = Object.keys(table.room.characters);
    table.gm("edit", { combatant, also, harm: 4 });
    table.gm("remove", { combatant, also });
    expect(table.lines).toEqual([
      "The GM edits Rat 1, Rat 2 and Rat 3: HP from 10 to 6.",
      "The GM removes Rat 1, Rat 2 and Rat 3.",
    ]);
    table.gm("undo");
    expect(names(table)).toHaveLength(3);
  });
});

describe.each(SYSTEMS)("in %s", (system) => {
  it("quick damage and healing move a character's vitality within its bounds, and can decide a fight", () => {
    const table = skirmish(system);
    const full = vitalityOf(table, "Orc");
    table.gm("edit", { combatant: "Orc", harm: 3 });
    table.gm("edit", { combatant: "Orc", heal: 1 });
    expect(vitalityOf(table, "Orc")).toBe(full - 2);
    table.gm("edit", { combatant: "Orc", heal: 999 });
    expect(vitalityOf(table, "Orc")).toBe(full);
    table.gm("edit", { combatant: "Orc", also: ["Imp"], harm: 999 });
    expect(table.fightOf("Ada").verdict).toEqual({ winner: "Party" });
  });

  it("every condition that can be set reads back, is logged, plays on and is undone", () => {
    const settable = Object.entries(rulesetFor(system).conditions).flatMap(([field, condition]) => {
      const table = skirmish(system);
      const read = () => conditionNow(condition, table.profile("Ada"), true);
      if (read() === undefined) table.gm("edit", { combatant: "Ada", harm: 999 });
      if (read() === undefined) return [];
      const before = table.room.characters;
      const value = { switch: true, count: read() === 2 ? 3 : 2, someone: "Orc" }[condition.kind];
      table.gm("edit", { combatant: "Ada", conditions: { [field]: value } });
      expect(read() ?? value, field).toBe(value);
      expect(table.log().findLast(({ type }) => type === "edit").changes).toContainEqual(
        expect.objectContaining({ field, to: value }),
      );
      forceRound(table, "Bram");
      table.gm("undo");
      table.gm("undo");
      expect(table.room.characters, field).toEqual(before);
      return field;
    });
    expect(settable).toEqual(
      {
        feldra: ["disarmed", "fled", "dead"],
        "dodge-block": ["unconscious", "fled", "heldBy"],
        rings: ["healsLeft"],
        wheel: [
          "prone",
          "stunned",
          "disarmed",
          "airborne",
          "stable",
          "dead",
          "bleed",
          "exposed",
          "slot",
          "heldBy",
          "swallowedBy",
        ],
      }[system],
    );
  });

  it("what a fight costs carries into the next, until the GM resets to how it began", () => {
    const table = skirmish(system);
    const full = table.room.characters.Ada.sheet;
    table.gm("edit", { combatant: "Ada", harm: 2 });
    table.gm("end", { encounter: table.fightOf("Ada").id });
    const encounter = table.gm("start");
    const began = Object.values(table.room.characters).map(({ sheet }) => sheet);
    expect(began[0]).not.toEqual(full);
    while (table.stepOf("Ada") && table.fightOf("Ada").round < 4) forceRound(table);
    const fought = table.room.characters;
    table.gm("reset", { encounter });
    expect(Object.values(table.room.characters).map(({ sheet }) => sheet)).toEqual(began);
    expect(table.lines.at(-1)).toBe("The GM resets Ada, Bram, Orc and Imp to how the fight began.");
    table.gm("undo");
    expect(table.room.characters).toEqual(fought);
    table.gm("reset", { encounter });
    table.gm("start");
    expect(table.stepOf("Ada").owing).toHaveLength(4);
  });

  it("an import is all or nothing, and replaces only whom it names", () => {
    const table = skirmish(system);
    const { as: _, ...sheet } = readyMade(system, "Party");
    const rows = [
      { sheet: { ...sheet, name: "Ada" }, claimable: true },
      { sheet: { name: "Bram", side: "Rebels" }, replaces: "Bram" },
    ];
    const before = table.room;
    const bad = [...rows, { sheet: { name: "Cy", wings: 2 } }];
    expect(refusalOf(() => table.gm("import", { characters: bad }))).toMatch(/^invalid: Sheet 3: .*wings/);
    expect(table.room).toBe(before);
    table.gm("import", { characters: rows });
    expect(names(table)).toEqual(["Ada", "Bram", "Orc", "Imp", "Ada 2"]);
    expect(table.room.characters.Bram).toMatchObject({ side: "Rebels", seat: "seat of Bram" });
    table.gm("undo");
    expect(table.room.characters.Bram).toEqual(before.characters.Bram);
  });
});

describe("a condition", () => {
  it.each([
    [{ asleep: true }, "invalid: The conditions are: disarmed, fled, dead."],
    [{ dead: 1 }, "invalid: Dead: must be true or false"],
    [{ disarmed: true }, "illegal: Disarmed: that cannot be set on Ada just now."],
  ])("such as %j is refused by name", (conditions, refusal) => {
    expect(refusalOf(() => lobby({ Ada: {} }).gm("edit", { combatant: "Ada", conditions }))).toBe(refusal);
  });

  it("frees for other fights someone whom the GM has flee", () => {
    const table = fight({ Ada: {}, Bram: {}, Cy: {} });
    table.add("Dee");
    table.gm("edit", { combatant: "Cy", conditions: { fled: true } });
    table.gm("start");
    expect(table.fightOf("Dee").roster).toEqual(["Cy", "Dee"]);
  });
});

it("a sheet can still be edited after the greatest blow that there can be", () => {
  const table = fight({ Ada: { hitDamage: { power: 1_000_000 } }, Bram: {} });
  table.choose(exchange(POWER, SKILL));
  table.gm("edit", { combatant: "Bram", heal: 10 });
  expect(table.profile("Bram").hp).toBe(-2_999_980);
});

describe("a reset", () => {
  it("leaves alone someone who has moved on to another fight", () => {
    const table = fight({ Ada: {}, Bram: {} });
    const encounter = table.fightOf("Ada").id;
    table.choose(exchange(POWER, SKILL));
    table.gm("end", { encounter });
    table.gm("start", { combatants: ["Bram", table.add("Cy")] });
    table.gm("reset", { encounter });
    expect(table.profile("Bram").hp).toBe(7);
  });
});

describe("where the GM allows it, a Feldra player", () => {
  function larp() {
    const table = lobby({ Ada: {}, Bram: {}, Cy: {}, Dee: {}, Kay: { as: { claimable: true } } });
    table.gm("settings", { playersStartFights: true });
    return table;
  }

  it("starts a fight, and another joins it", () => {
    const table = larp();
    const encounter = table.send("seat of Ada", { type: "start", combatants: ["Ada", "Bram"] });
    expect(table.lines.at(-1)).toBe("Ada picks a fight. Ada and Bram take the field.");
    table.send("seat of Cy", { type: "reinforce", combatants: ["Cy"], encounter });
    table.choose(exchange(POWER, SKILL));
    expect(table.fightOf("Cy").roster).toEqual(["Ada", "Bram", "Cy"]);
  });

  it("cannot set others fighting, send others in, or attack a character that nobody plays", () => {
    const table = larp();
    const refusal = (command) => refusalOf(() => table.send("seat of Ada", command));
    expect(refusal({ type: "start" })).toMatch(/^forbidden/);
    expect(refusal({ type: "start", combatants: ["Bram", "Cy"] })).toMatch(/^forbidden/);
    expect(refusal({ type: "start", combatants: ["Ada", "Kay"] })).toBe("illegal: Nobody plays Kay yet.");
    const encounter = table.gm("start", { combatants: ["Bram", "Cy"] });
    expect(refusal({ type: "reinforce", combatants: ["Dee"], encounter })).toMatch(/^forbidden/);
  });

  it("but no other system's", () => {
    expect(refusalOf(() => new Table({}, "rings").gm("settings", { playersStartFights: true }))).toMatch(
      /only the GM starts/,
    );
  });
});

describe("grips in a running Wheel fight follow its own options", () => {
  function held(zones) {
    const table = lobby({ Ada: { zone: 1 }, Orc: { zone: zones ? 1 : 5 } }, { zones }, "wheel");
    table.gm("start");
    table.gm("edit", { combatant: "Ada", conditions: { heldBy: "Orc" } });
    table.gm("configure", { options: { zones: !zones } });
    return table;
  }

  it("and hold without zones", () => {
    const table = held(false);
    table.gm("edit", { combatant: "Orc", harm: 1 });
    expect(table.profile("Ada").heldBy).toEqual(["Orc"]);
  });

  it("and break with them", () => {
    const table = held(true);
    table.act(GM, { do: "place", zone: 5, targets: ["Orc"] });
    expect(table.profile("Ada").heldBy).toEqual([]);
  });
});
