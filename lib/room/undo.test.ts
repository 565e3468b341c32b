import { describe, expect, it } from "vitest";
import { exported, imported } from "./history/testing/campaign.ts";
import { LIMITS } from "./limits.ts";
import { afterTheFight, declareKill, stopKill } from "./testing/aftermath.ts";
import { chooseFor, forceRound, skirmish } from "./testing/systems.ts";
import {
  attack,
  exchange,
  fight,
  flee,
  GM,
  lobby,
  MINUTE,
  POWER,
  refusalOf,
  SECOND,
  SKILL,
  SPEED,
  stepwise,
} from "./testing/table.ts";

const DUO = { Ada: {}, Bram: {} };
const play = ({ room: { characters, encounters } }) => ({ characters, encounters });
const latest = (table) => Object.values(table.gmView.undos).at(-1)?.entry;

describe("undoing a round", () => {
  it("restores the exact state before a knockout, a disarm, an escape and a disarm's end, round by round (row 17)", () => {
    const table = fight({ Ada: { weapon: "skill" }, Bram: {}, Cy: { hp: 2 }, Di: {} });
    const rounds = [
      { ...exchange(SKILL, SPEED, "Bram"), Cy: attack("Ada", SPEED), Di: flee(POWER) },
      exchange(POWER, SKILL),
      { Ada: attack("Bram", POWER), Bram: flee(POWER) },
    ];
    const states = rounds.map((round) => {
      const before = play(table);
      table.choose(round);
      table.wait(MINUTE);
      return before;
    });
    expect(table.fightOf("Ada").verdict).toEqual({ winner: "Ada" });
    for (const round of [3, 2, 1]) {
      table.gm("undo");
      expect(play(table)).toEqual(states[round - 1]);
      expect(table.lines.at(-1)).toBe(`The GM undoes round ${round}.`);
    }
    expect(table.stepOf("Ada").owing).toEqual(["Ada", "Bram", "Cy", "Di"]);
    expect(refusalOf(() => table.gm("undo"))).toBe("illegal: There is nothing to undo.");
  });

  it("reopens it from its first step, with no choices, under a new id and with new dice", () => {
    const table = stepwise(DUO);
    const playRound = () => {
      table.choose({ Ada: { target: "Bram" }, Bram: { target: "Ada" } });
      table.choose({ Ada: { stones: POWER }, Bram: { stones: SKILL } });
      return table.entries.at(-1).seed;
    };
    const seed = playRound();
    table.choose({ Ada: { flee: true } });
    const { id } = table.stepOf("Ada");
    table.gm("undo");
    expect(table.stepOf("Ada")).toEqual({
      id: id + 1,
      name: "targets",
      opening: false,
      owing: ["Ada", "Bram"],
      revealed: {},
      choices: {},
    });
    expect(playRound()).not.toBe(seed);
  });

  it("happens once when two tabs ask together", () => {
    const table = fight(DUO);
    table.choose(exchange(POWER, SKILL));
    table.choose(exchange(POWER, SKILL));
    const entry = latest(table);
    table.gm("undo", { entry });
    expect(refusalOf(() => table.gm("undo", { entry }))).toMatch(/^stale/);
    expect(table.profile("Bram").hp).toBe(7);
  });

  it("must wait for what came after it in the same fight, but not in another", () => {
    const table = fight(DUO);
    table.gm("start", { combatants: [table.add("Cy"), table.add("Di")] });
    table.choose(exchange(POWER, SKILL));
    const entry = latest(table);
    table.edit("Ada", { hp: 1 });
    expect(refusalOf(() => table.gm("undo", { entry }))).toBe("stale: More has happened since. Undo that first.");
    table.gm("undo");
    table.choose({ Cy: attack("Di", POWER), Di: attack("Cy", SKILL) });
    table.choose({ Cy: attack("Di", POWER) });
    table.gm("undo", { entry });
    expect([table.profile("Bram").hp, table.profile("Di").hp, table.view.locked]).toEqual([10, 7, { Cy: true }]);
  });

  it("takes back the kill and the recoveries that followed it", () => {
    const table = fight({ Ada: { hp: 2 }, Bram: { hp: 1 } });
    const before = play(table);
    table.choose(exchange(POWER, SKILL));
    declareKill(table);
    table.wait(10 * MINUTE);
    table.gm("undo");
    expect(play(table)).toEqual(before);
  });

  it("withdraws the fight that was offered after it", () => {
    const table = afterTheFight();
    declareKill(table);
    stopKill(table, "seat of Cy");
    table.gm("undo");
    expect(table.room.offers).toEqual({});
  });

  it("puts reinforcements back on their way", () => {
    const table = fight(DUO);
    table.gm("reinforce", { combatants: [table.add("Cy")], encounter: table.fightOf("Ada").id });
    const before = play(table);
    table.choose(exchange(POWER, SKILL));
    table.gm("undo");
    expect(play(table)).toEqual(before);
  });

  it("keeps the seats, claims and characters that came since", () => {
    const table = fight({ Ada: {}, Bram: { as: { claimable: true } } });
    table.choose(exchange(POWER, SKILL));
    table.send(table.join("Sam"), { type: "claim", combatant: "Bram" });
    table.add("Cy");
    table.gm("undo");
    expect([table.profile("Bram").hp, table.seatOf("Bram"), table.seatOf("Cy")]).toEqual([
      10,
      "seat of Sam",
      "seat of Cy",
    ]);
  });

  it("is no longer possible once one of its fighters has started another fight", () => {
    const table = afterTheFight();
    table.gm("start");
    expect(refusalOf(() => table.gm("undo"))).toBe("illegal: There is nothing to undo.");
  });
});

describe("undoing an edit", () => {
  it.each([
    ["a changed sheet", (table) => table.edit("Bram", { hp: 3, name: "Bran" })],
    ["a knockout that ended the fight", (table) => table.edit("Bram", { hp: 0 })],
    ["a removal that ended the fight", (table) => table.gm("remove", { combatant: "Bram" })],
    ["a healing", (table) => table.act(GM, { do: "heal", target: "Bram", amount: 2 })],
    ["the GM's ending", (table) => table.gm("end", { encounter: table.fightOf("Ada").id })],
    [
      "a call for reinforcements",
      (table) => table.gm("reinforce", { combatants: ["Cy"], encounter: table.fightOf("Ada").id }),
    ],
  ])("restores the exact state before %s, and play goes on", (_, change) => {
    const table = fight({ Ada: {}, Bram: { hp: 6 } });
    table.add("Cy");
    const before = play(table);
    change(table);
    table.gm("undo");
    expect([play(table), table.lines.at(-1)]).toEqual([before, "The GM undoes an edit."]);
    table.choose(exchange(POWER, SKILL));
    expect(table.profile("Bram").hp).toBe(3);
  });

  it("never brings back an ended fight whose reinforcement has joined another", () => {
    const table = fight(DUO);
    const encounter = table.fightOf("Ada").id;
    table.gm("reinforce", { combatants: [table.add("Cy")], encounter });
    table.gm("end", { encounter });
    table.gm("start", { combatants: ["Cy", table.add("Di")] });
    expect(refusalOf(() => table.gm("undo"))).toBe("illegal: There is nothing to undo.");
  });

  it("renames someone who comes back to find their name taken", () => {
    const table = lobby({ Ada: {} });
    table.gm("remove", { combatant: "Ada" });
    table.gm("add", { sheet: { name: "Ada" } });
    table.gm("undo");
    expect(table.room.characters.Ada.name).toBe("Ada 2");
  });

  it("ends a fight in which the new name leaves only one side", () => {
    const table = fight({ Ada: {}, Bram: { side: "Ada 2" } });
    table.gm("remove", { combatant: "Ada" });
    table.gm("add", { sheet: { name: "Ada" } });
    table.gm("undo");
    expect(table.fightOf("Ada").verdict).toEqual({ winner: "Ada 2" });
  });

  it("does not overwrite what a player has written since", () => {
    const table = lobby({ Ada: {} });
    table.edit("Ada", { maxHp: 12 });
    table.send("seat of Ada", { type: "edit", combatant: "Ada", sheet: { maxHp: 20, hp: 20 } });
    expect(refusalOf(() => table.gm("undo"))).toBe("illegal: There is nothing to undo.");
  });

  it("leaves someone else's stopped kill stopped, and the fight on offer", () => {
    const table = afterTheFight();
    declareKill(table);
    table.edit("Cy", { hp: 9 });
    stopKill(table, GM);
    table.gm("undo");
    table.wait(MINUTE);
    expect([table.profile("Bram").state, Object.values(table.room.offers)]).toEqual(["wounded", [["Ada"]]]);
  });

  it("leaves someone else's death as it is", () => {
    const table = afterTheFight();
    table.edit("Cy", { hp: 9 });
    declareKill(table);
    table.wait(MINUTE);
    table.gm("undo");
    expect([table.profile("Bram").state, table.profile("Cy").hp]).toEqual(["dead", 2]);
  });

  it("that had averted a kill gives everyone the whole wait to stop it again", () => {
    const table = afterTheFight();
    declareKill(table);
    table.act(GM, { do: "heal", target: "Bram", amount: 5 });
    table.wait(MINUTE);
    table.gm("undo");
    table.wait(15 * SECOND - 1);
    expect([table.profile("Bram").state, table.lines.at(-1)]).toEqual(["wounded", "Ada declares a kill on Bram."]);
    table.wait(1);
    expect(table.profile("Bram").state).toBe("dead");
  });

  it("that had raised a killer calls the kill off", () => {
    const table = afterTheFight();
    table.edit(table.add("Di", { hp: 0 }), { hp: 5 });
    declareKill(table, "Di");
    table.gm("undo");
    expect(table.profile("Bram").kill).toBeNull();
  });

  it("reaches back only so far", () => {
    const table = lobby({ Ada: { maxHp: 100 } });
    for (let hp = 1; hp <= LIMITS.undos + 5; hp += 1) table.edit("Ada", { hp });
    while (latest(table)) table.gm("undo");
    expect(table.profile("Ada").hp).toBe(5);
  });
});

describe("adding characters", () => {
  const lastEntry = (table) => Object.values(table.room.undos).at(-1).entry;

  it("is undone when it is named, and passed over when it is not", () => {
    const table = skirmish("rings");
    forceRound(table);
    const party = Object.keys(table.room.characters);
    table.gm("add", { sheet: { name: "Bandit" }, count: 12 });
    const entry = lastEntry(table);
    table.gm("undo");
    expect([Object.keys(table.room.characters).length, table.fightOf("Ada").round]).toEqual([party.length + 12, 1]);
    table.gm("undo", { entry });
    expect(Object.keys(table.room.characters)).toEqual(party);
  });

  it("is undone in an empty room without those who came later", () => {
    const table = lobby({});
    table.gm("import", { characters: [{ sheet: { name: "Bandit" } }, { sheet: { name: "Wolf" } }] });
    const entry = lastEntry(table);
    table.add("Ada", {});
    table.gm("undo", { entry });
    expect(Object.keys(table.room.characters)).toEqual(["Ada"]);
  });

  it("stays once a player has taken one of them", () => {
    const table = lobby({ Ada: {} });
    table.gm("add", { sheet: { name: "Spare" }, claimable: true });
    const entry = lastEntry(table);
    table.send("seat of Ada", { type: "claim", combatant: Object.keys(table.room.characters).at(-1) });
    expect(refusalOf(() => table.gm("undo", { entry }))).toMatch(/can no longer be/);
  });
});

describe("history after an undo", () => {
  it("leaves out what went along with it, and the log says that something did", async () => {
    const table = lobby({ Ada: {}, Bram: {} }, {}, "rings");
    table.act(GM, { do: "grant-level-up", target: "Ada" });
    table.gm("edit", { combatant: "Ada", harm: 1 });
    const weapon = { name: "Zweihander", stat: "body", tactic: "melee" };
    table.act("seat of Ada", { do: "level-up", target: "Ada", weapon });
    expect(await exported(table, "player", "markdown")).toContain("Zweihander");
    table.gm("undo");
    expect(table.lines.at(-1)).toBe("The GM undoes an edit and what followed from it.");
    expect(await exported(table, "player", "markdown")).not.toContain("Zweihander");
  });

  it.each([
    ["chosen again", false, (table) => chooseFor(table, "Ada", "Bram", "Orc"), false],
    ["corrected", true, forceRound, true],
    [
      "given up on while being corrected",
      true,
      (table) => {
        table.gm("choose-again", { step: table.stepOf("Ada").id });
        chooseFor(table, "Ada", "Bram", "Orc");
      },
      false,
    ],
  ])("tells of a bot's choice only if it stood, in a round that was %s", async (_, toCorrect, replay, isTold) => {
    const table = skirmish("rings");
    forceRound(table);
    table.gm("undo", { toCorrect });
    replay(table);
    expect(table.fightOf("Ada").round).toBe(2);
    expect((await exported(table, "player", "markdown")).includes("a bot chooses")).toBe(isTold);
  });
});

it.each([
  ["more", ["BODY", "MIND", "SPIRIT", "LUCK"]],
  ["fewer", ["BODY", "MIND"]],
])("one who is brought back fits options that now have %s stats", async (_, names) => {
  const table = lobby({ Ada: {}, Cy: {} }, {}, "rings");
  table.gm("remove", { combatant: "Cy" });
  table.gm("configure", { options: { stats: names.map((name) => ({ name })) } });
  table.gm("undo");
  expect(table.room.characters.Cy.sheet.stats).toEqual(table.room.characters.Ada.sheet.stats);
  expect(Object.keys(imported(await exported(table)).room.characters)).toHaveLength(2);
});
