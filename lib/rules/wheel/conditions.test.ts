import { describe, expect, it } from "vitest";
import { attack, BOLT, BOW, duel, fight, go, HIT, HIT_BACK, MISS, MISS_BACK, SWORD, use } from "./testing/play.ts";

const on = (option, more?) => ({ Ada: [use(option, "Bram", more)] });
const FLIER = { traits: ["flier"] };

describe("prone", () => {
  it("is −4 to attack and defence and no moving, until standing up for 1 PAP", () => {
    const bout = duel().round({ ...on("overrun"), Bram: [go("walk", 4)] }, HIT);
    expect(bout.lapses).toEqual(["prone"]);
    expect(bout.round({ ...on("attack"), Bram: [attack("Ada")] }, { Ada: [1, 20], Bram: [20, 1] }).modifiers).toEqual([
      [3, -1],
      [-1, 3],
    ]);
    bout.round({ Ada: [use("stand-up")], Bram: [use("stand-up")] });
    expect([bout.lapses, bout.of("Bram").conditions, bout.of("Bram").pap]).toEqual([["not-prone"], [], 14]);
  });
});

it("stunned makes the next turn a wait, and only that one", () => {
  const bout = duel().round({ ...on("stun"), Bram: [attack("Ada")] }, HIT);
  expect([bout.lapses, bout.of("Bram").pap]).toEqual([["stunned"], 17]);
  expect(bout.round({ Bram: [attack("Ada")] }, HIT_BACK).of("Ada").life).toBe(31);
});

it("disarmed is fists, with their skill, speed and bludgeon, until the end of the next turn", () => {
  const bout = fight({
    Ada: { armor: { slash: 1 } },
    Cy: {},
    Bram: { weapons: [{ ...SWORD, speed: -4, skill: { levels: 2 } }] },
  });
  const slash = { Bram: [attack("Ada", { damageType: "slash" })] };
  bout.round({ ...on("disarm"), Cy: [attack("Bram")], ...slash }, { Ada: [15, 5], Cy: [1], Bram: [5, 20, 15] });
  expect([bout.modifiers, bout.of("Ada").life, bout.of("Bram").next.slot]).toEqual([
    [
      [1, 5],
      [3, 3],
      [3, 3],
    ],
    36,
    16,
  ]);
  expect(bout.round(slash, HIT_BACK).of("Ada").life).toBe(28);
});

describe("held", () => {
  const holding = (Ada = {}) => fight({ Ada, Bram: {}, Cy: {} }).round(on("grapple"), HIT);

  it("is −2 defence and no moving", () => {
    const bout = holding().round({ ...on("attack"), Bram: [go("run", 1)] }, MISS);
    expect([bout.modifiers, bout.lapses]).toEqual([[[3, 1]], ["held"]]);
  });

  it("ends with a grapple that hits the holder, who is not held in turn", () => {
    const bout = holding().round({ Bram: [use("grapple", "Ada")] }, MISS_BACK);
    expect(bout.of("Bram").conditions).toEqual(["held"]);
    bout.round({ Bram: [use("grapple", "Ada")] }, HIT_BACK);
    expect([bout.of("Bram").conditions, bout.of("Ada").conditions]).toEqual([[], []]);
  });

  it("ends when the holder moves or drops", () => {
    expect(
      holding()
        .round({ Ada: [go("walk", 2)] })
        .of("Bram").conditions,
    ).toEqual([]);
    expect(
      holding({ life: 1 })
        .round({ Bram: [attack("Ada")] }, HIT_BACK)
        .of("Bram").conditions,
    ).toEqual([]);
  });

  it("lasts while anyone else still holds on", () => {
    const bout = holding().round({ Cy: [use("grapple", "Bram")] }, { Cy: [15], Bram: [5] });
    expect(bout.round({ Ada: [go("walk", 2)] }).of("Bram")).toMatchObject({ conditions: ["held"], heldBy: ["Cy"] });
  });
});

describe("swallowed", () => {
  const swallowing = (Ada = {}, Bram = {}) =>
    fight({ Ada: { traits: ["huge"], strength: 5, ...Ada }, Bram, Cy: {} })
      .round(on("grapple"), HIT)
      .round(on("swallow-whole"), HIT);

  it("needs a hold of one's own", () => {
    const bout = fight({ Cy: {}, Ada: { traits: ["huge"] }, Bram: {} });
    expect(
      bout.round({ Cy: [use("grapple", "Bram")], ...on("swallow-whole") }, { Cy: [15], Bram: [5] }).lapses,
    ).toEqual(["not-holding"]);
  });

  it("replaces held, and hurts every round by however much the swallower is stronger than the victim's hide", () => {
    const bout = swallowing({}, { naturalArmor: 1, armor: { bludgeon: 9 }, shield: { protection: 9 } });
    expect([bout.of("Bram").conditions, bout.of("Bram").life, bout.of("Ada").pap]).toEqual([["swallowed"], 36, 11]);
    expect(bout.round().of("Bram").life).toBe(32);
  });

  it("moves with the swallower, and not by itself", () => {
    const bout = swallowing().round({ Ada: [go("run", 5)], Bram: [go("walk", 1)] });
    expect([bout.of("Bram").zone, bout.lapses]).toEqual([5, ["swallowed"]]);
  });

  it("can attack nobody else, and be attacked by no one", () => {
    const { lapses } = swallowing().round({ ...on("attack"), Bram: [attack("Cy")], Cy: [attack("Bram")] });
    expect(lapses).toEqual(["target-swallowed", "swallowed", "target-swallowed"]);
  });

  it("cannot take hold of its swallower", () => {
    expect(swallowing().round({ Bram: [use("grapple", "Ada")] }).lapses).toEqual(["swallowed"]);
  });

  it("cuts its way out when the swallower drops", () => {
    const bout = swallowing({ life: 1 }).round({ Bram: [attack("Ada")] }, HIT_BACK);
    expect(bout.of("Bram")).toMatchObject({ conditions: [], life: 35 });
  });

  it("does not bleed in the round whose end drops it", () => {
    expect(swallowing({}, { life: 5 }).of("Bram")).toMatchObject({ state: "dying", bleed: 0 });
  });
});

describe("airborne", () => {
  const aloft = (Ada = {}, Bram = {}) => duel({ ...FLIER, ...Ada }, Bram).round({ Ada: [use("fly")] });

  it("is out of reach of melee and touch, but not of shots, powers or other fliers", () => {
    const bout = aloft({}, { ...FLIER, weapons: [SWORD, BOW], powers: [BOLT] });
    const lapsesOf = (action, faces?) => bout.round({ Bram: [action] }, faces).lapses;
    expect([attack("Ada"), use("touch", "Ada", { power: "Bolt" })].flatMap((action) => lapsesOf(action))).toEqual([
      "target-airborne",
      "target-airborne",
    ]);
    expect(
      [attack("Ada", { weapon: "Bow" }), use("power", "Ada", { power: "Bolt" })].flatMap((action) =>
        lapsesOf(action, MISS_BACK),
      ),
    ).toEqual([]);
    bout.round({ Bram: [use("fly")] });
    expect([lapsesOf(attack("Ada", { weapon: "Sword" }), MISS_BACK), bout.of("Bram").conditions]).toEqual([
      [],
      ["airborne"],
    ]);
  });

  it.each([
    ["a walk", go("walk", 4), {}, []],
    ["a run", go("run", 4), {}, []],
    ["landing in place", use("walk"), {}, []],
    ["melee with someone grounded", attack("Bram"), MISS, []],
    ["a shot", attack("Bram", { weapon: "Bow" }), MISS, ["airborne"]],
    ["a power", use("power", "Bram", { power: "Bolt" }), MISS, ["airborne"]],
  ])("after %s is as the page says", (_what, action, faces, conditions) => {
    expect(
      aloft({ weapons: [SWORD, BOW], powers: [BOLT] })
        .round({ Ada: [action] }, faces)
        .of("Ada").conditions,
    ).toEqual(conditions);
  });

  it("ends on falling prone", () => {
    const bout = aloft({}, FLIER)
      .round({ Bram: [use("fly")] })
      .round(on("slam"), HIT);
    expect(bout.of("Bram").conditions).toEqual(["prone"]);
  });
});

describe("the log", () => {
  it("tells of a wait, and of no condition that did not change", () => {
    const bout = duel().round({ Ada: [use("wait")] });
    expect([bout.lines(), bout.all("exposed")]).toEqual([["Ada waits.", "Bram skips the turn."], []]);
  });

  it("does not say that a passer-by lets go of someone whom another holds", () => {
    const bout = fight({ Ada: {}, Bram: {}, Cy: {} }).round({ ...on("grapple"), Cy: [go("walk", 4)] }, HIT);
    expect([bout.of("Bram").heldBy, bout.all("let-go")]).toEqual([["Ada"], []]);
  });
});
