import { describe, expect, it } from "vitest";
import { pick, seededRandom } from "../rules/dice.ts";
import { randomCommand } from "./testing/monkey.ts";
import { chooseFor, forceRound, readyMade, skirmish, SYSTEMS } from "./testing/systems.ts";
import { applyAs, GM, lobby, MINUTE, refusalOf, Table } from "./testing/table.ts";

const heard = (table) => JSON.stringify([table.view, table.log("player"), table.log("spectator")]);
const shownNames = (table) => Object.values(table.view.characters).map(({ name }) => name);
const hiddenIds = (table) => Object.keys(table.room.characters).filter((id) => table.room.characters[id].hidden);

/** The GM's doings behind the screen, with ids and seeds of their own, as random ones would be. */
function backstage(table) {
  let draws = 0;
  const draw = () => `secret${(draws += 1)}`;
  return (command) =>
    table.change((room, world) => applyAs(room, GM, command, { ...world, newId: draw, newSeed: draw }));
}

describe("a hidden ambusher (row 12)", () => {
  it.each(SYSTEMS)("leaves no trace until it enters, in %s", (system) => {
    const [plain, staged] = [skirmish(system), skirmish(system)];
    const secretly = backstage(staged);
    const { as: _, ...sheet } = readyMade(system, "Foes");
    secretly({ type: "add", sheet: { ...sheet, name: "Orc" }, hidden: true, bot: true, count: 3 });
    const [first, second, third] = hiddenIds(staged);
    secretly({ type: "edit", combatant: first, also: [second], harm: 1 });
    secretly({ type: "assign", combatant: second, to: "gm" });
    secretly({ type: "remove", combatant: first });
    secretly({ type: "undo" });
    if (system !== "feldra") secretly({ type: "act", action: { do: "place", targets: [third], zone: 1 } });
    for (const table of [plain, staged]) {
      table.add("Rat", { ...sheet, name: "Orc", as: {} });
      forceRound(table);
    }
    secretly({ type: "reinforce", combatants: [third], encounter: staged.fightOf("Ada").id });
    for (const table of [plain, staged]) chooseFor(table, "Ada");
    expect(heard(staged)).toBe(heard(plain));

    forceRound(staged);
    expect(
      shownNames(staged)
        .filter((name) => name.startsWith("Orc"))
        .sort(),
    ).toEqual(["Orc", "Orc 2", "Orc 3"]);
    expect(staged.lines).toContain("An ambush! Orc 3 enters the fight.");
    expect(staged.stepOf("Ada").owing).toContain(third);
    expect(hiddenIds(staged)).toHaveLength(2);
  });

  it("changes nothing that the table hears, whatever else goes on", () => {
    for (let seed = 0; seed < 40; seed++) {
      const random = seededRandom(String(seed));
      const [plain, staged] = [new Table(), new Table()];
      const secretly = backstage(staged);
      const own = () => hiddenIds(staged).filter((id) => id.startsWith("secret"));
      for (const table of [plain, staged]) table.join("Sam");
      for (let move = 0; move < 80; move++) {
        const combatant = own().length > 0 ? pick(own(), random) : "nobody";
        const sheet = { name: pick(["Ada", "Orc", "Reds"], random), hp: 1 };
        const secret = pick(
          [
            { type: "add", sheet, hidden: true },
            { type: "edit", combatant, sheet },
            { type: "edit", combatant, harm: 3 },
            { type: "remove", combatant },
            { type: "act", action: { do: "recover", target: combatant } },
          ],
          random,
        );
        if (random(3) === 0) refusalOf(() => secretly(secret));
        const [seat, command] = randomCommand(plain.room, random);
        // These would undo what was secret, and name or show other hidden characters alongside it.
        if (command.type === "undo" || command.hidden !== undefined) continue;
        expect(refusalOf(() => staged.send(seat, command))).toBe(refusalOf(() => plain.send(seat, command)));
        if (random(20) === 0) for (const table of [plain, staged]) table.wait(3 * MINUTE);
      }
      expect(heard(staged)).toBe(heard(plain));
    }
  });

  it("is, to a player who guesses its id, no different from nobody", () => {
    const table = lobby({ Ada: {}, Wolf: { hp: 0, as: { hidden: true } } });
    table.gm("settings", { playersStartFights: true });
    const attempts = (id) =>
      [
        { type: "claim", combatant: id },
        { type: "edit", combatant: id, harm: 1 },
        { type: "remove", combatant: "Ada", also: [id] },
        { type: "assign", combatant: id, to: "bot" },
        { type: "choose", combatant: id, choice: {} },
        { type: "start", combatants: ["Ada", id] },
        { type: "join-offer", offer: "none", combatant: id },
        { type: "act", action: { do: "kill", by: "Ada", target: id } },
      ].map((command) => refusalOf(() => table.send("seat of Ada", command)));
    expect(attempts("Wolf")).toEqual(attempts("Nobody"));
  });

  it("is left out of a start with no list, and shown by one that lists it", () => {
    const table = lobby({ Ada: {}, Bram: {}, Cy: {}, Wolf: { as: { hidden: true } } });
    table.gm("end", { encounter: table.gm("start") });
    expect(shownNames(table)).toEqual(["Ada", "Bram", "Cy"]);
    table.gm("start", { combatants: ["Cy", "Wolf"] });
    expect(table.lines.at(-1)).toBe("Cy and Wolf take the field.");
  });

  it("is not numbered among those who are still hidden", () => {
    const table = lobby({ Ada: {} });
    table.gm("add", { sheet: { name: "Wolf" }, hidden: true, count: 4 });
    table.gm("add", { sheet: { name: "Agent 47" }, hidden: true });
    const [first, second, , fourth, agent] = hiddenIds(table);
    table.gm("edit", { combatant: fourth, also: [agent], hidden: false });
    expect(shownNames(table)).toEqual(["Ada", "Wolf", "Agent 47"]);
    table.gm("edit", { combatant: first, also: [second], hidden: false });
    expect(shownNames(table).sort()).toEqual(["Ada", "Agent 47", "Wolf", "Wolf 2", "Wolf 3"]);
  });

  it("goes back into hiding when the round after which it entered is undone", () => {
    const table = skirmish("feldra");
    table.add("Wolf", { as: { hidden: true } });
    table.gm("reinforce", { combatants: ["Wolf"], encounter: table.fightOf("Ada").id });
    forceRound(table);
    table.gm("undo");
    expect([shownNames(table).includes("Wolf"), table.fightOf("Ada").lurking]).toEqual([false, ["Wolf"]]);
  });

  it("cannot be a player's character, be hidden in a fight, or kill from hiding", () => {
    const table = skirmish("feldra");
    table.add("Wolf", { as: { hidden: true } });
    table.add("Rat", { hp: 0, as: {} });
    expect(refusalOf(() => table.gm("edit", { combatant: "Ada", hidden: true }))).toMatch(/Only an NPC/);
    expect(refusalOf(() => table.gm("edit", { combatant: "Orc", hidden: true }))).toMatch(/is in a fight/);
    expect(refusalOf(() => table.act(GM, { do: "kill", by: "Wolf", target: "Rat" }))).toMatch(/Wolf is hidden/);
  });
});

describe("an NPC's numbers (row 12)", () => {
  it.each(SYSTEMS)("show as a rough word and nothing more, in %s", (system) => {
    const table = skirmish(system);
    table.gm("edit", { combatant: "Orc", veiled: "rough" });
    table.gm("edit", { combatant: "Imp", veiled: true });
    const words = [table.view.characters.Orc.rough];
    while (table.profile("Orc").state === "fighting") {
      expect(table.view.characters.Orc.profile).toEqual({
        ...table.view.characters.Imp.profile,
        ...turnOrderOf(table),
      });
      words.push(table.view.characters.Orc.rough);
      table.gm("edit", { combatant: "Orc", also: ["Imp"], harm: 1 });
    }
    expect([...new Set(words)]).toEqual(["Unhurt", "Hurt", "Bloodied", "Near defeat"]);
    expect(table.view.characters.Imp.rough).toBeUndefined();
    expect(table.lines.filter((line) => line.startsWith("The GM edits")).join()).not.toMatch(/\d/);
  });
});

/** All in which two veiled copies of one sheet may differ. */
function turnOrderOf(table) {
  const fields = Object.entries(table.view.characters.Orc.profile);
  return Object.fromEntries(fields.filter(([field]) => ["place", "clock", "next", "opening"].includes(field)));
}

it("an effect on someone shown cannot last until a hidden one's turn", () => {
  const table = new Table({}, "rings");
  table.add("Ada", readyMade("rings", "Party"));
  table.add("Assassin", readyMade("rings", "Foes", { hidden: true }));
  const effect = { roll: -1, until: "named-turn", turnOf: "Assassin" };
  expect(refusalOf(() => table.act(GM, { do: "effect", target: "Ada", name: "Uneasy", effect }))).toMatch(
    /Assassin is hidden/,
  );
});
