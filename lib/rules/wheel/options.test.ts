import { describe, expect, it } from "vitest";
import { describeDefense } from "./describe-defense.ts";
import { describeOption } from "./descriptions.ts";
import { attack, BOLT, duel, fight, go, HIT, MEND, MISS, MISS_BACK, SWORD, use, withSpeed } from "./testing/play.ts";

const on = (option, more?) => ({ Ada: [use(option, "Bram", more)] });
const ARMORED = { shield: { protection: 1 }, armor: { pierce: 2, bludgeon: 1 }, naturalArmor: 1 };

describe("each attack option", () => {
  it.each([
    ["attack", { pap: 2, attack: 0, damage: 9, exposed: 0 }],
    ["full-attack", { pap: 4, attack: 4, damage: 9, exposed: 4 }],
    ["charge", { pap: 4, attack: 2, damage: 11, exposed: 2, zone: 5 }],
    ["lunge", { pap: 3, attack: 0, damage: 9, exposed: 2, zone: 4 }],
    ["bash", { pap: 3, attack: 0, damage: 5, exposed: 0 }],
    ["slam", { pap: 3, attack: 0, damage: 3, exposed: 0, gives: ["prone"] }],
    ["stun", { pap: 4, attack: -4, damage: 0, exposed: 0, gives: ["stunned"] }],
    ["disarm", { pap: 3, attack: -2, damage: 0, exposed: 0, gives: ["disarmed"] }],
    ["feint", { pap: 1, attack: 0, damage: 0, exposed: 0 }],
    ["grapple", { pap: 3, attack: 0, damage: 0, exposed: 0, gives: ["held"] }],
    ["overrun", { pap: 3, attack: 0, damage: 0, exposed: 0, gives: ["prone"] }],
    ["trample", { pap: 4, attack: 0, damage: 11, exposed: 0, gives: ["prone"] }],
    ["swarm", { pap: 3, attack: 0, damage: 4, exposed: 0 }],
  ])(
    "%s has its cost, bonus and effect, and on a miss only its cost",
    (option, { pap, attack, damage, exposed, zone = 3, gives = [] }) => {
      const play = (faces) => fight({ Bram: { zone }, Ada: { traits: ["huge", "swarm"] } }).round(on(option), faces);
      const [hit, miss] = [play(HIT), play(MISS)];
      expect(hit.modifiers).toEqual([[3 + attack, 3]]);
      expect(hit.of("Bram")).toMatchObject({ life: 40 - damage, conditions: gives });
      expect(miss.of("Bram")).toMatchObject({ life: 40, conditions: [] });
      for (const bout of [hit, miss]) expect(bout.of("Ada")).toMatchObject({ pap: 17 - pap, exposed });
    },
  );

  it("exposure lasts until the next turn", () => {
    const bout = duel().round({ ...on("full-attack"), Bram: [attack("Ada")] }, { Ada: [1, 20], Bram: [20, 1] });
    expect(bout.modifiers[1]).toEqual([3, -1]);
    expect(bout.round({ Bram: [attack("Ada")] }, MISS_BACK).modifiers).toEqual([[3, 3]]);
  });

  it("a charge moves to its target even on a miss, lapses from three zones, and is a plain attack when close", () => {
    expect(duel({}, { zone: 1 }).round(on("charge"), MISS).of("Ada").zone).toBe(1);
    expect(duel({ zone: 4 }, { zone: 1 }).round(on("charge")).lapses).toEqual(["too-far"]);
    const close = duel().round(on("charge"), HIT);
    expect([close.modifiers, close.of("Bram").life, close.of("Ada").pap, close.of("Ada").exposed]).toEqual([
      [[3, 3]],
      31,
      15,
      0,
    ]);
  });

  it("a lunge reaches one zone and no further, without moving", () => {
    expect(duel({}, { zone: 4 }).round(on("lunge"), HIT).of("Ada").zone).toBe(3);
    expect(duel({}, { zone: 5 }).round(on("lunge")).lapses).toEqual(["too-far"]);
  });

  it("a dive needs the air, reaches any zone and lands there", () => {
    const bout = duel({ traits: ["flier"], zone: 1 }, { zone: 5 });
    expect(bout.round(on("dive")).lapses).toEqual(["not-airborne"]);
    bout.round({ Ada: [use("fly")] }).round(on("dive"), HIT);
    expect([bout.modifiers, bout.of("Bram").life]).toEqual([[[5, 3]], 27]);
    expect(bout.of("Ada")).toMatchObject({ zone: 5, conditions: [], pap: 11 });
  });

  it("a bash that drops its target leaves it the slot at which it will wake", () => {
    const bout = fight({ Ada: {}, Bram: { life: 1 }, Cy: {} }).round(on("bash"), HIT);
    expect(bout.all("clock").filter(({ why }) => why === "bash")).toEqual([]);
  });

  it("a bash puts the target's turn back five steps, behind others or into the next round", () => {
    expect(fight({ Ada: {}, Bram: {}, Cy: {} }).round(on("bash"), HIT).turns).toEqual(["Ada", "Cy", "Bram"]);
    const late = fight({ Ada: {}, Bram: {} }, {}, { Ada: [9], Bram: [3] }).round(on("bash"), HIT);
    expect([late.turns, late.of("Bram").next]).toEqual([["Ada"], { round: 2, slot: 18 }]);
  });

  it("a slam is strength alone as bludgeon, and is never critical", () => {
    const bout = duel({ strength: 9, attackBonus: 30, weapons: [{ ...SWORD, skill: { damage: 5 } }] }, ARMORED).round(
      on("slam"),
      HIT,
    );
    expect([bout.of("Bram").life, bout.all("attack")[0].result]).toEqual([34, "hit"]);
  });

  it("a feint lowers the defence against its maker's next attack, and no other", () => {
    const bout = fight({ Ada: {}, Bram: {}, Cy: {} });
    expect(
      bout.round({ ...on("feint"), Cy: [attack("Bram")] }, { Ada: [15], Bram: [5, 20], Cy: [1] }).modifiers[1],
    ).toEqual([3, 3]);
    expect([1, 2].map(() => bout.round(on("attack"), MISS).modifiers[0][1])).toEqual([-1, 3]);
  });

  it("an overrun passes on one zone, and only on a hit", () => {
    expect(
      [HIT, MISS].map(
        (faces) =>
          duel()
            .round(on("overrun", { to: 5 }), faces)
            .of("Ada").zone,
      ),
    ).toEqual([4, 3]);
  });

  it("a swarm attacks each close enemy in roster order, halves before absorption, and pays once", () => {
    const bout = fight({
      Ada: { traits: ["swarm"], side: "Us" },
      Pal: { side: "Us" },
      Bram: { naturalArmor: 3 },
      Far: { zone: 1 },
      Cy: {},
    });
    bout.round({ Ada: [use("swarm")] }, { Ada: [15, 2], Bram: [5], Cy: [5] });
    expect([bout.of("Bram").life, bout.of("Cy").life, bout.of("Ada").pap]).toEqual([39, 40, 14]);
    expect(duel({ traits: ["swarm"] }, { zone: 1 }).round({ Ada: [use("swarm")] }).lapses).toEqual(["nobody-close"]);
  });
});

describe("powers", () => {
  const mage = {
    powers: [BOLT, MEND],
    attackBonus: 30,
    weapons: [{ ...SWORD, speed: -4, skill: { levels: 2, damage: 9 } }],
  };

  it("a damaging one reaches any zone with no weapon skill, speed or critical, and is absorbed as usual", () => {
    const bout = duel(mage, { ...ARMORED, zone: 5 }).round(on("power", { power: "Bolt" }), HIT);
    expect([bout.modifiers, bout.of("Bram").life]).toEqual([[[33, 3]], 37]);
    expect(bout.of("Ada")).toMatchObject({ pap: 16, map: 5, next: { round: 2, slot: 20 } });
  });

  it("a touch is close, at +4 and 1 PAP more, and meets natural armor alone", () => {
    const touch = on("touch", { power: "Bolt" });
    const bout = duel(mage, ARMORED).round(touch, HIT);
    expect([bout.modifiers, bout.of("Bram").life, bout.of("Bram").armorHealth]).toEqual([[[37, 3]], 34, 20]);
    expect(bout.of("Ada")).toMatchObject({ pap: 15, map: 5, next: { round: 2, slot: 20 } });
    expect(duel(mage, { zone: 4 }).round(touch).lapses).toEqual(["too-far"]);
  });

  it("a healing one rolls only its dice, stops at full life, and is for oneself unless it names someone", () => {
    const bout = duel({ ...mage, life: 10 }, { life: 38, zone: 1 }).round(on("power", { power: "Mend" }), { Ada: [5] });
    bout.round({ Ada: [use("power", null, { power: "Mend" })] }, { Ada: [4] });
    expect([bout.of("Bram").life, bout.of("Ada").life, bout.of("Ada").map]).toEqual([40, 14, 4]);
  });
});

describe("moving", () => {
  it.each([
    ["walk", { zone: 2, pap: 17, exposed: 0, conditions: [] }],
    ["run", { zone: 4, pap: 15, exposed: 2, conditions: [] }],
    ["fly", { zone: 4, pap: 15, exposed: 0, conditions: ["airborne"] }],
  ])("%s goes as far as it can", (option, after) => {
    expect(
      duel({ zone: 1, traits: ["flier"] })
        .round({ Ada: [go(option, 5)] })
        .of("Ada"),
    ).toMatchObject(after);
  });

  it("reads `toward` when it is played, and lapses for free when already there", () => {
    const bout = duel({}, { zone: 5 }).round({ Ada: [go("walk", 2)], Bram: [{ do: "run", toward: "Ada" }] });
    expect(bout.of("Bram").zone).toBe(2);
    expect([bout.round({ Ada: [go("run", 2)] }).lapses, bout.of("Ada").pap]).toEqual([["already-there"], 17]);
  });

  it("something for the GM to judge is told, and costs only the turn", () => {
    const bout = duel(withSpeed(5)).round({ Ada: [{ do: "other", label: "Ring the bell" }] });
    expect([bout.lines()[0], bout.of("Ada").pap, bout.of("Ada").next.slot]).toEqual([
      "Ada does something for the GM to judge: “Ring the bell”",
      17,
      20,
    ]);
  });
});

describe("the GM's table", () => {
  const house = { turnOptions: { charge: { pap: 1, reach: 4, damage: 10 } }, defenses: { plant: { defense: 7 } } };

  it("changes the numbers that it names, and keeps the rest", () => {
    const bout = duel({ zone: 1 }, { zone: 5 }, house).round({ ...on("charge"), Bram: { defense: "plant" } }, HIT);
    expect([bout.modifiers, bout.of("Ada").pap, bout.of("Bram").pap, bout.of("Bram").life]).toEqual([
      [[5, 10]],
      16,
      16,
      21,
    ]);
  });

  it("is what the descriptions are built from", () => {
    const { options } = duel({}, {}, house).fight;
    expect(describeOption(options, "charge")).toBe(
      "Rush at someone up to 4 zones away and strike: +2 to hit, +10 damage, −2 defence until your next turn.",
    );
    expect(describeDefense(options, "plant")).toContain("at +7, for 1 PAP an attack");
  });

  it("refuses a number out of range, or one that the option does not use", () => {
    expect(() => duel({}, {}, { turnOptions: { run: { pace: 9 } } })).toThrow(
      "turnOptions.run.pace: must be at most 4",
    );
    expect(() => duel({}, {}, { turnOptions: { run: { damage: 1 } } })).toThrow(/turnOptions.run.*damage/);
  });
});
