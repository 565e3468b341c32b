import { describe, expect, test } from "vitest";
import { rulesetFor } from "../../rules/registry.ts";
import { skirmish, SYSTEMS, vitalityOf } from "../testing/systems.ts";
import { attack, fight, lobby, POWER, SKILL } from "../testing/table.ts";
import { listFights } from "./chronicle.ts";
import { chronicleOf, playRounds, roundOf, summaryOf } from "./testing/campaign.ts";

/** Three Power against three Skill: the first deals 3, and takes none. */
const strike = (table, one = "Ada", other = "Bram") =>
  table.choose({ [one]: attack(other, POWER), [other]: attack(one, SKILL) });
const tallies = ({ combatants }) =>
  combatants.map(({ name, readings, dealt, taken }) => [name, readings, dealt, taken]);
const kinds = ({ entries }) => entries.map(({ type }) => type);
const HARDY = { maxHp: 100 };

describe.each(SYSTEMS)("in %s", (system) => {
  test("a summary charts what the sheets said after each round, and a replay has what the table saw", async () => {
    const table = skirmish(system);
    const ids = ["Ada", "Bram", "Orc", "Imp"];
    const [readings, profiles] = [ids.map((id) => [vitalityOf(table, id)]), []];
    while (table.stepOf("Ada") && profiles.length < 30) {
      playRounds(table, 1);
      ids.forEach((id, index) => readings[index].push(vitalityOf(table, id)));
      profiles.push(table.profile("Orc"));
    }
    const { combatants, rounds } = await summaryOf(table, "spectator");
    expect(rounds).toBe(profiles.length);
    expect(combatants.map((one) => one.readings)).toEqual(readings);

    const played = table.log().filter(({ type }) => type === "round");
    const hurts = played.flatMap(({ events }) => rulesetFor(system).hurtsIn(events));
    const total = (role, id) => hurts.reduce((sum, hurt) => sum + (hurt[role] === id ? hurt.amount : 0), 0);
    expect(hurts.length).toBeGreaterThan(0);
    expect(combatants.map(({ dealt, taken }) => [dealt, taken])).toEqual(
      ids.map((id) => [total("by", id), total("to", id)]),
    );
    const first = await roundOf(table, 1, "player");
    expect(first.entries.find(({ type }) => type === "round")).toEqual(played[0]);
    expect(first.figures.Orc.profile).toEqual(profiles[0]);
  });
});

test("fights side by side are kept apart, and listed newest first", async () => {
  const table = lobby({ Ada: HARDY, Bram: HARDY, Cleo: HARDY, Dov: { maxHp: 3 } });
  table.gm("start", { combatants: ["Ada", "Bram"] });
  table.gm("start", { combatants: ["Cleo", "Dov"] });
  strike(table);
  strike(table, "Cleo", "Dov");
  strike(table);
  expect(listFights(chronicleOf(table)).fights).toMatchObject([
    { number: 2, names: ["Cleo", "Dov"], rounds: 1, verdict: { winner: "Cleo" } },
    { number: 1, names: ["Ada", "Bram"], rounds: 2, verdict: null },
  ]);
  expect(tallies(await summaryOf(table))).toEqual([
    ["Ada", [100, 100, 100], 6, 0],
    ["Bram", [100, 97, 94], 0, 6],
  ]);
  expect(kinds(await roundOf(table, 2))).toEqual(["round"]);
  expect(kinds(await roundOf(table, 1, "gm", 2))).toEqual(["start", "round", "end"]);
});

test("an undone round, and the end that it brought, are in neither the replay nor the sums", async () => {
  const table = fight({ Ada: HARDY, Bram: { maxHp: 6 } });
  strike(table);
  strike(table);
  table.gm("undo");
  const summary = await summaryOf(table);
  expect(summary).toMatchObject({ rounds: 1, verdict: null });
  expect(tallies(summary)[1]).toEqual(["Bram", [6, 3], 0, 3]);
  await expect(roundOf(table, 2)).rejects.toThrow("Fight 1 has no round 2 to replay.");
});

test("a healing in mid-fight is told with the next round, and an edit that ends the fight is charted", async () => {
  const table = fight({ Ada: HARDY, Bram: HARDY });
  strike(table);
  table.act("gm", { do: "heal", target: "Bram", amount: 2 });
  strike(table);
  table.edit("Bram", { hp: 0 });
  expect(kinds(await roundOf(table, 2))).toEqual(["aftermath", "round", "edit", "end"]);
  const summary = await summaryOf(table);
  expect(summary.moments).toEqual([0, 1, 2, "end"]);
  expect(tallies(summary)).toEqual([
    ["Ada", [100, 100, 100, 100], 6, 0],
    ["Bram", [100, 97, 96, 0], 0, 6],
  ]);
});

test("an ambusher's line begins when it enters, and a rough one has words for numbers", async () => {
  const table = lobby({ Ada: HARDY, Bram: { maxHp: 7, as: { veiled: "rough" } }, Wolf: { as: { hidden: true } } });
  table.gm("start");
  table.gm("reinforce", { combatants: ["Wolf"], encounter: table.fightOf("Ada").id });
  strike(table);
  const { combatants } = await summaryOf(table, "player");
  expect(combatants.slice(1)).toMatchObject([
    { name: "Bram", max: null, readings: ["Unhurt", "Hurt"] },
    { name: "Wolf", max: 10, readings: [null, 10] },
  ]);
  expect((await summaryOf(table)).combatants[1]).toMatchObject({ max: 7, readings: [7, 4] });
});

test("a long fight is charted at even steps up to its last round, and summed whole", async () => {
  const table = fight({ Ada: HARDY, Bram: HARDY });
  for (let round = 0; round < 7; round++) strike(table);
  const summary = await summaryOf(table, "gm", 1, 3);
  expect(summary.moments).toEqual([0, 3, 6, 7]);
  expect(tallies(summary)[1]).toEqual(["Bram", [100, 91, 82, 79], 0, 21]);
});

test("the list comes in pages, and a fight that gets an old one's id is a fight of its own", () => {
  const table = lobby({ Ada: {}, Bram: {} });
  for (let count = 0; count < 32; count++) table.gm("end", { encounter: table.gm("start") });
  const entries = table.entries.map((entry) => ({ ...entry, encounter: "same" }));
  const chronicle = chronicleOf({ room: table.room, entries });
  expect(listFights(chronicle)).toMatchObject({ hasEarlier: true, fights: { length: 30 } });
  expect(listFights(chronicle, 3)).toMatchObject({ hasEarlier: false, fights: [{ number: 2 }, { number: 1 }] });
});
