import { describe, expect, it } from "vitest";
import { assist, attack, AXE, duel, fight, heal, KNIFE, PIANO, skill, to } from "./testing/play.ts";

const hits = (skirmish) => skirmish.all("attack").map(({ hit }) => hit);

describe("an attack", () => {
  const pianist = { stats: { mind: 3 }, tactics: { ranged: 2 }, weapons: [PIANO, KNIFE], zone: 1 };
  const twice = (more?) => ({ Ada: [attack("Bram", more), attack("Bram", more)] });

  it("rolls d20 + stat + tactic, hits on 10 + the target's same stat, and only then rolls damage", () => {
    const skirmish = duel(pianist, { stats: { mind: 4, body: 9 } }).round(twice(), { Ada: [8, 9, 5] });
    expect(skirmish.lines().slice(0, 3)).toEqual([
      "Ada misses Bram with Piano (8 + 3 + 2 = 13 against 14).",
      "Ada hits Bram with Piano (9 + 3 + 2 = 14 against 14).",
      "Bram takes 5: 20 − 5 = 15 HP.",
    ]);
  });

  it("tells nothing of a veiled combatant's numbers", () => {
    const skirmish = duel(pianist).round({ Ada: [attack("Bram")] }, { Ada: [9, 5] });
    expect(skirmish.lines("Ada").slice(0, 2)).toEqual([
      "Ada hits Bram with Piano (against 11).",
      "Bram takes 5: 20 − 5 = 15 HP.",
    ]);
    expect(skirmish.lines("Bram").slice(0, 2)).toEqual(["Ada hits Bram with Piano (9 + 3 + 2 = 14).", "Bram takes 5."]);
  });

  it("in melee must be close, and ranged must be far", () => {
    expect(duel(pianist).round({ Ada: [attack("Bram", { with: "Knife" })] }).lapses).toEqual(["too-far"]);
    expect(duel(pianist, { zone: 1 }).round({ Ada: [attack("Bram")] }).lapses).toEqual(["too-close"]);
  });

  it("that is ranged may be close when the house allows it", () => {
    expect(hits(duel(pianist, { zone: 1 }, { rangedClose: true }).round(twice(), { Ada: [1, 1] }))).toHaveLength(2);
  });

  it("that is ranged turns only to an enemy who is far", () => {
    const skirmish = fight({ Ada: pianist, Bram: { hp: 1 }, Cy: { zone: 1 }, Di: {} }).round(twice(), {
      Ada: [20, 1, 1],
    });
    expect(skirmish.all("attack").map(({ whom }) => whom)).toEqual(["Bram", "Di"]);
  });

  it("uses the first equipped set by default", () => {
    const skirmish = duel({ weapons: [PIANO, KNIFE, AXE], equipped: ["Axe", "Knife"] });
    expect(skirmish.round({ Ada: [attack("Bram")] }, { Ada: [20, 12] }).of("Bram").hp).toBe(8);
  });

  it("may use a Ring beside the two sets", () => {
    const skirmish = duel({ weapons: [PIANO, KNIFE], rings: [{ ...AXE, name: "Ember", damage: "2d4+1" }] });
    expect(skirmish.round({ Ada: [attack("Bram", { with: "ember" })] }, { Ada: [20, 4, 4] }).of("Bram").hp).toBe(11);
  });

  it("stops HP at 0, where the target is down", () => {
    expect(
      duel({}, { hp: 2 })
        .round({ Ada: [attack("Bram")] }, { Ada: [20, 6] })
        .of("Bram"),
    ).toMatchObject({ hp: 0, state: "down" });
  });

  it("never heals with damage below 0", () => {
    const skirmish = duel({ weapons: [{ ...KNIFE, damage: "1d4-3" }] }, { hp: 5 });
    expect(skirmish.round({ Ada: [attack("Bram")] }, { Ada: [20, 1] }).of("Bram").hp).toBe(5);
  });

  it("follows the house's dice, stats and tactics", () => {
    const house = {
      checkDice: "2d6",
      baseDefense: 6,
      damage: "3",
      stats: [{ id: "body", name: "Might" }, { name: "Luck" }],
      tactics: [{ name: "Thrown", reach: "any" }],
    };
    const skirmish = duel({ stats: { luck: 2 }, weapons: [{ name: "Dice", stat: "Luck" }], zone: 1 }, {}, house);
    skirmish.round(twice(), { Ada: [1, 2, 2, 2] });
    expect([hits(skirmish), skirmish.of("Bram").hp]).toEqual([[false, true], 17]);
    expect(skirmish.all("attack")[0].roll.bonuses.map(({ label }) => label)).toEqual(["Luck", "Thrown"]);
  });
});

describe("healing", () => {
  it("gives d6 from the healer's dice, up to max HP", () => {
    const skirmish = duel({ hp: 18 }, { hp: 5 }).round({ Ada: [heal("Bram"), heal("Ada")] }, { Ada: [4, 6] });
    expect([skirmish.of("Ada").hp, skirmish.of("Bram").hp]).toEqual([20, 9]);
  });

  it("tells neither a veiled healer's roll nor a veiled patient's HP", () => {
    const skirmish = duel({}, { hp: 5 }).round({ Ada: [heal("Bram")] }, { Ada: [4] });
    expect([skirmish.lines("Ada")[0], skirmish.lines("Bram")[0]]).toEqual([
      "Ada heals Bram: 5 + 4 = 9 HP.",
      "Ada heals Bram (4).",
    ]);
  });

  it("must be close, and costs no heal when it lapses", () => {
    const skirmish = duel({ zone: 1 }).round({ Ada: [heal("Bram")] });
    expect([skirmish.lapses, skirmish.of("Ada").healsLeft]).toEqual([["too-far"], 3]);
  });

  it("works three times an encounter", () => {
    const skirmish = duel({ hp: 1 }).round({ Ada: [heal(), heal()] }, { Ada: [1, 1] });
    skirmish.round({ Ada: [heal(), heal()] }, { Ada: [1] });
    expect([skirmish.of("Ada").hp, skirmish.lapses]).toEqual([4, ["no-heals"]]);
  });

  it("follows the house's dice and count", () => {
    const skirmish = duel({ hp: 1 }, {}, { heals: 1, healDice: "2d8" }).round(
      { Ada: [heal(), heal()] },
      { Ada: [8, 7] },
    );
    expect(skirmish.of("Ada").hp).toBe(16);
  });

  it("wakes someone who is down, in time for a turn that is still to come", () => {
    const skirmish = fight({ Ada: {}, Bram: {}, Cy: { hp: 1 } });
    skirmish.round({ Ada: [attack("Cy")], Bram: [heal("Cy")], Cy: [to(4)] }, { Ada: [20, 6], Bram: [2] });
    expect(skirmish.of("Cy")).toMatchObject({ hp: 2, state: "fighting", zone: 4 });
  });
});

describe("a skill roll", () => {
  it("is d20 + stat against its difficulty, which is 10 unless given", () => {
    const skirmish = duel({ stats: { spirit: 4 } }).round(
      { Ada: [skill("spirit"), skill("spirit", 11)] },
      { Ada: [6, 6] },
    );
    expect(skirmish.lines().slice(0, 2)).toEqual([
      "Ada succeeds at “climb” (6 + 4 = 10 against 10).",
      "Ada fails at “climb” (6 + 4 = 10 against 11).",
    ]);
  });
});

describe("an assist", () => {
  it("adds 2 to the target's next d20 only, from any distance", () => {
    const skirmish = fight({ Ada: { zone: 1 }, Bram: {}, Cy: {} });
    skirmish.round({ Ada: [assist("Bram")], Bram: [attack("Cy"), attack("Cy")] }, { Bram: [7, 1, 7] });
    expect(hits(skirmish)).toEqual([true, false]);
  });

  it("does not stack, is kept through a heal, and is used by a skill roll", () => {
    const skirmish = duel().round(
      { Ada: [assist("Bram"), assist("Bram")], Bram: [heal(), skill(), skill()] },
      { Bram: [1, 5, 5] },
    );
    expect(skirmish.all("skill").map(({ roll }) => roll.total)).toEqual([8, 6]);
  });

  it("and the default difficulty follow the house", () => {
    const skirmish = duel({}, {}, { assistBonus: 5, difficulty: 15 }).round(
      { Ada: [assist("Ada"), skill()] },
      { Ada: [1] },
    );
    expect(skirmish.all("skill")).toMatchObject([{ roll: { total: 7 }, against: 15 }]);
  });

  it("that is not used ends with the target's next turn", () => {
    const skirmish = duel().round({ Bram: [assist("Ada")] });
    expect(skirmish.of("Ada").effects).toEqual(["assist"]);
    expect(skirmish.round().of("Ada").effects).toEqual([]);
  });
});

describe("a scene", () => {
  it("goes on with one side left", () => {
    const skirmish = fight({ Ada: { side: "Us" }, Bram: { side: "Us" } }, { scene: true }).round();
    expect([skirmish.turns, skirmish.verdict]).toEqual([["Ada", "Bram"], null]);
  });
});

it("reinforcements go last, in roster order and with no roll", () => {
  const skirmish = fight({ Ada: {}, Bram: {} }, {}, { Ada: [1], Bram: [2] }).enter({ Cy: {}, Di: {} }, {});
  expect(skirmish.round().turns).toEqual(["Bram", "Ada", "Cy", "Di"]);
});

it("a hit that drops nobody tells of nobody falling or waking", () => {
  const skirmish = duel().round({ Ada: [attack("Bram")] }, { Ada: [20, 1] });
  expect(["damage", "down", "wakes"].map((type) => skirmish.all(type).length)).toEqual([1, 0, 0]);
});
