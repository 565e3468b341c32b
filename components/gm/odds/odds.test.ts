import { expect, it } from "vitest";
import { see } from "../../../lib/rules/fight.ts";
import { RULESETS } from "../../../lib/rules/registry.ts";
import { readScenario } from "../../../lib/rules/scenario.ts";
import { judgementOf } from "./judgement.ts";
import { matchupOf } from "./matchup.ts";

function questionFor(ruleset, more = {}) {
  const combatants = ruleset.readyMade.map(({ name, sheet }) => ({ ...sheet, name, side: "Foes" }));
  const { fight } = readScenario({ system: ruleset.id, combatants });
  const fighters = [...fight.combatants.values()].map((one) => ({ ...see(ruleset, one, false), playedBy: "gm" }));
  return { fight, question: { system: ruleset.id, options: fight.options, fighters, freeForAll: false, ...more } };
}

it.each(RULESETS)("the GM's view of $name gives back the very fight", (ruleset) => {
  const { fight, question } = questionFor(ruleset);
  expect(matchupOf(question).fight).toEqual(fight);
});

it("a free-for-all has a side for each, and only bots keep their temperament", () => {
  const { question } = questionFor(RULESETS[0], { freeForAll: true });
  Object.assign(question.fighters[0], { playedBy: "bot", temperament: "coward" });
  Object.assign(question.fighters[1], { playedBy: "gm", temperament: "brute" });
  const { fight, temperaments } = matchupOf(question);
  expect([...fight.combatants.values()].map(({ side }) => side)).toEqual(question.fighters.map(({ name }) => name));
  expect([...temperaments.values()].slice(0, 2)).toEqual(["coward", "duellist"]);
});

it.each([
  [52, 48, "An even fight"],
  [35, 65, "An edge for Foes"],
  [80, 20, "Party should win"],
  [2, 98, "A walkover for Foes"],
  [20, 10, "Most likely a draw"],
])("%i wins to %i in a hundred is: %s", (Party, Foes, words) => {
  expect(judgementOf({ runs: 100, wins: new Map(Object.entries({ Party, Foes })), draws: 100 - Party - Foes })).toBe(
    words,
  );
});
