import { describe, expect, it } from "vitest";
import { LIMITS } from "../limits.ts";
import { choicesByKey } from "../project.ts";
import { attack, fight, lobby, POWER, refusalOf } from "../testing/table.ts";

const CLAIMABLE = { as: { claimable: true } };
const names = (table) => Object.values(table.room.characters).map(({ name }) => name);
const addNamed = (table, name) => table.gm("add", { sheet: { name } });

describe("adding a character", () => {
  it("gives it to the player who added it, and makes the GM's an NPC", () => {
    const { characters } = lobby({ Ada: {}, Orc: { as: {} }, Bot: { as: { bot: true } }, Kay: CLAIMABLE }).room;
    expect(characters).toMatchObject({
      Ada: { playedBy: "player", seat: "seat of Ada" },
      Orc: { playedBy: "gm", seat: null },
      Bot: { playedBy: "bot", seat: null },
      Kay: { playedBy: "player", seat: null },
    });
  });

  it("keeps labels unique and stable as bandits come and go", () => {
    const table = lobby({});
    const [, second] = [1, 2, 3].map(() => addNamed(table, "Bandit"));
    table.gm("remove", { combatant: second });
    addNamed(table, "Bandit");
    addNamed(table, "Bandit");
    expect(names(table)).toEqual(["Bandit", "Bandit 3", "Bandit 4", "Bandit 5"]);
  });

  it("leaves the second bearer of the longest name editable", () => {
    const table = lobby({});
    const [, second] = [1, 2].map(() => addNamed(table, "x".repeat(60)));
    table.edit(second, { hp: 3 });
    expect(table.profile(second).hp).toBe(3);
  });

  it("stops at the limit, which an undone removal cannot pass either", () => {
    const table = lobby({});
    const [first] = Array.from({ length: LIMITS.characters }, (_, n) => addNamed(table, `Orc${n}`));
    const refusal = "limit: A room holds at most 200 characters.";
    expect(refusalOf(() => addNamed(table, "Orc"))).toBe(refusal);
    table.gm("remove", { combatant: first });
    addNamed(table, "Orc");
    expect(refusalOf(() => table.gm("undo"))).toBe(refusal);
  });

  it("in mid-round changes nobody's step", () => {
    const table = fight({ Ada: {}, Bram: {} });
    table.choose({ Ada: attack("Bram", POWER) });
    const { steps } = table.room;
    table.add("Cy");
    expect(table.room.steps).toEqual(steps);
  });
});

describe("claiming a character", () => {
  const claim = (table, name, combatant) => refusalOf(() => table.send(table.join(name), { type: "claim", combatant }));

  it("goes to the first who asks, however often they ask", () => {
    const table = lobby({ Kay: CLAIMABLE });
    expect([claim(table, "Sam", "Kay"), claim(table, "Sam", "Kay")]).toEqual(["accepted", "accepted"]);
    expect(claim(table, "Pat", "Kay")).toBe("stale: Someone else has just taken Kay.");
    expect(table.seatOf("Kay")).toBe("seat of Sam");
  });

  it("is refused for an NPC", () => {
    expect(claim(lobby({ Orc: { as: {} } }), "Sam", "Orc")).toBe("forbidden: Orc is the GM's.");
  });

  it("drops what the GM chose while standing in, rather than showing it to the player", () => {
    const table = fight({ Kay: CLAIMABLE, Bram: {} });
    table.choose({ Kay: attack("Bram", POWER) });
    claim(table, "Sam", "Kay");
    expect(choicesByKey(table.room).size).toBe(0);
  });
});

describe("editing a character", () => {
  const asAda = (table, type, fields = {}) =>
    refusalOf(() => table.send("seat of Ada", { type, combatant: "Ada", ...fields }));

  it("is open to its player until it fights, and is then the GM's alone", () => {
    const table = lobby({ Ada: {}, Bram: {} });
    asAda(table, "edit", { sheet: { maxHp: 20 } });
    expect(table.profile("Ada").maxHp).toBe(20);
    table.gm("end", { encounter: table.gm("start") });
    const refusal = "forbidden: Ada has been in a fight, so only the GM can change them.";
    expect([asAda(table, "edit", { sheet: { hp: 20 } }), asAda(table, "remove")]).toEqual([refusal, refusal]);
  });

  it("is closed to its player once it is on the way to a fight", () => {
    const table = fight({ Bram: {}, Cy: {} });
    table.gm("reinforce", { combatants: [table.add("Ada")], encounter: table.fightOf("Cy").id });
    expect(asAda(table, "edit", { sheet: { maxHp: 20 } })).toMatch(/^forbidden/);
  });

  it("by the GM is in the log, field by field", () => {
    const table = lobby({ Ada: {} });
    table.edit("Ada", { name: "Ida", side: "Party", maxHp: 12, pool: { power: 3, skill: 3, speed: 1 } });
    table.gm("remove", { combatant: "Ada" });
    expect(table.lines).toEqual([
      "The GM edits Ada: name from Ada to Ida, side from none to Party, max HP from 10 to 12 and pool speed from 3 to 1.",
      "The GM removes Ida.",
    ]);
  });

  it("to no effect leaves no trace", () => {
    const table = lobby({ Ada: {} });
    const before = table.room;
    table.edit("Ada", { hp: 10 });
    expect(table.room).toBe(before);
  });

  it("cannot make a sheet unsound, take another's name or veil a player", () => {
    const table = lobby({ Ada: {}, Bram: {} });
    expect(refusalOf(() => table.edit("Ada", { hp: 11 }))).toMatch("hp: must not be above max HP");
    expect(refusalOf(() => table.gm("edit", { combatant: "Ada", veiled: true }))).toMatch(/^illegal/);
    table.edit("Ada", { name: "bram" });
    expect(names(table)).toEqual(["bram 2", "Bram"]);
  });
});
