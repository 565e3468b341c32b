import { describe, expect, it } from "vitest";
import { attack, duel, fight, OPEN, TOUGH } from "./testing/play.ts";

const TRAITS = { strength: 2, precision: 5, knowledge: 9 };
const swing = (skirmish, Ada, Bram, how = {}) => skirmish.round({ Ada: [attack("Bram", how)] }, { Ada, Bram });
const taken = (skirmish) => skirmish.all("damage")[0]?.amount;

describe("the attack roll", () => {
  it.each([
    ["STRENGTH with a melee weapon", "mace", {}, 12],
    ["PRECISION with a ranged weapon", "shortbow", {}, 15],
    ["PRECISION with a finesse weapon", "rapier", {}, 15],
    ["PRECISION with a thrown weapon", "handaxe", { thrown: true }, 15],
    ["STRENGTH with a throwing weapon kept in hand", "handaxe", {}, 12],
    ["the weapon's modifier", { id: "mace", modifier: -4 }, {}, 8],
    [
      "PRECISION and the modifier of one's own claws",
      { name: "Claws", damage: "1d6", finesse: true, modifier: 1 },
      {},
      16,
    ],
  ])("adds %s", (_about, weapon, how, total) => {
    expect(swing(duel({ ...TRAITS, weapons: [weapon] }), [10], [20], how).all("attack")[0].roll.total).toBe(total);
  });

  it("adds PRECISION with a finesse weapon even when STRENGTH is higher", () => {
    expect(swing(duel({ strength: 6, weapons: ["dagger"] }), [10], [20]).all("attack")[0].roll.total).toBe(11);
  });

  it("uses the first weapon unless another is named, and bare hands are always there", () => {
    const used = (how) => swing(duel({ weapons: ["mace", "whip"] }), [1], [20], how).all("attack")[0].with;
    expect([used({}), used({ with: "Whip" }), used({ with: "unarmed" })]).toEqual(["Mace", "Whip", "Unarmed strike"]);
  });

  it("reaches another zone only with a ranged or thrown weapon", () => {
    const apart = () => duel({ weapons: ["glaive", "spear", "sling"], zone: 1 }, { zone: 5 });
    expect(swing(apart(), [], []).lapses).toEqual(["too-far"]);
    expect(swing(apart(), [], [], { with: "spear" }).lapses).toEqual(["too-far"]);
    expect(swing(apart(), [1], [20], { with: "spear", thrown: true }).lapses).toEqual([]);
    expect(swing(apart(), [1], [20], { with: "sling" }).lapses).toEqual([]);
  });
});

describe("the defence", () => {
  it("dodges on d20 + QUICKNESS above the attack, and then nothing more is rolled", () => {
    expect(swing(duel({}, { quickness: 4 }), [10], [8]).all("attack")[0].result).toBe("dodged");
  });

  it("neither dodges nor blocks on a tie", () => {
    expect(taken(swing(duel({}, { quickness: 4, caution: 2 }), [10, 4], [7, 9]))).toBe(4);
  });

  it.each([
    [0, 1, 11],
    [0, 2, 10],
    [0, 5, 9],
    [3, 5, 6],
    [30, 1, 1],
  ])("with shield %i, blocking by %i on d20 + CAUTION lets %i of 12 through", (shield, margin, through) => {
    const skirmish = duel({ weapons: ["greataxe"] }, { ...TOUGH, shield, caution: 3 });
    expect(taken(swing(skirmish, [10, 12], [1, 8 + margin]))).toBe(through);
  });
});

describe("damage", () => {
  const sidesOf = (sheet, how?) => swing(duel(sheet, TOUGH), [20, 1], OPEN, how).all("damage-roll")[0].roll.sides;

  it("is the dice alone, with no trait, modifier or critical", () => {
    const claws = { name: "Claws", damage: "2d6+5", modifier: 3 };
    expect(taken(swing(duel({ strength: 7, weapons: [claws] }, TOUGH), [20, 2, 3], OPEN))).toBe(5);
  });

  it("is 1d4 unarmed", () => {
    expect(sidesOf({})).toBe(4);
  });

  it("is a flat 1 from a Blowgun", () => {
    expect(taken(swing(duel({ weapons: ["blowgun"] }), [20], OPEN))).toBe(1);
  });

  it("uses a versatile weapon's larger die only in melee and with no shield", () => {
    expect(sidesOf({ weapons: ["spear"] })).toBe(8);
    expect(sidesOf({ weapons: ["spear"], shield: 1 })).toBe(6);
    expect(sidesOf({ weapons: ["spear"] }, { thrown: true })).toBe(6);
  });

  it.each([
    ["drains HEALTH first", [6, 5, 5], 5, [1, 5, 5], 0],
    ["raises a wound check when it leaves exactly 0", [5, 5, 5], 5, [0, 5, 5], 1],
    ["splits the rest evenly", [2, 5, 5], 6, [0, 3, 3], 1],
    ["gives the odd point to STAMINA", [0, 5, 5], 3, [0, 3, 4], 1],
    ["gives the odd point to WILL when STAMINA was already 0", [0, 0, 5], 3, [0, 0, 3], 1],
    ["loses the share beyond an empty pool", [0, 1, 5], 7, [0, 0, 2], 1],
  ])("%s", (_about, [health, stamina, will], damage, after, woundChecks) => {
    const Bram = { health, stamina, will, maxStamina: 5, maxWill: 5 };
    const coin = after[1] === 0 ? [2] : [];
    const hit = swing(duel({ weapons: ["greataxe"] }, Bram), [20, damage], [...OPEN, ...coin]).of("Bram");
    expect([hit.health, hit.stamina, hit.will]).toEqual(after);
    expect(hit).toMatchObject({ woundChecks, state: "fighting" });
  });

  it("raises a wound check for the GM with every hit at 0 HEALTH", () => {
    const skirmish = duel({ weapons: ["club"] }, { health: 1 });
    swing(swing(skirmish, [20, 1], OPEN), [20, 2], OPEN);
    expect(skirmish.of("Bram").pendingWoundChecks).toEqual([
      { check: 1, by: "Ada", with: "Club", damage: 1 },
      { check: 2, by: "Ada", with: "Club", damage: 2 },
    ]);
  });

  it("that empties WILL is a surrender at once", () => {
    const skirmish = swing(duel({}, { health: 0, will: 2 }), [20, 4], OPEN);
    expect([skirmish.of("Bram").state, skirmish.verdict]).toEqual(["surrendered", { winner: "Ada" }]);
  });
});

describe("at 0 STAMINA", () => {
  it("a coin is flipped before each own turn, even an empty one, and 1 is unconscious", () => {
    const skirmish = fight({ Ada: { stamina: 0 }, Bram: {}, Cy: {} }).round({}, { Ada: [2] });
    swing(skirmish, [2, 1], [20]);
    expect(skirmish.of("Ada").state).toBe("fighting");
    expect(swing(skirmish, [1], []).of("Ada").state).toBe("unconscious");
    expect(skirmish.round().turns).toEqual(["Bram", "Cy"]);
  });
});

describe("the log", () => {
  const blocked = () => swing(duel({ weapons: ["mace"], strength: 3 }, { shield: 1, health: 1 }), [11, 6], [5, 18]);

  it("shows all the arithmetic", () => {
    expect(blocked().lines().slice(0, 3)).toEqual([
      "Ada attacks Bram with Mace (11 + 3 = 14). Bram fails to dodge (5 + 1 = 6 against 14), but blocks (18 + 1 = 19 against 14).",
      "Ada rolls 6 for damage.",
      "Bram takes 2 (6 less 1 + 1 + 5 / 2 = 4 for the block): HEALTH 1 − 1 = 0, STAMINA 3 − 1 = 2. That raises a wound check.",
    ]);
  });

  it("leaves out a veiled attacker's rolls", () => {
    expect(blocked().lines("Ada").slice(0, 2)).toEqual([
      "Ada attacks Bram with Mace. Bram fails to dodge (5 + 1 = 6), but blocks (18 + 1 = 19).",
      "Bram takes 2: HEALTH 1 − 1 = 0, STAMINA 3 − 1 = 2. That raises a wound check.",
    ]);
  });

  it("leaves out a veiled defender's rolls, shield and pools", () => {
    expect(blocked().lines("Bram").slice(0, 3)).toEqual([
      "Ada attacks Bram with Mace (11 + 3 = 14). Bram fails to dodge, but blocks.",
      "Ada rolls 6 for damage.",
      "Bram takes 2.",
    ]);
  });
});
