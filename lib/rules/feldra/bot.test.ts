import { describe, expect, it } from "vitest";
import { pick, seededRandom } from "../dice.ts";
import { byId, see } from "../fight.ts";
import { readScenario } from "../scenario.ts";
import { feldra } from "./index.ts";
import { READY_MADE } from "./ready-made.ts";
import { handsFrom } from "./stones.ts";
import { WEAPONS } from "./testing/oracle.ts";
import { SKILL, SPEED } from "./testing/play.ts";

function fightOf(sheets, pace = "stepwise") {
  const combatants = Object.entries(sheets).map(([name, sheet]) => ({ name, maxHp: 100, ...sheet }));
  return readScenario({ system: "feldra", options: { pace }, combatants }).fight;
}

function sceneOf(fight, step, revealed = {}, veiled = []) {
  const seen = [...fight.combatants.values()].map((one) => see(feldra, one, veiled.includes(one.id)));
  return { ...fight, step, combatants: byId(seen), revealed: new Map(Object.entries(revealed)) };
}

const SWEEP = 2000;

/** How often a bot shows each hand, found by sweeping its random numbers evenly. */
function mixOf(scene, id, temperament?) {
  const mix = new Map();
  for (let step = 0.5; step < SWEEP; step++) {
    const { stones } = feldra.bot(scene, id, (bound) => Math.floor((bound * step) / SWEEP), temperament);
    mix.set(stones, (mix.get(stones) ?? 0) + 1 / SWEEP);
  }
  return mix;
}

/** The damage that `id` deals to `enemy` and takes from it in a real round, with no hit given up. */
function exchange(fight, id, stones, enemy, against) {
  const orders = new Map([
    [id, { target: enemy, stones }],
    [enemy, { target: id, stones: against }],
  ]);
  const { events } = feldra.resolve(fight, orders);
  const to = (who) => events.find((event) => event.type === "damage" && event.who === who)?.amount ?? 0;
  return { dealt: to(enemy), taken: to(id) };
}

/** A hand's payoff against a mix: the damage that it deals less the damage that it takes, on average. */
function payoff(fight, id, hand, enemy, mix) {
  return [...mix].reduce((sum, [against, chance]) => {
    const { dealt, taken } = exchange(fight, id, hand, enemy, against);
    return sum + chance * (dealt - taken);
  }, 0);
}

const handsOf = (fight, id) => handsFrom(fight.combatants.get(id).sheet.pool);
const bestPayoff = (fight, id, enemy, mix) =>
  Math.max(...handsOf(fight, id).map((hand) => payoff(fight, id, hand, enemy, mix)));

const FACING = { Ada: { target: "Bram" }, Bram: { target: "Ada" } };

describe("the duellist", () => {
  const random = seededRandom("duels");
  function anySheet() {
    const [power, skill, speed] = [random(5), random(5), random(5)];
    if (power + skill + speed < 3) return anySheet();
    const hitDamage = random(2) ? {} : { power: random(4), skill: random(4), speed: random(4) };
    return { pool: { power, skill, speed }, weapon: pick(WEAPONS, random), hitDamage };
  }
  const DUELS = [
    ...WEAPONS.flatMap((one) => WEAPONS.map((other) => [{ weapon: one }, { weapon: other }])),
    ...READY_MADE.flatMap((one) => READY_MADE.map((other) => [one.sheet, other.sheet])),
    ...Array.from({ length: 120 }, () => [anySheet(), anySheet()]),
  ];

  // No mix holds an enemy below the game's value, and the two sides' values add up to 0. So the sum of the two best
  // payoffs is all that either side's best hand gains over what its pool and weapon are worth.
  const gainIn = (fight, scene) =>
    bestPayoff(fight, "Bram", "Ada", mixOf(scene, "Ada")) + bestPayoff(fight, "Ada", "Bram", mixOf(scene, "Bram"));

  it.each([
    ["stepwise", "stones", FACING],
    ["quick", "orders", {}],
  ])("lets no hand gain more than 0.01 damage a round, at the %s pace", (pace, step, revealed) => {
    for (const [Ada, Bram] of DUELS) {
      const fight = fightOf({ Ada, Bram }, pace);
      expect(gainIn(fight, sceneOf(fight, step, revealed)), JSON.stringify([Ada, Bram])).toBeLessThan(0.01);
    }
  });

  it("is held to a measure that a brute fails", () => {
    const fight = fightOf({ Ada: { weapon: "power" }, Bram: { weapon: "power" } });
    expect(bestPayoff(fight, "Bram", "Ada", mixOf(sceneOf(fight, "stones", FACING), "Ada", "brute"))).toBeGreaterThan(
      0.1,
    );
  });

  it("plays the equilibrium of a round in which one of the two is disarmed", () => {
    for (const [Ada, Bram] of DUELS.slice(25, 61)) {
      const fight = fightOf({ Ada, Bram });
      const bram = fight.combatants.get("Bram");
      fight.combatants.set("Bram", { ...bram, status: { ...bram.status, disarmed: true } });
      expect(gainIn(fight, sceneOf(fight, "stones", FACING))).toBeLessThan(0.01);
    }
  });

  it("gives a veiled enemy no more than a full pool is worth, and the same mix whatever the veil hides", () => {
    const against = (pool, veiled) => {
      const fight = fightOf({ Ada: { weapon: "speed" }, Bram: { weapon: "power", pool } });
      const mix = mixOf(sceneOf(fight, "stones", FACING, veiled), "Ada");
      return { mix, best: bestPayoff(fight, "Bram", "Ada", mix) };
    };
    const full = against({ power: 3, skill: 3, speed: 3 }, []);
    for (const { sheet } of READY_MADE) {
      const { mix, best } = against(sheet.pool, ["Bram"]);
      expect(mix).toEqual(full.mix);
      expect(best).toBeLessThanOrEqual(full.best);
    }
  });

  it("meets two opponents with a mix that loses no more than its mix for either, and at times much less", () => {
    const savings = Array.from({ length: 30 }, () => {
      const fight = fightOf({ Ada: anySheet(), Bram: anySheet(), Cleo: anySheet() });
      const lossWith = (...naming) => {
        const revealed = Object.fromEntries(naming.map((id) => [id, { target: "Ada" }]));
        const mix = mixOf(sceneOf(fight, "stones", revealed), "Ada");
        return bestPayoff(fight, "Bram", "Ada", mix) + bestPayoff(fight, "Cleo", "Ada", mix);
      };
      return Math.min(lossWith("Bram"), lossWith("Cleo")) - lossWith("Bram", "Cleo");
    });
    expect(Math.min(...savings)).toBeGreaterThan(-0.01);
    expect(Math.max(...savings)).toBeGreaterThan(0.2);
  });

  it("still mixes its hands when hits deal a million", () => {
    const sheet = { hitDamage: { power: 1e6, skill: 1e6, speed: 1e6 } };
    const fight = fightOf({ Ada: sheet, Bram: sheet });
    expect(gainIn(fight, sceneOf(fight, "stones", FACING)) / 1e6).toBeLessThan(0.01);
  });
});

describe("temperaments", () => {
  it("a brute deals more heavy blows than a coward does, and a coward takes fewer", () => {
    const fight = fightOf({ Ada: { weapon: "power" }, Bram: { weapon: "power" } });
    const [brute, coward] = ["brute", "coward"].map((temperament) => {
      const mix = [...mixOf(sceneOf(fight, "stones", FACING), "Ada", temperament)];
      const rounds = handsOf(fight, "Bram").flatMap((against) =>
        mix.map(([hand, chance]) => ({ chance, ...exchange(fight, "Ada", hand, "Bram", against) })),
      );
      return (what) => rounds.reduce((sum, round) => sum + (round[what] >= 3 ? round.chance : 0), 0);
    });
    expect(brute("dealt")).toBeGreaterThan(coward("dealt") * 1.5);
    expect(coward("taken")).toBeLessThan(brute("taken") / 1.5);
  });

  it.each([
    ["brute", { weapon: "power" }, []],
    ["coward", { weapon: "plain" }, ["Bram"]],
    ["duellist", { hitDamage: { power: 3, skill: 3, speed: 3 } }, ["Bram"]],
    ["duellist", { hitDamage: { power: 0, skill: 0, speed: 0 } }, []],
    ["duellist", { hitDamage: { power: 3, skill: 3, speed: 3 }, hp: 3 }, []],
  ])("a %s facing %o disarms %j", (temperament, Bram, disarm) => {
    const revealed = { Ada: { target: "Bram", stones: SKILL }, Bram: { target: "Ada", stones: SPEED } };
    const scene = sceneOf(fightOf({ Ada: { weapon: "skill" }, Bram }), "disarm", revealed);
    expect(feldra.bot(scene, "Ada", seededRandom(""), temperament)).toEqual({ disarm });
  });
});
