import { describe, expect, it } from "vitest";
import { attack, exchange, fight, flee, lobby, POWER, refusalOf, SKILL } from "../testing/table.ts";

const DUO = { Ada: {}, Bram: {} };
const FOUR = { ...DUO, Cy: {}, Di: {} };

describe("starting a fight", () => {
  it.each([
    ["nobody", {}],
    ["one fighter", { Ada: {} }],
    ["one fighter standing", { Ada: {}, Bram: { hp: 0 } }],
  ])("with %s is refused in plain words", (_, sheets) => {
    expect(refusalOf(() => fight(sheets))).toBe(
      "illegal: A fight needs at least two fighters who are free and standing.",
    );
  });

  it("with one fighter listed twice is refused", () => {
    expect(refusalOf(() => lobby(DUO).gm("start", { combatants: ["Ada", "Ada"] }))).toMatch("at least two");
  });

  it("among allies needs a free-for-all, in which each wins for itself", () => {
    const table = lobby({ Ada: { side: "Party" }, Bram: { side: "Party", hp: 1 } });
    expect(refusalOf(() => table.gm("start"))).toMatch("Everyone is on the same side.");
    table.gm("start", { freeForAll: true });
    table.choose(exchange(POWER, SKILL));
    expect(table.fightOf("Ada").verdict).toEqual({ winner: "Ada" });
  });

  it("takes everyone who is free, and refuses a listed one who is not", () => {
    const table = lobby({ ...FOUR, Eve: { hp: 0 } });
    table.gm("start", { combatants: ["Ada", "Bram"] });
    const startWith = (other) => refusalOf(() => table.gm("start", { combatants: ["Cy", other] }));
    expect(startWith("Ada")).toBe("illegal: Ada is already in a fight.");
    expect(startWith("Eve")).toBe("illegal: Eve is Wounded.");
    expect(startWith("constructor")).toMatch(/^not-found/);
    table.gm("start");
    expect(table.fightOf("Cy")).toMatchObject({ number: 2, roster: ["Cy", "Di"] });
  });

  it("keeps HP from the last one, but no disarm or escape, and clears the old one away", () => {
    const table = fight({ Ada: { weapon: "skill" }, Bram: { hp: 6 } });
    table.choose({ Ada: flee(SKILL, "Bram"), Bram: attack("Ada", ["speed", "skill", "skill"]) });
    expect([table.profile("Ada").state, table.profile("Bram").disarmed]).toEqual(["fled", true]);
    const id = table.gm("start");
    expect(table.profile("Ada").state).toBe("fighting");
    expect(table.profile("Bram")).toMatchObject({ hp: 6, disarmed: false });
    expect(Object.keys(table.room.encounters)).toEqual([id]);
  });

  it("fixes its options, so that a change waits for the next", () => {
    const table = fight(DUO);
    table.gm("configure", { options: { pace: "stepwise" } });
    expect(table.lines.at(-1)).toBe("The GM changes the pace from quick to stepwise.");
    table.choose(exchange(POWER, POWER));
    expect(table.stepOf("Ada").name).toBe("orders");
    table.gm("end", { encounter: table.fightOf("Ada").id });
    table.gm("start");
    expect(table.stepOf("Ada").name).toBe("targets");
  });
});

describe("fights side by side", () => {
  it("advance and end apart, and cannot reach into each other", () => {
    const table = lobby(FOUR);
    const encounter = table.gm("start", { combatants: ["Ada", "Bram"] });
    table.gm("start");
    expect(refusalOf(() => table.choose({ Cy: attack("Ada", POWER) }))).toMatch("not in this fight");
    table.choose({ Cy: attack("Di", POWER) });
    const other = table.stepOf("Cy");
    table.choose(exchange(POWER, SKILL));
    table.gm("end", { encounter });
    expect(Object.values(table.room.steps)).toEqual([other]);
    expect(refusalOf(() => table.gm("end", { encounter }))).toMatch(/^stale/);
  });
});

describe("reinforcements", () => {
  function reinforced(sheets = DUO) {
    const table = fight(sheets);
    table.gm("reinforce", { combatants: [table.add("Eve")], encounter: table.fightOf("Ada").id });
    return table;
  }

  it("cannot act or be named until the round has ended", () => {
    const table = reinforced();
    expect(table.stepOf("Ada").owing).toEqual(["Ada", "Bram"]);
    expect(refusalOf(() => table.choose({ Ada: attack("Eve", POWER) }))).toMatch("not in this fight");
    table.choose(exchange(POWER, POWER));
    expect(table.stepOf("Ada").owing).toEqual(["Ada", "Bram", "Eve"]);
    expect(table.lines.at(-1)).toBe("Eve enters the fight.");
  });

  it("are not free for another fight while on their way", () => {
    const table = reinforced();
    expect(refusalOf(() => table.gm("start", { combatants: ["Eve", table.add("Fay")] }))).toMatch("already in a fight");
  });

  it("stay out when the round ends the fight", () => {
    const table = reinforced({ Ada: {}, Bram: { hp: 1 } });
    table.choose(exchange(POWER, SKILL));
    expect(table.fightOf("Ada")).toMatchObject({ verdict: { winner: "Ada" }, roster: ["Ada", "Bram"], arriving: [] });
  });

  it.each([
    ["removed", (table) => table.gm("remove", { combatant: "Eve" })],
    ["Wounded", (table) => table.edit("Eve", { hp: 0 })],
  ])("stay out when %s on the way", (_, mishap) => {
    const table = reinforced();
    mishap(table);
    table.choose(exchange(POWER, POWER));
    expect(table.fightOf("Ada")).toMatchObject({ round: 2, roster: ["Ada", "Bram"], arriving: [] });
  });

  it("never include someone who fled this fight, though another fight may take them", () => {
    const table = fight({ ...DUO, Cy: {} });
    table.choose({ ...exchange(POWER, POWER), Cy: flee(POWER) });
    const rejoin = () => table.gm("reinforce", { combatants: ["Cy"], encounter: table.fightOf("Ada").id });
    expect(refusalOf(rejoin)).toBe("illegal: Cy left this fight and cannot rejoin it.");
    table.add("Di");
    table.gm("end", { encounter: table.gm("start") });
    expect([table.fightOf("Ada").roster, table.fightOf("Cy").roster]).toEqual([
      ["Ada", "Bram"],
      ["Cy", "Di"],
    ]);
    expect(refusalOf(rejoin)).toMatch("cannot rejoin");
  });
});
