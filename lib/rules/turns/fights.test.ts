import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { pick, seededDice, seededRandom } from "../dice.ts";
import { dodgeBlock } from "../dodge-block/index.ts";
import { SRD_SPELLS, SRD_WEAPONS } from "../dodge-block/srd.ts";
import dodgeBlockCases from "../dodge-block/testing/cases.json";
import { withChange } from "../fight.ts";
import { Refusal } from "../refusal.ts";
import { rings } from "../rings/index.ts";
import { ACTION_KINDS, DURATIONS } from "../rings/labels.ts";
import ringsCases from "../rings/testing/cases.json";
import { resolveScenario } from "../scenario.ts";
import { TEMPERAMENTS } from "../temperament.ts";
import { WEAPONS } from "../wheel/armory.ts";
import { wheel } from "../wheel/index.ts";
import { TRAITS } from "../wheel/terms.ts";
import wheelCases from "../wheel/testing/cases.json";
import { slotsFor } from "../wheel/testing/play.ts";
import { randomPlayer } from "./testing/random-player.ts";
import { Skirmish } from "./testing/skirmish.ts";

const between = (min, max) => fc.integer({ min, max });
const someOf = (model) => fc.record(model, { requiredKeys: [] });
const named = (prefix, item) =>
  fc.array(item, { maxLength: 3 }).map((items) => items.map((one, index) => ({ ...one, name: `${prefix} ${index}` })));
const anywhere = { side: fc.constantFrom("Reds", "Blues"), zone: between(1, 5) };
const dice = fc.constantFrom("1d6", "2d4-3", "3", "0", "d12+2");
const stat = fc.constantFrom("body", "mind", "spirit");
const arms = fc.record({ stat, tactic: fc.constantFrom("melee", "ranged"), damage: dice });
const changes = { roll: between(-3, 3), defense: between(-3, 3), actions: between(-4, 2), stat };
const power = fc.record({
  effect: fc.record({ ...changes, until: fc.constantFrom(...DURATIONS) }, { requiredKeys: ["until"] }),
});

const SYSTEMS = [
  {
    ruleset: dodgeBlock,
    cases: dodgeBlockCases,
    pools: { health: "maxHealth", stamina: "maxStamina", will: "maxWill" },
    sheet: someOf({
      ...anywhere,
      strength: between(-2, 6),
      quickness: between(-2, 6),
      shield: between(0, 3),
      health: between(0, 6),
      stamina: between(0, 3),
      weapons: fc.subarray(
        SRD_WEAPONS.map(({ id }) => id),
        { maxLength: 3 },
      ),
      spells: fc.subarray([...SRD_SPELLS.map(({ id }) => id), { name: "Hold", save: "WIS", area: "cone" }], {
        maxLength: 3,
      }),
    }),
  },
  {
    ruleset: rings,
    cases: ringsCases,
    pools: { hp: "maxHp" },
    sheet: someOf({
      ...anywhere,
      hp: between(0, 20),
      actions: between(0, 4),
      can: fc.subarray([...ACTION_KINDS]),
      weapons: named("Set", arms),
      rings: named("Ring", fc.oneof(arms, power)),
      wonderworks: named("Work", power),
    }),
  },
  {
    ruleset: wheel,
    cases: wheelCases,
    pools: { life: "maxLife" },
    openingFaces: slotsFor,
    canDraw: true,
    holds(one, { round, combatants }, isOver) {
      expect(Math.min(one.pap, one.map, one.armorHealth, one.shieldHealth, 4 - one.fatigue)).toBeGreaterThanOrEqual(0);
      expect(one.state === "fighting").toBe(one.life > 0);
      if (one.next && !isOver) expect(one.next.round).toBeGreaterThanOrEqual(round);
      expect(one.conditions.includes("held")).toBe(one.heldBy.length > 0);
      expect(one.conditions.includes("swallowed")).toBe(one.swallowedBy !== null);
      for (const id of [...one.heldBy, one.swallowedBy ?? []].flat()) expect(combatants.get(id).state).toBe("fighting");
    },
    sheet: someOf({
      ...anywhere,
      kind: fc.constantFrom("character", "unit"),
      attack: between(0, 15),
      health: between(0, 8),
      life: between(0, 12),
      fatigue: between(0, 4),
      traits: fc.subarray([...TRAITS]),
      weapons: fc.subarray(Object.values(WEAPONS), { maxLength: 2 }),
      armor: someOf({ slash: between(0, 6), bludgeon: between(0, 6), health: between(0, 3) }),
      shield: someOf({ protection: between(0, 4), health: between(0, 3) }),
      powers: named("Power", fc.oneof(fc.record({ map: between(0, 9), damage: dice }), fc.record({ heal: dice }))),
    }),
  },
];

describe.each(SYSTEMS)("$ruleset.name", (system) => {
  const { ruleset, cases, pools, sheet, openingFaces, holds, canDraw } = system;
  const begin = (sheets, options = {}) => new Skirmish(ruleset, sheets, options, openingFaces?.(sheets));

  // Random players reach the rare rules that no sensible bot would.
  const players = [
    randomPlayer(ruleset),
    randomPlayer(ruleset, { earnest: true }),
    (scene, id, random) => ruleset.bot(scene, id, random, pick(TEMPERAMENTS, random)),
  ];

  function playOut(skirmish, seed, rounds, choose, afterRound = (_events) => {}) {
    const random = seededRandom(seed);
    const log = [];
    for (let round = 0; round < rounds && !skirmish.verdict; round++) {
      const scene = skirmish.scene();
      const orders = Object.fromEntries(ruleset.owing(scene).map((id) => [id, choose(scene, id, random)]));
      const change = ruleset.resolve(skirmish.fight, skirmish.read(orders), seededDice(`${seed} ${round}`));
      skirmish.fight = { ...withChange(skirmish.fight, change), round: skirmish.fight.round + 1 };
      log.push(...ruleset.narrate(change.events, (id) => id));
      afterRound(change.events);
    }
    return log;
  }

  const fights = fc.record({
    sheets: fc.array(sheet, { minLength: 2, maxLength: 5 }),
    zones: fc.boolean(),
    seed: fc.string(),
    choose: fc.constantFrom(...players),
  });
  const skirmishOf = ({ sheets, zones }) =>
    begin(Object.fromEntries(sheets.map((one, index) => [`Fighter ${index}`, one])), { zones });
  const forAnyFight = (holds) => fc.assert(fc.property(fights, holds), { seed: 2026, numRuns: 150 });

  it.each(cases)("the case holds: $about", ({ scenario, expect: outcome, refused }) => {
    if (refused) expect(() => resolveScenario(scenario)).toThrow(Refusal);
    else expect(resolveScenario(scenario).combatants).toMatchObject(outcome);
  });

  it("in a random fight every order of a bot or the planner is legal, and every pool stays in range", () => {
    forAnyFight((given) => {
      const skirmish = skirmishOf(given);
      const log = playOut(skirmish, given.seed, 8, given.choose, () => {
        for (const one of skirmish.scene().combatants.values()) {
          for (const [pool, max] of Object.entries(pools)) expect(one[pool] >= 0 && one[pool] <= one[max]).toBe(true);
          expect([1, 2, 3, 4, 5]).toContain(one.zone);
          holds?.(one, skirmish.scene(), skirmish.verdict !== null);
        }
      });
      expect(log.join("\n")).not.toMatch(/undefined|NaN|\[object/);
    });
  });

  it("the same seed gives the same fight, and leaves the starting state untouched", () => {
    forAnyFight((given) => {
      const [first, second] = [skirmishOf(given), skirmishOf(given)];
      const [start, copy] = [first.fight, structuredClone(first.fight)];
      expect(playOut(first, given.seed, 4, given.choose)).toEqual(playOut(second, given.seed, 4, given.choose));
      expect([first.fight, start]).toEqual([second.fight, copy]);
    });
  });

  it("when everyone is veiled, no event holds a roll or a pool, and all can still be told", () => {
    forAnyFight((given) => {
      playOut(skirmishOf(given), given.seed, 4, given.choose, (events) => {
        const seen = events.map((event) => ruleset.seeEvent(event, () => true));
        expect(JSON.stringify(seen)).not.toMatch(
          /"(faces|total|before|after|stamina|block|rolled|changes|woundCheck)":/,
        );
        expect(ruleset.narrate(seen, (id) => id).join("\n")).not.toMatch(/undefined|NaN|=/);
      });
    });
  });

  it("ready-made sheets are whole and valid", () => {
    const schema = ruleset.schemas.sheet(ruleset.schemas.options.parse({}));
    expect(ruleset.readyMade.length).toBeGreaterThanOrEqual(6);
    for (const { sheet } of ruleset.readyMade) expect(schema.parse(sheet)).toEqual(sheet);
  });

  it.each(ruleset.readyMadeFights)("bots finish $name, and either side can win it", ({ combatants }) => {
    const sheets = Object.fromEntries(combatants.map(({ name, side, sheet }) => [name, { side, ...sheet }]));
    expect(Object.keys(sheets)).toHaveLength(combatants.length);
    const winners = Array.from({ length: 60 }, (_, seed) => {
      const skirmish = begin(sheets);
      playOut(skirmish, String(seed), 60, ruleset.bot);
      return skirmish.verdict?.winner;
    });
    expect(new Set(canDraw ? winners.filter((winner) => winner !== null) : winners)).toEqual(
      new Set(["Party", "Foes"]),
    );
  });

  it("a profile has every sheet field under its own name, and a veiled one has only the zone", () => {
    const combatant = begin({ Ada: {} }).fight.combatants.get("Ada");
    expect(ruleset.profile(combatant, false)).toMatchObject(combatant.sheet);
    expect(Object.keys(ruleset.profile(combatant, true)).filter((field) => field in combatant.sheet)).toEqual(["zone"]);
  });
});
