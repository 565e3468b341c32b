import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { pick, seededDice, seededRandom } from "../dice.ts";
import { byId, see, stepAfter, withChange, withChoices } from "../fight.ts";
import { Refusal } from "../refusal.ts";
import { resolveScenario } from "../scenario.ts";
import { HOUSE } from "./house.ts";
import { TEMPERAMENTS } from "../temperament.ts";
import { feldra } from "./index.ts";
import cases from "./testing/cases.json";
import { ALL_HANDS, expectedOutcome, WEAPONS } from "./testing/oracle.ts";
import { PACES, play } from "./testing/play.ts";

function fightOf(fighters, pace = "stepwise") {
  const combatants = fighters.map(({ name, side = name, hp, weapon, pool, hitDamage, disarmed = false }) => {
    const sheet = feldra.schemas.sheet(HOUSE).parse({ hp, weapon, pool, hitDamage });
    return { id: name, name, side, sheet, status: { ...feldra.freshStatus(sheet), disarmed } };
  });
  return { options: feldra.schemas.options.parse({ pace }), round: 1, combatants: byId(combatants) };
}

describe("the worked cases", () => {
  it.each(cases.filter((one) => one.expect))("$about", ({ scenario, expect: outcome }) => {
    expect(resolveScenario(scenario).combatants).toMatchObject(outcome);
  });

  it.each(cases.filter((one) => one.refused))("$about", ({ scenario }) => {
    expect(() => resolveScenario(scenario)).toThrow(Refusal);
  });
});

describe("all 100 pairs of hands", () => {
  const hands = ALL_HANDS.flatMap((mine) => ALL_HANDS.map((theirs) => [mine, theirs]));
  const stances = (enemy) =>
    [{ target: enemy }, { flee: true }].flatMap((intent) =>
      [[], [enemy]].flatMap((disarm) => [false, true].map((disarmed) => ({ ...intent, disarm, disarmed }))),
    );

  it.each(WEAPONS.flatMap((mine) => WEAPONS.map((theirs) => [mine, theirs])))(
    "agree with the oracle for %s against %s, whoever flees, is disarmed or asks to disarm",
    (adaWeapon, bramWeapon) => {
      const wrong = [];
      let checked = 0;
      for (const adaStance of stances("Bram")) {
        for (const bramStance of stances("Ada")) {
          const ada = { name: "Ada", hp: 10, weapon: adaWeapon, ...adaStance };
          const bram = { name: "Bram", hp: 10, weapon: bramWeapon, ...bramStance };
          const fight = fightOf([ada, bram]);
          for (const [mine, theirs] of hands) {
            const fighters = [
              { ...ada, stones: mine },
              { ...bram, stones: theirs },
            ];
            const orders = new Map(fighters.map((one) => [one.name, one]));
            const after = withChange(fight, feldra.resolve(fight, orders, seededDice("")));
            for (const [name, expected] of Object.entries(expectedOutcome(fighters))) {
              const { hp, state, disarmed } = feldra.profile(after.combatants.get(name), false);
              if (hp !== expected.hp || state !== expected.state || disarmed !== expected.disarmed)
                wrong.push(fighters);
            }
            checked += 1;
          }
        }
      }
      expect(wrong.slice(0, 1)).toEqual([]);
      expect(checked).toBe(100 * 64);
    },
  );
});

describe("a melee", () => {
  const RUNS = { seed: 1, numRuns: 200 };
  const amount = fc.nat(3);
  const melees = fc.integer({ min: 2, max: 7 }).chain((size) => {
    const names = Array.from({ length: size }, (_, index) => `Fighter ${index + 1}`);
    const fighter = (name) => {
      const others = names.filter((other) => other !== name);
      return fc
        .record({
          hp: fc.integer({ min: 1, max: 10 }),
          weapon: fc.constantFrom(...WEAPONS),
          hitDamage: fc.record({ power: amount, skill: amount, speed: amount }),
          target: fc.option(fc.constantFrom(...others), { nil: undefined, freq: 4 }),
          stones: fc.constantFrom(...ALL_HANDS).chain((hand) => fc.shuffledSubarray(hand, { minLength: 3 })),
          disarm: fc.subarray(others),
        })
        .map((one) => ({ ...one, name, flee: one.target === undefined }));
    };
    return fc.tuple(...names.map(fighter));
  });

  function fought(fighters, pace?) {
    const byName = (part) => Object.fromEntries(fighters.map((one) => [one.name, part(one)]));
    const sheets = byName(({ hp, weapon, hitDamage }) => ({ hp, weapon, hitDamage }));
    return play(sheets, [byName(({ target, flee, stones, disarm }) => ({ target, flee, stones, disarm }))], pace);
  }

  it("ends as the oracle says", () => {
    fc.assert(
      fc.property(melees, (fighters) => {
        expect(fought(fighters).combatants).toEqual(expectedOutcome(fighters));
      }),
      RUNS,
    );
  });

  it("does not depend on the roster's order", () => {
    const shuffled = melees.chain((all) =>
      fc.tuple(fc.constant(all), fc.shuffledSubarray(all, { minLength: all.length })),
    );
    fc.assert(
      fc.property(shuffled, ([fighters, reordered]) => {
        const [first, second] = [fought(fighters), fought(reordered)];
        expect({ ...second, log: second.log.toSorted() }).toEqual({ ...first, log: first.log.toSorted() });
      }),
      RUNS,
    );
  });

  it("has the same outcome and log at both paces", () => {
    fc.assert(
      fc.property(melees, (fighters) => {
        expect(fought(fighters, "quick")).toEqual(fought(fighters, "stepwise"));
      }),
      RUNS,
    );
  });

  it("gets only legal choices from the bot, which never names an ally", () => {
    const pool = fc
      .record({ power: amount, skill: amount, speed: amount })
      .filter(({ power, skill, speed }) => power + skill + speed >= 3);
    const sheet = fc.record({ pool, weapon: fc.constantFrom(...WEAPONS), hp: fc.integer({ min: 1, max: 4 }) });
    const stepsSeen = new Set();
    const rosters = fc.array(sheet, { minLength: 2, maxLength: 6 });
    fc.assert(
      fc.property(rosters, fc.constantFrom(...PACES), fc.string(), (sheets, pace, seed) => {
        const random = seededRandom(seed);
        const fighters = sheets.map((one, index) => ({ ...one, name: `Bot ${index}`, side: `Side ${index % 2}` }));
        let fight = fightOf(fighters, pace);
        for (let round = 0; round < 4 && !feldra.verdict(fight); round += 1) {
          const combatants = byId([...fight.combatants.values()].map((one) => see(feldra, one, false)));
          let scene = { ...fight, combatants, step: feldra.steps(fight.options)[0], revealed: new Map() };
          for (let open = { step: scene.step, owing: feldra.owing(scene) }; open; open = stepAfter(feldra, scene)) {
            scene = { ...scene, step: open.step };
            stepsSeen.add(open.step);
            const choices = new Map(
              open.owing.map((id) => [id, feldra.bot(scene, id, random, pick(TEMPERAMENTS, random))]),
            );
            for (const [id, choice] of choices) {
              expect(feldra.whyIllegal(scene, id, choice)).toBeNull();
              expect(combatants.get(choice.target)?.side).not.toBe(combatants.get(id).side);
            }
            scene = { ...scene, revealed: withChoices(scene.revealed, choices) };
          }
          fight = withChange(fight, feldra.resolve(fight, scene.revealed, seededDice(seed)));
        }
      }),
      RUNS,
    );
    expect(stepsSeen).toEqual(new Set(["targets", "stones", "disarm", "orders"]));
  });
});
