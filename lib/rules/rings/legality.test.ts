import { describe, expect, it } from "vitest";
import { faultOf } from "../turns/testing/skirmish.ts";
import { attack, AXE, charm, duel, heal, KNIFE, other, PIANO, skill, use } from "./testing/play.ts";

const ringsOf = (count) => Array.from({ length: count }, (_, index) => ({ ...KNIFE, name: `Ring ${index}` }));

describe("orders", () => {
  const armed = { weapons: [{ ...PIANO, broken: true }, KNIFE, AXE], ...charm({ stat: "mind", until: "round" }) };

  it.each([
    ["more actions than the unit has", { actions: 1 }, [other(), other()], "Ada has 1 action this turn."],
    ["a kind of action that the unit lacks", { can: ["attack"] }, [heal()], "does not have the action “Heal”"],
    ["a broken set", armed, [attack("Bram", { with: "Piano" })], "Piano is broken."],
    ["a third set, even beside a broken one", armed, [attack("Bram", { with: "Axe" })], "not one of the sets equipped"],
    ["an unknown weapon", armed, [attack("Bram", { with: "Harp" })], 'no weapon or Ring called "Harp"'],
    ["an attack with a Ring of effect", armed, [attack("Bram", { with: "Charm" })], "does not attack"],
    ["using a weapon", armed, [use("Knife")], 'no Ring or Wonderwork called "Knife"'],
    [
      "a swap on a weapon that the target lacks",
      armed,
      [use("Charm", "Bram", "Knife")],
      'Bram has no weapon called "Knife"',
    ],
    ["an attack with nothing equipped", { equipped: [] }, [attack("Bram")], "nothing to attack with"],
    ["an unknown stat", {}, [skill("luck")], 'no stat called "luck"'],
  ])("with %s are refused", (_about, sheet, actions, reason) => {
    expect(duel(sheet).whyRefused("Ada", actions)).toContain(reason);
  });

  it("may always be empty", () => {
    expect(duel({ actions: 0, can: [] }).round({ Ada: [] }).lines()).toContain("Ada skips the turn.");
  });

  it("may use a third set when a power gives a third slot", () => {
    expect(duel({ ...armed, weaponSlots: 3 }).whyRefused("Ada", [attack("Bram", { with: "Axe" })])).toBeNull();
  });

  it("that name no weapon pass over a broken first set", () => {
    expect(
      duel(armed)
        .round({ Ada: [attack("Bram")] }, { Ada: [1] })
        .all("attack")[0].with,
    ).toBe("Knife");
  });
});

describe("a sheet", () => {
  it("has a default for everything", () => {
    expect(duel({ stats: { mind: 3 } }).of("Ada")).toMatchObject({
      hp: 20,
      maxHp: 20,
      actions: 3,
      stats: { body: 1, mind: 3, spirit: 1 },
      tactics: { melee: 1, ranged: 1 },
      weapons: [{ name: "Fists", stat: "body", tactic: "melee", damage: "1d6" }],
      equipped: ["Fists"],
      weaponSlots: 2,
    });
  });

  it("takes its defaults and its stats from the house", () => {
    const { hp, actions, stats, weapons } = duel(
      {},
      {},
      { maxHp: 9, actions: 2, statValue: 4, stats: [{ name: "Grit" }] },
    ).of("Ada");
    expect([hp, actions, stats, weapons[0].stat]).toEqual([9, 2, { grit: 4 }, "grit"]);
  });

  it("may wear ten Rings", () => {
    expect(duel({ rings: ringsOf(10) }).of("Ada").rings).toHaveLength(10);
  });

  it.each([
    ["eleven Rings", { rings: ringsOf(11) }, "rings: must be at most 10"],
    ["HP above its maximum", { hp: 21 }, "hp: must not be above max HP"],
    ["an unknown stat", { stats: { luck: 1 } }, "luck"],
    [
      "an unknown tactic",
      { weapons: [{ ...AXE, tactic: "sneaky" }] },
      "weapons.0.tactic: must be one of melee, ranged",
    ],
    [
      "three sets equipped",
      { weapons: [PIANO, KNIFE, AXE], equipped: ["Piano", "Knife", "Axe"] },
      "At most 2 weapon sets",
    ],
    ["a set equipped twice", { equipped: ["Fists", "fists"] }, "equipped twice"],
    ["a set that is not carried", { equipped: ["Axe"] }, "Axe is equipped, but is not among the weapons."],
    ["two things of one name", { weapons: [AXE], rings: [AXE] }, "are called Axe"],
    ["an effect with no end", charm({ roll: 1 }), "rings.0.effect.until"],
    ["a Ring that both attacks and has an effect", { rings: [{ ...AXE, effect: { until: "turn" } }] }, "rings.0"],
  ])("with %s is refused", (_about, sheet, reason) => {
    expect(faultOf(() => duel(sheet))).toContain(reason);
  });
});

it.each([
  [[], "must list at least one"],
  [[{ name: "Luck" }, { name: "LUCK" }], "must not list one twice"],
  [[{ name: "constructor" }], "cannot be the name"],
  [[{ name: "a.b" }], "cannot be the name"],
])("the house's stats %j are refused", (stats, reason) => {
  expect(faultOf(() => duel({}, {}, { stats }))).toContain(reason);
});
