import { describe, expect, it } from "vitest";
import { seededDice, seededRandom } from "./dice.ts";
import { fightOut, MOST_ROUNDS } from "./fight-out.ts";
import { byId, see, withChange } from "./fight.ts";
import { RULESETS, rulesetFor } from "./registry.ts";
import { readScenario } from "./scenario.ts";
import { tallyScenario } from "./simulate.ts";
import { TEMPERAMENTS } from "./temperament.ts";
import { namedIn } from "./turns/legality.ts";
import { randomPlayer } from "./turns/testing/random-player.ts";
import { Unveiled } from "./unveiled.ts";

const HURT = {
  feldra: { hp: 3 },
  "dodge-block": { health: 0, stamina: 2 },
  rings: { hp: 5 },
  wheel: { life: 3 },
};

/** Each ready-made character, with the next ones beside it, against its like: close, and then two zones apart. */
function mirrorMatches({ id, readyMade }, size) {
  return readyMade.flatMap((_, first) =>
    (id === "feldra" ? [{}] : [{}, { Reds: { zone: 2 }, Blues: { zone: 4 } }]).map((places) => ({
      system: id,
      combatants: ["Reds", "Blues"].flatMap((side) =>
        Array.from({ length: size }, (_, index) => ({
          ...readyMade[(first + index) % readyMade.length].sheet,
          ...places[side],
          name: `${side} ${index}`,
          side,
        })),
      ),
    })),
  );
}

/** Ada's orders as a fight opens. */
function openingOrders(ruleset, temperament, sheets, seed = "") {
  const combatants = Object.entries(sheets).map(([name, sheet]) => ({ name, ...sheet }));
  const { fight: waiting } = readScenario({ system: ruleset.id, combatants });
  const fight = withChange(waiting, ruleset.enter(waiting, Object.keys(sheets), seededDice("")));
  const seen = byId([...fight.combatants.values()].map((one) => see(ruleset, one, false)));
  const scene = { ...fight, step: ruleset.steps(fight.options)[0], combatants: seen, revealed: new Map() };
  return ruleset.bot(scene, "Ada", seededRandom(seed), temperament);
}

describe.each(RULESETS)("a bot in $name", (ruleset) => {
  const hurt = HURT[ruleset.id];

  it.each([
    ["brute", "Hale"],
    ["duellist", "Weak"],
    ["coward", "Weak"],
  ])("as a %s goes for %s", (temperament, name) => {
    const orders = openingOrders(ruleset, temperament, { Ada: {}, Hale: {}, Weak: hurt });
    expect(new Set(orders.actions?.flatMap(namedIn) ?? [orders.target])).toEqual(new Set([name]));
  });

  it("spreads its attacks evenly over equal enemies", () => {
    const sheets = { Ada: { side: "Us" }, Ally: { side: "Us" }, Bram: {}, Cleo: {} };
    const orders = Array.from({ length: 100 }, (_, seed) => openingOrders(ruleset, "duellist", sheets, String(seed)));
    const onBram = orders.filter((given) => JSON.stringify(given).includes("Bram")).length;
    expect(Math.abs(onBram - 50)).toBeLessThan(15);
  });

  it("runs when hurt only as a coward", () => {
    const runs = (temperament, Ada) => {
      const { flee, actions = [] } = openingOrders(ruleset, temperament, { Ada, Bram: {} });
      return flee === true || actions.some((action) => action.do === "flee" || action.to !== undefined);
    };
    expect(TEMPERAMENTS.filter((temperament) => runs(temperament, hurt))).toEqual(["coward"]);
    expect(runs("coward", {})).toBe(false);
  });

  it.each(TEMPERAMENTS)("as a %s gives legal orders to the end, with everyone else veiled", (temperament) => {
    const random = seededRandom(temperament);
    for (const scenario of mirrorMatches(ruleset, 2)) {
      let fight;
      const watching = { ...ruleset, verdict: (now) => ruleset.verdict((fight = now)) };
      const choose = (open, id) => {
        const table = byId([...fight.combatants.values()].map((one) => see(ruleset, one, true)));
        const scene = { ...open, combatants: new Unveiled(table, open.combatants.get(id)) };
        const orders = ruleset.bot(scene, id, random, temperament);
        expect(ruleset.schemas.orders.parse(orders)).toEqual(orders);
        expect(ruleset.whyIllegal(scene, id, orders)).toBeNull();
        return orders;
      };
      const { rounds } = fightOut(watching, readScenario(scenario).fight, choose, seededDice(temperament));
      expect(rounds).toBeLessThan(MOST_ROUNDS);
    }
  });

  it.each(TEMPERAMENTS)("as a %s finishes every fight against its like", (temperament) => {
    for (const scenario of [1, 3].flatMap((size) => mirrorMatches(ruleset, size))) {
      const temperaments = Object.fromEntries(scenario.combatants.map(({ name }) => [name, temperament]));
      expect(tallyScenario({ ...scenario, temperaments }, 15).lengths[MOST_ROUNDS]).toBeUndefined();
    }
  });
});

describe.each(RULESETS.filter(({ rollsDice }) => rollsDice))("against random legal orders in $name", (ruleset) => {
  const opponent = randomPlayer(ruleset, { earnest: true });

  it.each([
    ["duellist", 1, 12],
    ["duellist", 3, 4],
    ["brute", 1, 12],
    ["brute", 3, 4],
  ])("a %s wins at least 75% at %i a side", (temperament, size, runs) => {
    const [random, dice] = [seededRandom("orders"), seededDice("dice")];
    const wins = mirrorMatches(ruleset, size).flatMap((scenario) =>
      Array.from({ length: runs }, (_, run) => {
        const side = run % 2 ? "Reds" : "Blues";
        const choose = (scene, id) =>
          id.startsWith(side) ? ruleset.bot(scene, id, random, temperament) : opponent(scene, id, random);
        return fightOut(ruleset, readScenario(scenario).fight, choose, dice).winner === side;
      }),
    );
    expect(wins.filter(Boolean).length / wins.length).toBeGreaterThanOrEqual(0.75);
  });
});

it.each([
  [
    "dodge-block",
    { strength: -6, precision: 6, weapons: ["greatsword", "rapier"] },
    { with: "greatsword" },
    { with: "rapier" },
  ],
  [
    "rings",
    {
      stats: { body: -5, mind: 5 },
      weapons: [
        { name: "Anvil", stat: "body", tactic: "melee", damage: "1d10" },
        { name: "Pin", stat: "mind", tactic: "melee", damage: "1d6" },
      ],
    },
    { with: "Anvil" },
    { with: "Pin" },
  ],
  ["wheel", { attack: 6 }, { do: "full-attack" }, { do: "attack" }],
])("in %s a brute picks the heaviest blow, and a duellist the one that pays", (system, Ada, brute, duellist) => {
  const blowOf = (temperament) => openingOrders(rulesetFor(system), temperament, { Ada, Bram: {} }).actions[0];
  expect([blowOf("brute"), blowOf("duellist")]).toMatchObject([brute, duellist]);
});

it.each([
  ["RINGS, where heals never run out", "rings", { heals: 1000, healDice: "20" }, { actions: 1 }],
  ["the Wheel, where healing is free", "wheel", {}, { strength: 6, powers: [{ name: "Mend", heal: 20 }] }],
  ["the Wheel, where both can fly", "wheel", {}, { traits: ["flier"], powers: [{ name: "Spark", map: 3, damage: 1 }] }],
])("two bots of any temperament finish a fight in %s", (_, system, options, sheet) => {
  const combatants = [1, 5].map((zone) => ({ ...sheet, name: `From ${zone}`, zone }));
  for (const temperament of TEMPERAMENTS) {
    const temperaments = { "From 1": temperament, "From 5": temperament };
    expect(tallyScenario({ system, options, combatants, temperaments }, 30).lengths[MOST_ROUNDS]).toBeUndefined();
  }
});
