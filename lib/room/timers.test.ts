import { describe, expect, it } from "vitest";
import { nextDeadline } from "./clocks.ts";
import { choicesByKey } from "./project.ts";
import { chooseFor, forceRound, skirmish, SYSTEMS } from "./testing/systems.ts";
import { attack, fight, lobby, MINUTE, POWER, refusalOf, SECOND } from "./testing/table.ts";

const timed = (system = "feldra", more = {}) => skirmish(system, { stepSeconds: 30, ...more });
const timerOf = (table) => table.view.steps[table.fightOf("Ada").id].timer;
const pause = (table, paused) => table.gm("pause", { paused, encounter: table.fightOf("Ada").id });

describe("a step timer", () => {
  it.each(SYSTEMS)("lets a bot choose at the deadline for whoever has not, and says so, in %s", (system) => {
    const table = timed(system);
    chooseFor(table, "Ada", "Orc");
    const own = table.stepOf("Ada").choices.Ada;
    table.wait(30 * SECOND - 1);
    expect(table.fightOf("Ada").round).toBe(1);
    table.wait(1);
    expect(table.lines).toContain("Time is up, and a bot chooses for Bram.");
    expect(table.entries.find(({ type }) => type === "round").orders.Ada).toEqual(own);
    expect(timerOf(table)).toEqual({ endsAt: table.now + 40 * SECOND });
  });

  it("is off unless the GM sets one, and starts afresh when changed", () => {
    const table = skirmish("feldra");
    expect(timerOf(table)).toBeUndefined();
    table.wait(MINUTE);
    table.gm("settings", { stepSeconds: 10 });
    expect(timerOf(table)).toEqual({ endsAt: 70 * SECOND });
    table.gm("settings", { stepSeconds: null });
    expect([timerOf(table), nextDeadline(table.room, table.world)]).toEqual([undefined, Infinity]);
  });

  it("keeps its time while paused, and stays paused in the next step", () => {
    const table = timed();
    table.wait(10 * SECOND);
    pause(table, true);
    table.wait(10 * MINUTE);
    expect(timerOf(table)).toEqual({ left: 20 * SECOND });
    chooseFor(table, "Ada", "Bram", "Orc");
    expect(timerOf(table)).toEqual({ left: 40 * SECOND });
    pause(table, false);
    expect(timerOf(table)).toEqual({ endsAt: table.now + 40 * SECOND });
  });

  it("stops from the moment when nobody is connected, however late that is noticed", () => {
    const table = timed();
    table.emptySince = 12 * SECOND;
    table.wait(60 * MINUTE);
    expect([table.fightOf("Ada").round, timerOf(table)]).toEqual([1, { left: 18 * SECOND }]);
    table.emptySince = null;
    table.wait(0);
    expect(timerOf(table)).toEqual({ endsAt: table.now + 18 * SECOND });
  });

  it("gives up after three rounds in which no person chose, until one does", () => {
    const table = fight({ Ada: { maxHp: 99 }, Bram: { maxHp: 99 } });
    table.gm("settings", { stepSeconds: 5 });
    for (let waited = 0; waited < 20; waited++) table.wait(MINUTE);
    expect([table.fightOf("Ada").round, table.stepOf("Ada").pause]).toEqual([4, "idle"]);
    table.choose({ Ada: attack("Bram", POWER) });
    table.wait(MINUTE);
    expect(table.fightOf("Ada").round).toBe(5);
  });

  it("does not run among bots alone", () => {
    const table = timed();
    table.gm("assign", { combatant: "Ada", also: ["Bram", "Orc"], to: "bot" });
    table.wait(10 * MINUTE);
    expect([table.fightOf("Ada").round, timerOf(table)]).toEqual([1, undefined]);
  });

  it("gives the whole time again to those whose choice an edit has voided", () => {
    const table = timed();
    chooseFor(table, "Ada");
    table.wait(29 * SECOND);
    table.gm("remove", { combatant: "Imp" });
    expect(timerOf(table)).toEqual({ endsAt: table.now + 30 * SECOND });
  });

  it.each(SYSTEMS)(
    "carries over into no other fight, nor does a choice, a mark or a modifier, in %s (row 9)",
    (system) => {
      const table = timed(system);
      const [first, step] = [table.fightOf("Ada").id, table.stepOf("Ada").id];
      chooseFor(table, "Ada");
      const late = table.stepOf("Ada").choices.Ada;
      table.gm("modify", { combatant: "Ada", damage: 5, step });
      table.wait(25 * SECOND);
      pause(table, true);
      table.gm("end", { encounter: first });
      expect(nextDeadline(table.room, table.world)).toBeGreaterThan(MINUTE);
      table.gm("start");
      expect(table.view.locked).toEqual({});
      expect(choicesByKey(table.room).size).toBe(0);
      expect(table.fightOf("Ada").modifiers).toEqual({});
      expect(timerOf(table)).toEqual({ endsAt: 55 * SECOND });
      const command = { type: "choose", combatant: "Ada", choice: late, step };
      expect(refusalOf(() => table.send("seat of Ada", command))).toMatch(/^stale/);
    },
  );
});

describe("a held reveal", () => {
  it.each(SYSTEMS)("waits for the GM with every choice in, in %s", (system) => {
    const table = skirmish(system, { holdReveal: true });
    chooseFor(table, "Ada", "Bram", "Orc");
    expect(table.fightOf("Ada").lastRound).toBeNull();
    forceRound(table);
    expect(table.entries.map(({ type }) => type).slice(0, 3)).toEqual(["settings", "start", "round"]);
  });

  it("waits past the deadline too, and shows nobody what the bot chose", () => {
    const table = timed("feldra", { holdReveal: true });
    table.wait(MINUTE);
    expect([Object.keys(table.view.locked), timerOf(table)]).toEqual([["Ada", "Bram", "Orc"], undefined]);
    expect(choicesByKey(table.room).size).toBe(0);
    expect(table.fightOf("Ada").lastRound).toBeNull();
  });

  it("goes ahead when the GM stops holding", () => {
    const table = skirmish("feldra", { holdReveal: true });
    chooseFor(table, "Ada", "Bram", "Orc");
    table.gm("settings", { holdReveal: false });
    expect(table.fightOf("Ada").round).toBe(2);
  });
});

it.each([
  ["an undo", (table) => table.gm("undo")],
  ["a change of the timer's length", (table) => table.gm("settings", { stepSeconds: 20 })],
])("the GM's pause outlasts %s", (_, change) => {
  const table = skirmish("rings", { stepSeconds: 10 });
  forceRound(table);
  table.gm("pause", { paused: true, encounter: table.fightOf("Ada").id });
  change(table);
  const told = table.entries.length;
  table.wait(MINUTE);
  expect(table.entries).toHaveLength(told);
});

describe("a player who hands their character to a bot", () => {
  const handTo = (table, to) => table.send("seat of Ada", { type: "assign", combatant: "Ada", to });

  it("does not wind the timer back by taking it again", () => {
    const table = lobby({ Ada: {}, Imp: { as: { bot: true } } });
    table.gm("settings", { stepSeconds: 10 });
    table.gm("start");
    table.wait(9 * SECOND);
    handTo(table, "bot");
    handTo(table, "player");
    expect(table.stepOf("Ada").timer).toEqual({ endsAt: table.now + SECOND });
  });

  it("does not get round a held reveal", () => {
    const table = lobby({ Ada: {}, Imp: { as: { bot: true } } }, { pace: "stepwise" });
    table.gm("settings", { holdReveal: true });
    table.gm("start");
    while (table.stepOf("Ada").name !== "stones") table.gm("reveal", { step: table.stepOf("Ada").id });
    const { id } = table.stepOf("Ada");
    handTo(table, "bot");
    expect(table.stepOf("Ada").id).toBe(id);
  });
});
