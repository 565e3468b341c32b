import { describe, expect, it } from "vitest";
import { choicesByKey, gmView } from "./project.ts";
import { attack, exchange, fight, flee, GM, MINUTE, POWER, SKILL, SPEED, stepwise } from "./testing/table.ts";

const logOf = (table, isGm) => table.log(isGm ? "gm" : "player");
const atTheTable = (table) => JSON.stringify([table.view, logOf(table, false)]);

/** Everything that anyone but Ada's player is sent, as text, so that order and length count too. */
function seenByOthers(table) {
  const choices = [...choicesByKey(table.room)].filter(([key]) => key !== "Ada's key");
  return JSON.stringify([atTheTable(table), logOf(table, true), gmView(table.room, "", 0), choices]);
}

describe("a secret choice", () => {
  const SHEETS = { Ada: { weapon: "skill" }, Bram: { weapon: "skill" }, Cy: { as: {} }, Di: {} };
  const TARGETS = { Ada: { target: "Cy" }, Bram: { target: "Di" }, Cy: { target: "Ada" }, Di: { target: "Ada" } };
  const STONES = { Ada: { stones: SKILL }, Bram: { stones: SKILL }, Cy: { stones: SPEED }, Di: { stones: SPEED } };

  it.each([
    ["orders", fight, [], [attack("Cy", POWER, "Cy", "Di"), flee(SKILL)]],
    ["targets", stepwise, [], [{ target: "Cy" }, { flee: true }]],
    ["stones", stepwise, [TARGETS], [{ stones: POWER }, { stones: SKILL }]],
    ["disarm", stepwise, [TARGETS, STONES], [{ disarm: ["Cy", "Di"] }, { disarm: [] }]],
  ])("in the %s step changes nothing that others see, even through the GM's edits", (step, begin, earlier, choices) => {
    const [first, second] = choices.map((choice) => {
      const table = begin(SHEETS);
      for (const revealed of earlier) table.choose(revealed);
      const seen = [];
      for (const meddle of [
        () => table.edit("Di", { hp: 9 }),
        () => {
          table.edit("Ada", { pool: { power: 2, skill: 3, speed: 3 } });
          table.gm("undo");
        },
        () => table.gm("remove", { combatant: "Cy" }),
      ]) {
        table.choose({ Ada: choice });
        seen.push(seenByOthers(table));
        meddle();
        seen.push(seenByOthers(table));
      }
      expect(table.stepOf("Ada").name).toBe(step);
      return seen;
    });
    expect(first).toEqual(second);
  });

  it("is shown to the seat that made it, and as a mark to the rest", () => {
    const table = fight(SHEETS);
    table.choose({ Ada: attack("Cy", POWER), Cy: attack("Ada", SKILL) });
    expect([...choicesByKey(table.room)]).toEqual([
      ["Ada's key", { Ada: attack("Cy", POWER) }],
      ["the GM's key", { Cy: attack("Ada", SKILL) }],
    ]);
    expect(table.view.locked).toEqual({ Ada: true, Cy: true });
  });

  it("stays secret where the round had no use for it", () => {
    const [first, second] = [
      [flee(POWER), attack("Di", POWER, "Di")],
      [flee(SPEED), attack("Di", POWER)],
    ].map(([Ada, Bram]) => {
      const table = fight(SHEETS);
      table.choose({ Ada, Bram, Cy: attack("Di", POWER), Di: attack("Cy", SKILL) });
      return seenByOthers(table);
    });
    expect(first).toBe(second);
  });
});

describe("the table", () => {
  it("is shown no seed, key or watch secret", () => {
    const table = fight({ Ada: {}, Bram: {} });
    table.choose(exchange(POWER, SKILL));
    expect(JSON.stringify([table.room, table.entries])).toMatch(/seed\d.*'s key.*seed\d/);
    expect(atTheTable(table) + JSON.stringify(logOf(table, true))).not.toMatch(/seed|key/i);
  });
});

describe("a veiled NPC", () => {
  function adventure(maxHp, spare) {
    const ogre = { as: { veiled: true }, maxHp, recoveryHp: maxHp - 1, pool: { power: 3, skill: 3, speed: spare } };
    const table = fight({ Ada: { maxHp: 30 }, Ogre: { ...ogre, hitDamage: { power: 2, speed: spare } } });
    const seen = [];
    for (const happen of [
      () => table.choose({ Ada: attack("Ogre", SKILL), Ogre: attack("Ada", POWER) }),
      () => table.choose({ Ada: attack("Ogre", POWER), Ogre: attack("Ada", SKILL) }),
      () => table.edit("Ogre", { hp: maxHp - 20 - spare }),
      () => table.act(GM, { do: "heal", target: "Ogre", amount: spare }),
      () => table.gm("end", { encounter: table.fightOf("Ada").id }),
      () => table.wait(5 * MINUTE),
    ]) {
      happen();
      seen.push(atTheTable(table));
    }
    return { table, seen };
  }

  it("looks the same to the table whatever its numbers are", () => {
    expect(adventure(700, 4).seen).toEqual(adventure(90, 11).seen);
  });

  it("is told in the log by what anyone would see happen", () => {
    expect(adventure(700, 4).table.lines).toEqual(
      expect.arrayContaining([
        "Ogre scores 3 Power hits on Ada: 6 damage.",
        "Ogre takes 3.",
        "The GM edits Ogre.",
        "At the GM's word, Ogre is healed.",
        "Ogre recovers.",
      ]),
    );
  });

  it("keeps nothing from the GM", () => {
    const { table } = adventure(700, 4);
    expect(gmView(table.room, "", 0).backstage).toMatchObject({ Ogre: { profile: { hp: 699, maxHp: 700 } } });
    expect(logOf(table, true).find(({ type }) => type === "edit").changes).toEqual([
      { field: "hp", from: 697, to: 676 },
    ]);
  });

  it.each([
    [true, "numbers hidden"],
    [false, "numbers shown"],
  ])("has no number spelt out by the edit that sets its veil to %s", (veiled, words) => {
    const table = fight({ Ada: {}, Ogre: { as: { veiled: !veiled } } });
    table.gm("edit", { combatant: "Ogre", veiled, sheet: { hp: 4 } });
    expect(table.lines.at(-1)).toBe(`The GM edits Ogre: ${words}.`);
  });
});
