import { describe, expect, test } from "vitest";
import { seededDice, seededRandom } from "../dice.ts";
import { withChange } from "../fight.ts";
import { rulesetFor } from "../registry.ts";
import { Skirmish } from "./testing/skirmish.ts";

describe.each(["dodge-block", "rings", "wheel"])("in %s, a round that is too long to tell", (system) => {
  const ruleset = rulesetFor(system);
  const sheets = Array.from({ length: 24 }, (_, place) => [`Imp ${place}`, { side: `${place % 2}` }]);
  const skirmish = new Skirmish(ruleset, Object.fromEntries(sheets), { zones: false });
  const entrance = ruleset.enter(skirmish.fight, [...skirmish.fight.combatants.keys()], seededDice("entrance"));
  skirmish.fight = withChange(skirmish.fight, entrance);
  const [scene, random] = [skirmish.scene(), seededRandom("orders")];
  const orders = new Map(ruleset.owing(scene).map((id) => [id, ruleset.bot(scene, id, random)]));
  const [whole, short] = [undefined, 5000].map((mostBytes) =>
    ruleset.resolve({ ...skirmish.fight, mostBytes }, orders, seededDice("dice")),
  );

  test("ends as it would have", () => {
    expect(short.changed).toEqual(whole.changed);
  });

  test("tells its first turns whole, and counts the others", () => {
    const cut = short.events.findIndex(({ type }) => type === "untold");
    expect(short.events.slice(0, cut)).toEqual(whole.events.slice(0, cut));
    const rest = whole.events.slice(cut);
    expect([rest[0].type, rest.filter(({ type }) => type === "turn").length]).toEqual([
      "turn",
      short.events[cut].turns,
    ]);
    expect(ruleset.narrate(short.events.slice(cut, cut + 2), (id) => id).join(" ")).toMatch(
      /^The round is too long to tell in full\. Its last \d+ turns came to this: Imp \d+ deals \d+ damage and takes \d+\.$/,
    );
  });

  test("has the same sums of damage", () => {
    const sums = ({ events }) => {
      const all = {};
      for (const { by, to, amount } of ruleset.hurtsIn(events).filter((hurt) => hurt.amount > 0))
        for (const key of [by && `by ${by}`, to && `to ${to}`].filter(Boolean)) all[key] = (all[key] ?? 0) + amount;
      return all;
    };
    expect(sums(short)).toEqual(sums(whole));
  });
});
