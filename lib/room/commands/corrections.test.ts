import { describe, expect, it } from "vitest";
import { rulesetFor } from "../../rules/registry.ts";
import { undoneIn } from "../entries.ts";
import { chooseFor, forceRound, skirmish, SYSTEMS, vitalityOf } from "../testing/systems.ts";
import { attack, exchange, fight, POWER, refusalOf, SKILL, stepwise } from "../testing/table.ts";

const rounds = (table) => table.entries.filter(({ type }) => type === "round");
const undos = (table) => Object.values(table.gmView.undos);
const stepId = (table) => table.stepOf("Ada").id;

/** The first round that has a blow in it, and who struck. */
function untilABlow(table) {
  for (;;) {
    forceRound(table);
    const blow = rounds(table)
      .at(-1)
      .events.find((event) => (event.type === "strike" && event.damage) || (event.whom && event.amount));
    if (blow) return blow.type === "strike" ? [blow.who, blow.whom] : [blow.whom, blow.who];
  }
}

describe("a round that is undone to be corrected", () => {
  it.each(SYSTEMS)("comes out the same when nothing is changed, in %s", (system) => {
    const table = skirmish(system);
    untilABlow(table);
    const { characters } = table.room;
    table.gm("undo", { toCorrect: true });
    expect(table.lines.at(-1)).toMatch(
      /^The GM undoes round \d+, to correct it\. The orders and dice stay the same\.$/,
    );
    forceRound(table);
    const [first, again] = rounds(table).slice(-2);
    expect([again.events, again.isRerun]).toEqual([first.events, true]);
    expect(table.room.characters).toEqual(characters);
  });

  it.each(SYSTEMS)("takes a modifier, with the same dice, and shows it in the arithmetic, in %s", (system) => {
    const table = skirmish(system);
    const [by, to] = untilABlow(table);
    const firstBlow = () =>
      rulesetFor(system)
        .hurtsIn(rounds(table).at(-1).events)
        .find((hurt) => hurt.by === by && hurt.to === to).amount;
    const dealt = firstBlow();
    table.gm("undo", { toCorrect: true });
    table.gm("modify", { combatant: by, damage: 2, step: stepId(table) });
    expect(table.lines.at(-1)).toBe(`The GM gives ${by} +2 to damage this round.`);
    forceRound(table);
    expect(firstBlow()).toBeGreaterThan(dealt);
    expect(rounds(table).at(-1).seed).toBe(rounds(table).at(-2).seed);
    expect(JSON.stringify(rounds(table).at(-1).events)).toMatch(/"label":"GM","value":2|"modifier":2/);
    expect(table.fightOf("Ada").modifiers).toEqual({});
  });

  it.each(SYSTEMS.slice(1))("turns a hit into a miss with a modifier to rolls, in %s", (system) => {
    const table = skirmish(system);
    untilABlow(table);
    table.gm("undo", { toCorrect: true });
    table.gm("modify", { combatant: "Ada", also: ["Bram", "Orc", "Imp"], roll: -100, step: stepId(table) });
    forceRound(table);
    const { events } = rounds(table).at(-1);
    expect(events.some(({ type }) => type === "attack")).toBe(true);
    expect(events.filter(({ type }) => type === "damage")).toEqual([]);
  });

  it.each(SYSTEMS)("never heals by a modifier that takes damage below nothing, in %s", (system) => {
    const table = skirmish(system);
    const [, to] = untilABlow(table);
    table.gm("undo", { toCorrect: true });
    const before = vitalityOf(table, to);
    table.gm("modify", { combatant: "Ada", also: ["Bram", "Orc", "Imp"], damage: -100, step: stepId(table) });
    forceRound(table);
    expect(vitalityOf(table, to)).toBe(before);
  });

  it("plays the same stones against a corrected sheet, across all three steps", () => {
    const table = stepwise({ Ada: {}, Bram: {} });
    table.choose({ Ada: { target: "Bram" }, Bram: { target: "Ada" } });
    table.choose({ Ada: { stones: POWER }, Bram: { stones: SKILL } });
    table.gm("undo", { toCorrect: true });
    table.edit("Ada", { weapon: "power" });
    table.gm("modify", { combatant: "Ada", damage: -2, step: stepId(table) });
    forceRound(table);
    expect(table.lines).toContain(
      "Ada scores 3 Power hits on Bram: 1 + 1 + 1 + 1 for the broadsword − 2 from the GM = 2 damage.",
    );
    expect([table.profile("Bram").hp, table.stepOf("Ada").name]).toEqual([8, "targets"]);
  });

  it("asks nobody, has no timer, and sends the table neither orders nor seed", () => {
    const table = skirmish("feldra", { stepSeconds: 10 });
    chooseFor(table, "Ada", "Bram", "Orc");
    table.gm("undo", { toCorrect: true });
    expect(table.stepOf("Ada")).toMatchObject({ owing: [], choices: {}, revealed: {} });
    expect(table.stepOf("Ada").timer).toBeUndefined();
    expect(refusalOf(() => table.choose({ Ada: attack("Orc", POWER) }))).toMatch(/nothing to choose/);
    expect(JSON.stringify([table.view, { ...table.gmView, watchToken: "" }])).not.toMatch(/seed|stones/);
  });

  it("can be given up for new choices and new dice, and so can its correction", () => {
    const table = skirmish("rings");
    forceRound(table);
    table.gm("undo", { toCorrect: true });
    forceRound(table);
    table.gm("undo");
    expect(table.stepOf("Ada").owing).toHaveLength(4);
    forceRound(table);
    table.gm("undo", { toCorrect: true });
    table.gm("choose-again", { step: stepId(table) });
    expect(table.lines.at(-1)).toBe("The GM has everyone choose again for round 1, with new dice.");
    forceRound(table);
    expect(new Set(rounds(table).map(({ seed }) => seed)).size).toBe(3);
  });

  it("outlasts an edit that ends the fight and is undone", () => {
    const table = fight({ Ada: {}, Bram: {} });
    table.choose(exchange(POWER, SKILL));
    table.gm("undo", { toCorrect: true });
    table.edit("Bram", { hp: 0 });
    table.gm("undo");
    forceRound(table);
    expect(table.profile("Bram").hp).toBe(7);
  });

  it("must be a round, and Feldra has no rolls to modify", () => {
    const table = fight({ Ada: {}, Bram: {} });
    table.edit("Ada", { hp: 3 });
    expect(refusalOf(() => table.gm("undo", { toCorrect: true }))).toBe("illegal: Only a round can be corrected.");
    expect(refusalOf(() => table.gm("modify", { combatant: "Ada", roll: 1, step: stepId(table) }))).toMatch(
      /has no rolls/,
    );
  });
});

describe("an undo from further back", () => {
  it.each(SYSTEMS)("takes with it what followed in that fight, and logs each, in %s", (system) => {
    const table = skirmish(system);
    const before = table.room.characters;
    forceRound(table);
    table.gm("edit", { combatant: "Ada", harm: 1 });
    forceRound(table);
    const [first, , last] = undos(table);
    table.gm("undo", { entry: first.entry, through: last.entry });
    expect(table.room.characters).toEqual(before);
    expect(table.lines.slice(-3)).toEqual([
      "The GM undoes round 2.",
      "The GM undoes an edit.",
      "The GM undoes round 1.",
    ]);
    expect([table.fightOf("Ada").round, undos(table)]).toEqual([1, []]);
  });

  it("is refused when more has happened than the GM knew of", () => {
    const table = skirmish("feldra");
    forceRound(table);
    const [{ entry }] = undos(table);
    forceRound(table);
    expect(refusalOf(() => table.gm("undo", { entry, through: entry }))).toMatch(/^stale: More has happened/);
  });

  it("strikes out the end of the fight along with the round that ended it", () => {
    const table = fight({ Ada: {}, Bram: { hp: 1 } });
    table.choose(exchange(POWER, SKILL));
    table.gm("undo");
    const undone = undoneIn(table.log());
    expect(table.entries.filter(({ n }) => undone.has(n)).map(({ type }) => type)).toEqual(["round", "end"]);
  });
});
