import { expect, it } from "vitest";
import { MOST_ROUNDS } from "./fight-out.ts";
import { RULESETS } from "./registry.ts";
import { simulateScenario, tallyScenario } from "./simulate.ts";
import { roundsAt, shareInWords } from "./tally.ts";

const duel = (system, Ada = {}, Bram = {}, more = {}) => ({
  system,
  combatants: [
    { name: "Ada", ...Ada },
    { name: "Bram", ...Bram },
  ],
  ...more,
});
const [POWER, SKILL] = [{ pool: { power: 3 } }, { pool: { skill: 3 } }];

it.each(RULESETS)("equals share the wins of $name, and the seed decides how", ({ id }) => {
  const [first, again, other] = ["a", "a", "b"].map((seed) => simulateScenario(duel(id, {}, {}, { seed }), 600));
  expect(first.wins.Ada + first.wins.Bram + first.draws).toBe(600);
  expect(first.wins.Ada / (600 - first.draws)).toBeCloseTo(0.5, 0.8);
  expect(again).toEqual(first);
  expect(other).not.toEqual(first);
});

it("a fight with one possible course has that winner and that length, a thousand times unless told", () => {
  expect(simulateScenario(duel("feldra", POWER, SKILL))).toEqual({
    runs: 1000,
    wins: { Ada: 1000, Bram: 0 },
    draws: 0,
    medianRounds: 4,
  });
});

it("a fight that cannot end is a draw at the cap", () => {
  expect(simulateScenario(duel("feldra", POWER, POWER), 3)).toMatchObject({ draws: 3, medianRounds: MOST_ROUNDS });
});

it("tells who drops from who gets away", () => {
  const fatesOf = (temperaments) =>
    tallyScenario(duel("feldra", { weapon: "none" }, {}, { temperaments }), 20).fates.map((one) => [
      one.dropped,
      one.fled,
    ]);
  expect(fatesOf({})).toEqual([
    [20, 0],
    [0, 0],
  ]);
  expect(fatesOf({ Ada: "coward" })[0][1]).toBeGreaterThan(15);
});

it("counts a side called __proto__ like any other", () => {
  const { wins } = simulateScenario(duel("feldra", { ...POWER, side: "__proto__" }, SKILL), 2);
  expect(JSON.stringify(wins)).toBe('{"__proto__":2,"Bram":0}');
});

it.each([
  [duel("feldra"), 0, "The runs: must be at least 1"],
  [duel("feldra"), 1.5, "The runs: must be a whole number"],
  [duel("feldra", { side: "Us" }, { side: "Us" }), 1, "A simulation needs at least two sides."],
  [
    duel("feldra", {}, {}, { temperaments: { Ada: "hero" } }),
    1,
    "Ada's temperament: must be brute, duellist or coward",
  ],
  [duel("feldra", {}, {}, { temperaments: { Cleo: "brute" } }), 1, "Cleo's temperament: nobody has that name."],
])("refuses bad input: %#", (scenario, runs, message) => {
  expect(() => simulateScenario(scenario, runs)).toThrow(message);
});

it("reads lengths by nearest rank, and rounds no share to none or all", () => {
  const tally = { runs: 10, lengths: [undefined, 4, undefined, 1, 5] };
  expect([0.4, 0.5, 0.51].map((share) => roundsAt(tally, share))).toEqual([1, 3, 4]);
  expect([0, 1, 500, 999, 1000].map((count) => shareInWords(count, 1000))).toEqual([
    "0%",
    "<1%",
    "50%",
    ">99%",
    "100%",
  ]);
});
