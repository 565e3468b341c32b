import { describe, expect, it } from "vitest";
import { attack, BOLT, BOW, defending, duel, fight, HIT, MISS, SWORD, use } from "./testing/play.ts";

const swing = { Ada: [attack("Bram")] };
const SKILLED = { weapons: [{ ...SWORD, skill: { levels: 2, attack: 10, defense: 20, damage: 1 } }] };
const lost = (bout) => 40 - bout.of("Bram").life;

describe("an attack", () => {
  it("adds ability, skill and bonus on both sides, less the armor's penalty", () => {
    const bout = duel({ ...SKILLED, attackBonus: 100 }, { ...SKILLED, defenseBonus: 200, armor: { penalty: 1 } });
    expect(bout.round(swing, MISS).modifiers).toEqual([[115, 224]]);
  });

  it("misses on a tie, and rolls no damage", () => {
    expect(lost(duel().round({ Ada: [attack("Bram", { damageType: "pierce" })] }, { Ada: [9], Bram: [9] }))).toBe(0);
  });

  it("deals strength, the declared type's dice and the skill's damage", () => {
    expect(
      lost(duel(SKILLED).round({ Ada: [attack("Bram", { damageType: "pierce" })] }, { Ada: [9, 7], Bram: [9] })),
    ).toBe(11);
  });

  it("defaults to the type that the weapon lists first", () => {
    expect(lost(duel({ weapons: [{ name: "Axe", damage: { chop: 9, pierce: 1 } }] }).round(swing, HIT))).toBe(12);
  });

  it.each([
    [19, 10],
    [20, 17],
  ])("with a margin of %i deals %i, since a critical doubles the weapon's dice alone", (margin, damage) => {
    const pierce = { Ada: [attack("Bram", { damageType: "pierce" })] };
    expect(lost(duel({ attackBonus: margin }).round(pierce, { Ada: [5, 7], Bram: [5] }))).toBe(damage);
  });

  it("changes weapons for free, and keeps the new one in hand for defence and later rounds", () => {
    const bout = duel({ weapons: [SWORD, { ...BOW, skill: { defense: 5 } }] });
    bout.round({ Ada: [attack("Bram", { weapon: "bow" })], Bram: [attack("Ada")] }, { Ada: [15, 20], Bram: [5, 1] });
    expect(bout.modifiers[1]).toEqual([3, 8]);
    expect([lost(bout.round(swing, HIT)), bout.of("Ada").pap]).toEqual([14, 13]);
  });

  it("needs a close target, but for a shot or with zones off", () => {
    const far = (Ada, option, faces?, options?) =>
      duel(Ada, { zone: 5 }, options).round({ Ada: [use(option, "Bram")] }, faces).lapses;
    const archer = { weapons: [BOW] };
    expect([far({}, "attack"), far(archer, "stun")]).toEqual([["too-far"], ["too-far"]]);
    expect([
      far(archer, "attack", HIT),
      far(archer, "full-attack", HIT),
      far({}, "attack", HIT, { zones: false }),
    ]).toEqual([[], [], []]);
  });

  it("turns from a target who is out to the first enemy that it can really reach", () => {
    const bout = fight({
      Bat: { traits: ["flier"] },
      Ada: {},
      Bram: { life: 0, kind: "unit" },
      Far: { zone: 1 },
      Cy: {},
    });
    expect(bout.round({ Bat: [use("fly")], ...swing }, { Ada: [15], Cy: [5] }).of("Cy").life).toBe(31);
  });
});

describe("absorption", () => {
  it("goes through shield, armor and natural armor, and wears each by half of what it really took", () => {
    const bout = duel({}, { shield: { protection: 5 }, armor: { slash: 20, pierce: 1 }, naturalArmor: 2 }).round(
      swing,
      HIT,
    );
    expect(bout.of("Bram")).toMatchObject({ life: 40, shieldHealth: 8, armorHealth: 18 });
  });

  it("ends at 0 health, while the armor's penalty stays", () => {
    const bout = duel({}, { shield: { protection: 4, health: 1 }, armor: { slash: 4, health: 1, penalty: 2 } });
    expect(bout.round(swing, HIT).of("Bram")).toMatchObject({ life: 39, shieldHealth: 0, armorHealth: 0 });
    expect([lost(bout.round(swing, HIT)), bout.modifiers]).toEqual([10, [[3, 1]]]);
  });

  it("is told with its sums, and without a veiled target's", () => {
    const bout = duel({}, { shield: { protection: 2 }, naturalArmor: 1 }).round(swing, HIT);
    expect(bout.lines().slice(0, 4)).toEqual([
      "Ada attacks Bram with Sword, and hits (15 + 3 = 18 against 5 + 3 = 8).",
      "Ada's damage is 6 + 3 = 9.",
      "Bram takes 6 slash (9 − 2 shield − 1 natural armor): life 40 − 6 = 34, shield 10 − 1 = 9.",
      "Ada pays 2 PAP (attack): PAP 17 − 2 = 15.",
    ]);
    expect(bout.lines("Bram")[2]).toBe("Bram takes 6 slash.");
  });
});

describe("fatigue", () => {
  it.each([
    [0, { fatigue: 1, pap: 8, map: 2 }],
    [1, { fatigue: 2, pap: 4, map: 1 }],
    [2, { fatigue: 3, pap: 2, map: 1 }],
    [3, { fatigue: 4, pap: 0, map: 0 }],
  ])("an overspent pool at %i counters resets both, to at least 1", (fatigue, after) => {
    const bout = duel({ fatigue, pap: 1, mental: { will: 5, Ego: 50 } });
    expect(bout.round({ Ada: [use("full-attack", "Bram")] }, MISS).of("Ada")).toMatchObject(after);
  });

  it.each([{ map: 3 }, { map: 3, pap: 1 }])("emptying %o earns one counter", (pools) => {
    const bout = duel({ ...pools, powers: [BOLT] }).round({ Ada: [use("power", "Bram", { power: "Bolt" })] }, MISS);
    expect(bout.of("Ada")).toMatchObject({ fatigue: 1, pap: 8, map: 4 });
  });

  it("an empty pool that is not drawn on earns nothing", () => {
    expect(duel({ mental: {} }).round(swing, MISS).of("Ada")).toMatchObject({ fatigue: 0, pap: 15, map: 0 });
  });

  it("the blow that exhausts still lands, and from then on orders are a wait and a defend at −4", () => {
    const bout = duel({ fatigue: 3 });
    expect(lost(bout.round(swing, HIT))).toBe(9);
    bout.round({ Ada: defending("full-defend", attack("Bram")), Bram: [attack("Ada")] }, { Ada: [20], Bram: [1] });
    expect([bout.lapses, bout.modifiers]).toEqual([["exhausted"], [[3, -1]]]);
  });

  it("the fight is a draw on the turn that exhausts the last one fighting", () => {
    const bout = duel({ fatigue: 3 }, { fatigue: 4 }).round(swing, MISS);
    expect([bout.verdict, bout.turns]).toEqual([{ winner: null }, ["Ada"]]);
  });

  it("a last blow that exhausts still wins", () => {
    expect(duel({ fatigue: 3 }, { life: 1 }).round(swing, HIT).verdict).toEqual({ winner: "Ada" });
  });
});
