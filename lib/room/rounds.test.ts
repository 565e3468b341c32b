import { describe, expect, it } from "vitest";
import { attack, exchange, fight, flee, GM, POWER, refusalOf, SKILL, SPEED, stepwise } from "./testing/table.ts";

const BOT = { as: { bot: true } };
const TRIO = { Ada: {}, Bram: {}, Cy: {} };
const TARGETS = { Ada: { target: "Bram" }, Bram: { target: "Ada" }, Cy: { target: "Ada" } };
const locked = (table) => Object.keys(table.view.locked);

/** Ada, with a rapier, may disarm Bram and Cy. */
function atTheDisarm() {
  const table = stepwise({ ...TRIO, Ada: { weapon: "skill" } });
  table.choose(TARGETS);
  table.choose({ Ada: { stones: SKILL }, Bram: { stones: SPEED }, Cy: { stones: SPEED } });
  return table;
}

describe("the quick pace", () => {
  it("resolves on the last choice and opens the next round", () => {
    const table = fight({ Ada: {}, Bram: {} });
    table.choose({ Ada: attack("Bram", POWER) });
    expect([table.fightOf("Ada").round, locked(table)]).toEqual([1, ["Ada"]]);
    table.choose({ Bram: attack("Ada", SKILL) });
    expect([table.fightOf("Ada").round, locked(table), table.profile("Bram").hp]).toEqual([2, [], 7]);
    expect(table.stepOf("Ada")).toMatchObject({ name: "orders", owing: ["Ada", "Bram"], revealed: {} });
  });

  it("counts only the last of a combatant's choices", () => {
    const table = fight({ Ada: {}, Bram: {} });
    table.choose({ Ada: attack("Bram", SPEED) });
    table.choose(exchange(POWER, SKILL));
    expect([table.profile("Ada").hp, table.profile("Bram").hp]).toEqual([10, 7]);
  });

  it("needs a hand from someone who flees, who cannot know whether they are named", () => {
    expect(refusalOf(() => fight(TRIO).choose({ Ada: flee() }))).toBe("illegal: Pick exactly three stones.");
  });

  it("ends in a draw when everyone drops at once", () => {
    const table = fight({ Ada: { hp: 1 }, Bram: { hp: 1 } });
    table.choose(exchange(POWER, ["skill", "skill", "speed"]));
    expect([table.fightOf("Ada").verdict, table.room.steps]).toEqual([{ winner: null }, {}]);
    expect(table.lines.at(-1)).toBe("The fight is a draw.");
  });

  it("waits for nobody who is out", () => {
    const table = fight({ ...TRIO, Bram: { hp: 1 }, Di: {} });
    table.choose({ ...exchange(POWER, SKILL), Cy: attack("Ada", POWER), Di: flee(POWER) });
    expect(table.stepOf("Ada").owing).toEqual(["Ada", "Cy"]);
    expect(refusalOf(() => table.choose({ Bram: attack("Ada", POWER) }))).toMatch("has nothing to choose");
  });
});

describe("the stepwise pace", () => {
  it("reveals the targets, then asks for stones from those in a pair", () => {
    const table = stepwise(TRIO);
    const targets = { ...TARGETS, Cy: { flee: true } };
    table.choose(targets);
    expect(table.stepOf("Ada")).toMatchObject({ name: "stones", owing: ["Ada", "Bram"], revealed: targets });
    table.choose({ Ada: { stones: POWER }, Bram: { stones: SKILL } });
    expect([table.stepOf("Ada").name, table.profile("Bram").hp, table.profile("Cy").state]).toEqual([
      "targets",
      7,
      "fled",
    ]);
  });

  it("refuses a hand sent with the target, which would be revealed early", () => {
    expect(refusalOf(() => stepwise(TRIO).choose({ Ada: attack("Bram", POWER) }))).toMatch('does not ask for "stones"');
  });

  it("shows the stones and asks only those who can disarm, before any damage", () => {
    const table = atTheDisarm();
    expect(table.stepOf("Ada")).toMatchObject({ name: "disarm", owing: ["Ada"], revealed: { Cy: { stones: SPEED } } });
    expect(table.profile("Bram").hp).toBe(10);
    table.choose({ Ada: { disarm: ["Cy"] } });
    expect(table.profile("Bram")).toMatchObject({ hp: 7, disarmed: false });
    expect(table.profile("Cy")).toMatchObject({ hp: 8, disarmed: true });
  });

  it("needs no stones when everyone flees", () => {
    const table = stepwise({ Ada: {}, Bram: {} });
    table.choose({ Ada: { flee: true }, Bram: { flee: true } });
    expect(table.fightOf("Ada").verdict).toEqual({ winner: null });
  });
});

describe("a late choice", () => {
  const chooseAt = (table, step) =>
    refusalOf(() =>
      table.send("seat of Ada", { type: "choose", combatant: "Ada", choice: attack("Bram", POWER), step }),
    );

  it("never counts for the next round", () => {
    const table = fight({ Ada: {}, Bram: {} });
    const { id } = table.stepOf("Ada");
    table.choose(exchange(POWER, POWER));
    expect(chooseAt(table, id)).toMatch(/^stale/);
  });

  it("never counts for the next fight, which starts with no marks", () => {
    const table = fight({ Ada: {}, Bram: {} });
    const { id } = table.stepOf("Ada");
    table.choose({ Bram: attack("Ada", POWER) });
    table.gm("end", { encounter: table.fightOf("Ada").id });
    expect(chooseAt(table, id)).toMatch(/^stale/);
    table.gm("start");
    expect(chooseAt(table, id)).toMatch(/^stale/);
    expect(locked(table)).toEqual([]);
  });

  it("that names no step counts for a fight's very first step and no other", () => {
    const table = fight({ Ada: {}, Bram: {} });
    expect(chooseAt(table, undefined)).toBe("accepted");
    table.choose({ Bram: attack("Ada", POWER) });
    expect(chooseAt(table, undefined)).toMatch(/^stale/);
  });
});

describe("a forced reveal", () => {
  it("keeps the choices made, has a bot make the others, and says so", () => {
    const table = stepwise(TRIO);
    table.choose({ Ada: { flee: true } });
    table.gm("reveal", { step: table.stepOf("Ada").id });
    const named = { target: expect.any(String) };
    expect(table.stepOf("Ada").revealed).toEqual({ Ada: { flee: true }, Bram: named, Cy: named });
    expect(table.lines.at(-1)).toBe("The GM forces the reveal, and a bot chooses for Bram and Cy.");
  });

  it("happens once when it is sent twice", () => {
    const table = fight(TRIO);
    const step = table.stepOf("Ada").id;
    table.gm("reveal", { step });
    expect(refusalOf(() => table.gm("reveal", { step }))).toMatch(/^stale/);
    expect(table.fightOf("Ada").round).toBe(2);
  });
});

describe("bots", () => {
  it("are never waited for", () => {
    const table = stepwise({ Ada: {}, Bot: BOT });
    table.choose({ Ada: { target: "Bot" } });
    table.choose({ Ada: { stones: POWER } });
    expect(table.fightOf("Ada").round).toBe(2);
  });

  it("play one round at each word from the GM, and none by themselves", () => {
    const table = stepwise({ Bot: BOT, Droid: BOT });
    table.edit("Bot", { hp: 9 });
    expect(table.fightOf("Bot").round).toBe(1);
    table.gm("reveal", { step: table.stepOf("Bot").id });
    expect([table.fightOf("Bot").round, table.stepOf("Bot").name]).toEqual([2, "targets"]);
  });

  it("finish the round that the last player left, and then stop", () => {
    const harmless = { ...BOT, weapon: "none" };
    const table = fight({ Ada: {}, Bot: harmless, Droid: harmless });
    table.choose({ Ada: flee(POWER) });
    expect(table.fightOf("Bot")).toMatchObject({ round: 2, verdict: null, left: ["Ada"] });
  });
});

describe("an edit in mid-round", () => {
  it("that leaves every choice possible keeps the marks and the step", () => {
    const table = fight(TRIO);
    table.choose({ Ada: attack("Bram", POWER) });
    const step = table.stepOf("Ada");
    table.edit("Bram", { hp: 4 });
    table.edit("Ada", { pool: { power: 5, skill: 3, speed: 3 } });
    expect(table.stepOf("Ada")).toEqual(step);
  });

  it("that shrinks a pool has its owner choose again, whatever the hand was", () => {
    const table = fight(TRIO);
    table.choose(exchange(POWER, POWER));
    table.edit("Ada", { pool: { power: 3, skill: 3, speed: 2 } });
    expect(locked(table)).toEqual(["Bram"]);
  });

  it("that wakes someone asks them for a target too", () => {
    const table = stepwise(TRIO);
    table.edit("Cy", { hp: 0 });
    table.act(GM, { do: "heal", target: "Cy", amount: 1 });
    expect(table.stepOf("Ada").owing).toEqual(["Ada", "Bram", "Cy"]);
  });

  it("that takes away the rapier closes the disarm step", () => {
    const table = atTheDisarm();
    table.edit("Ada", { weapon: "plain" });
    expect([table.fightOf("Ada").round, table.profile("Bram").hp]).toEqual([2, 7]);
  });

  it("that puts everyone on one side ends the fight", () => {
    const table = fight({ Ada: { side: "Party" }, Bram: {} });
    table.edit("Bram", { side: "Party" });
    expect([table.fightOf("Ada").verdict, table.room.steps]).toEqual([{ winner: "Party" }, {}]);
  });
});

it("the log tells of a target who was removed after being named", () => {
  const table = stepwise(TRIO);
  table.choose(TARGETS);
  table.gm("remove", { combatant: "Ada" });
  expect(table.lines).toContain("Cy targets someone no longer here.");
});

describe.each([
  ["removing", (table, combatant) => table.gm("remove", { combatant })],
  ["knocking out", (table, combatant) => table.edit(combatant, { hp: 0 })],
])("%s someone in mid-round", (_, takeOut) => {
  it.each([
    ["targets", stepwise, { target: "Bram" }],
    ["orders", fight, attack("Bram", POWER)],
  ])("has everyone who could have named them choose their %s again", (_, begin, choice) => {
    const table = begin(TRIO);
    table.choose({ Ada: choice });
    takeOut(table, "Cy");
    expect([locked(table), table.stepOf("Ada").owing]).toEqual([[], ["Ada", "Bram"]]);
  });

  it("completes the stones step when they were the last awaited", () => {
    const table = stepwise(TRIO);
    table.choose(TARGETS);
    table.choose({ Ada: { stones: POWER }, Bram: { stones: SKILL } });
    takeOut(table, "Cy");
    expect([table.fightOf("Ada").round, table.profile("Bram").hp]).toEqual([2, 7]);
  });

  it("lets the round complete when they were a revealed target", () => {
    const table = stepwise(TRIO);
    table.choose(TARGETS);
    takeOut(table, "Bram");
    table.choose({ Ada: { stones: POWER }, Cy: { stones: SKILL } });
    expect([table.fightOf("Ada").round, table.profile("Cy").hp]).toEqual([2, 7]);
  });

  it("resolves the round when no pair is left", () => {
    const table = stepwise(TRIO);
    table.choose(TARGETS);
    takeOut(table, "Ada");
    expect([table.fightOf("Cy").round, table.stepOf("Cy").name]).toEqual([2, "targets"]);
  });

  it("leaves the other disarm to be decided", () => {
    const table = atTheDisarm();
    takeOut(table, "Bram");
    table.choose({ Ada: { disarm: ["Cy"] } });
    expect(table.profile("Cy")).toMatchObject({ hp: 8, disarmed: true });
  });

  it("ends the fight when one side is left", () => {
    const table = fight({ Ada: {}, Bram: {} });
    takeOut(table, "Bram");
    expect(table.lines.at(-1)).toBe("Victory for Ada.");
  });
});
