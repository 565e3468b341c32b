import { describe, expect, it, vi } from "vitest";
import { rulesetFor } from "../../rules/registry.ts";
import { choicesByKey } from "../project.ts";
import { chooseFor, forceRound, readyMade, skirmish, someChoice, SYSTEMS } from "../testing/systems.ts";
import { attack, fight, GM, POWER, refusalOf, SPEED } from "../testing/table.ts";

const awaited = (table) =>
  table.stepOf("Ada").owing.filter((id) => !table.view.locked[id] && table.view.characters[id].playedBy !== "bot");

describe.each(SYSTEMS)("in %s, with a player who never answers (row 8)", (system) => {
  function stuck() {
    const table = skirmish(system);
    chooseFor(table, "Ada", "Orc");
    expect(awaited(table)).toEqual(["Bram"]);
    return table;
  }

  it("the GM can let a bot choose once", () => {
    const table = stuck();
    table.gm("stand-in", { combatant: "Bram", step: table.stepOf("Bram").id });
    expect(table.lines).toContain("At the GM's word, a bot chooses for Bram.");
    expect([table.fightOf("Ada").round, table.room.characters.Bram.playedBy]).toEqual([2, "player"]);
  });

  it("the GM can hand the character to a bot, and its player can take it back", () => {
    const table = stuck();
    table.gm("assign", { combatant: "Bram", to: "bot", temperament: "coward" });
    expect(table.lines).toContain("The GM hands Bram to a bot.");
    expect(table.fightOf("Ada").round).toBe(2);
    table.send("seat of Bram", { type: "assign", combatant: "Bram", to: "player" });
    expect(table.lines.at(-1)).toBe("Bram takes Bram back.");
    expect(table.room.characters.Bram).toMatchObject({ playedBy: "player", seat: "seat of Bram" });
  });

  it("the GM can reassign the character", () => {
    const table = stuck();
    table.gm("assign", { combatant: "Bram", to: "player", seat: "seat of Ada" });
    expect(table.lines.at(-1)).toBe("The GM hands Bram to Ada.");
    const command = {
      type: "choose",
      combatant: "Bram",
      choice: someChoice(table, "Bram"),
      step: table.stepOf("Bram").id,
    };
    expect(refusalOf(() => table.send("seat of Bram", command))).toMatch(/^forbidden/);
    table.send("seat of Ada", command);
    expect(table.fightOf("Ada").round).toBe(2);
  });

  it("the GM can force the reveal", () => {
    const table = stuck();
    forceRound(table);
    expect(table.lines).toContain("The GM forces the reveal, and a bot chooses for Bram.");
  });
});

describe("a bot", () => {
  it.each(SYSTEMS)("plays its temperament, and sees no more than a player in its seat, in %s", (system) => {
    const table = skirmish(system);
    table.gm("edit", { combatant: "Orc", also: ["Imp"], veiled: true });
    table.gm("assign", { combatant: "Imp", to: "bot", temperament: "brute" });
    table.add("Wolf", readyMade(system, "Party", { hidden: true }));
    chooseFor(table, "Ada", "Bram");
    const last = someChoice(table, "Orc");
    const { Orc } = table.view.characters;
    const bot = vi.spyOn(rulesetFor(system), "bot");
    table.choose({ Orc: last });
    const [[scene, id, , temperament]] = bot.mock.calls;
    bot.mockRestore();
    expect([id, temperament, [...scene.combatants.keys()], scene.revealed.size]).toEqual([
      "Imp",
      "brute",
      ["Ada", "Bram", "Orc", "Imp"],
      0,
    ]);
    expect(scene.combatants.get("Orc")).toEqual({ id: "Orc", name: "Orc", side: "Foes", ...Orc.profile });
    expect(JSON.stringify(table.view)).not.toContain("brute");
  });

  it("does not overrule a choice that came in while the GM was asking for it", () => {
    const table = skirmish("feldra");
    chooseFor(table, "Bram");
    expect(refusalOf(() => table.gm("stand-in", { combatant: "Bram", step: table.stepOf("Bram").id }))).toMatch(
      /^stale/,
    );
  });

  it("gives an NPC back to the GM, who is then waited for", () => {
    const table = skirmish("feldra");
    table.gm("assign", { combatant: "Imp", to: "gm" });
    chooseFor(table, "Ada", "Bram", "Orc");
    expect(awaited(table)).toEqual(["Imp"]);
  });
});

describe("a character that changes hands", () => {
  it("loses its locked choice, so that the GM cannot read it by taking over", () => {
    const table = skirmish("feldra");
    chooseFor(table, "Ada");
    table.gm("assign", { combatant: "Ada", to: "gm" });
    expect([choicesByKey(table.room).size, table.view.locked]).toEqual([0, {}]);
    chooseFor(table, "Ada");
    table.gm("undo");
    expect([table.seatOf("Ada"), choicesByKey(table.room).size]).toEqual(["seat of Ada", 0]);
  });

  it("keeps it when a bot steps in for the same seat", () => {
    const table = skirmish("feldra");
    table.choose({ Ada: attack("Orc", POWER) });
    table.send("seat of Ada", { type: "assign", combatant: "Ada", to: "bot" });
    expect([...choicesByKey(table.room)]).toEqual([["Ada's key", { Ada: attack("Orc", POWER) }]]);
  });
});

describe("a choice for a whole group", () => {
  const gang = () => fight({ Ada: {}, Orc: { as: {} }, Imp: { as: {}, pool: { power: 3 } } });
  const order = (table, stones) => ({
    type: "choose",
    combatant: "Orc",
    also: ["Imp"],
    choice: attack("Ada", stones),
    step: table.stepOf("Orc").id,
  });

  it("locks them all in at once", () => {
    const table = gang();
    table.send(GM, order(table, POWER));
    expect(table.view.locked).toEqual({ Orc: true, Imp: true });
  });

  it("locks none in when one of them cannot make it, and names that one", () => {
    const table = gang();
    expect(refusalOf(() => table.send(GM, order(table, SPEED)))).toBe("illegal: For Imp: Imp's pool has no Speed.");
    expect(table.view.locked).toEqual({});
  });
});

it("a stand-in for a player has no temperament", () => {
  const table = skirmish("rings");
  table.gm("assign", { combatant: "Ada", to: "player", temperament: "coward" });
  const bot = vi.spyOn(rulesetFor("rings"), "bot");
  table.gm("stand-in", { combatant: "Ada", step: table.stepOf("Ada").id });
  expect(bot.mock.calls.map(([, id, , temperament]) => [id, temperament])).toEqual([["Ada", undefined]]);
  bot.mockRestore();
});
