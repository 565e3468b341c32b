import { describe, expect, it } from "vitest";
import { damageDealt } from "../turns/testing/skirmish.ts";
import { planner } from "./planner.ts";
import { READY_MADE } from "./ready-made.ts";
import { TURN_OPTIONS } from "./terms.ts";
import { attack, BOLT, BOW, duel, fight, go, HIT, MEND, SWORD, use, WAIT, withSpeed } from "./testing/play.ts";

const previews = (bout, ...plan) => planner.previewPlan(bout.scene(), "Ada", plan);
const EVERYTHING = {
  attack: 12,
  traits: ["flier", "huge", "swarm"],
  weapons: [{ name: "Maul", damage: { bludgeon: "1d4-2", chop: "1d3" }, skill: { levels: 1, damage: 2 } }, BOW],
  powers: [{ ...BOLT, damage: "1d6" }, MEND],
};
const ARMORED = { armor: { penalty: 1, bludgeon: 1, pierce: 2 }, shield: { protection: 1 }, naturalArmor: 1 };

describe("a preview's chance and damage", () => {
  function expectExact(bout, action) {
    const hits = (events) => events.some(({ type, result }) => type === "attack" && result !== "miss");
    const { chance, damage } = bout.expected({ Ada: [action] }, { chance: hits, damage: damageDealt });
    const [preview] = previews(bout, action);
    expect(preview.chance).toBeCloseTo(chance, 10);
    expect(preview.damage ?? 0).toBeCloseTo(damage, 10);
  }

  it.each([
    attack("Bram"),
    use("full-attack", "Bram", { damageType: "chop" }),
    attack("Bram", { weapon: "Bow" }),
    ...["bash", "slam", "stun", "trample", "swarm", "charge"].map((option) => use(option, "Bram")),
    ...["power", "touch"].map((option) => use(option, "Bram", { power: "Bolt" })),
  ])("are those of every way in which the dice can fall for %j", (action) => {
    expectExact(duel(EVERYTHING, ARMORED), action);
  });

  it("count a feint, a fall and exposure from the round before", () => {
    const bout = duel(EVERYTHING, { ...ARMORED, zone: 3 }).round({ Ada: [use("overrun", "Bram")] }, HIT);
    bout.round({ Ada: [use("feint", "Bram")], Bram: [use("full-attack", "Ada")] }, { Ada: [15, 20], Bram: [5, 1] });
    expectExact(bout, attack("Bram"));
  });

  it("add up over a swarm's targets", () => {
    const [[one], [two]] = [duel(EVERYTHING), fight({ Ada: EVERYTHING, Bram: {}, Cy: {} })].map((bout) =>
      previews(bout, use("swarm")),
    );
    expect(two.chance).toBeCloseTo(1 - (1 - one.chance) ** 2);
    expect(two.damage).toBeCloseTo(2 * one.damage);
  });

  it("are absent against a veiled target, while the cost is still shown", () => {
    const [preview] = planner.previewPlan(duel().scene("Bram"), "Ada", [attack("Bram")]);
    expect([preview.chance, preview.damage, preview.cost]).toEqual([undefined, undefined, { pap: 2, map: 0 }]);
  });

  it("give way to expected healing, up to full life", () => {
    expect(previews(duel({ powers: [MEND], life: 38 }), use("power", "Ada", { power: "Mend" }))[0].healing).toBeCloseTo(
      11 / 6,
    );
  });
});

describe("a preview's toll", () => {
  it("follows the wheel and the pools through two turns", () => {
    expect(previews(duel({ ...withSpeed(2), fatigue: 2 }), use("full-attack", "Bram"), attack("Bram"))).toMatchObject([
      {
        isPlayed: true,
        next: { round: 1, slot: 2 },
        earnsCounter: true,
        exhausts: false,
        left: { pap: 2, fatigue: 3 },
      },
      { isPlayed: true, next: { round: 2, slot: 4 }, earnsCounter: true, exhausts: true },
    ]);
  });

  it("says that a second action will not be played after a move or a lapse", () => {
    for (const first of [go("walk", 4), use("stand-up")])
      expect(previews(duel(withSpeed(2)), first, WAIT).map(({ isPlayed }) => isPlayed)).toEqual([true, false]);
  });

  it("prices a close charge as an attack, and a lapse as a wait", () => {
    expect(previews(duel(), use("charge", "Bram"))).toMatchObject([
      { playedAs: "attack", cost: { pap: 2 }, earnsCounter: false },
    ]);
    expect(previews(duel({ fatigue: 4 }), attack("Bram"))).toMatchObject([
      { lapse: "they are exhausted", playedAs: "wait", cost: { pap: 0 }, exhausts: false },
    ]);
  });

  it("counts on a grapple for the swallow after it, and leaves the scene as it was", () => {
    const scene = duel({ ...withSpeed(2), traits: ["huge"] }).scene();
    const copy = structuredClone(scene);
    expect(
      planner.previewPlan(scene, "Ada", [use("grapple", "Bram"), use("swallow-whole", "Bram")])[1].lapse,
    ).toBeNull();
    expect(scene).toEqual(copy);
  });

  it("warns the ready-made dragon that one breath earns a counter", () => {
    const { sheet } = READY_MADE.find(({ name }) => name === "Dragon");
    expect(previews(duel(sheet), use("power", "Bram", { power: "Fiery breath" }))[0].earnsCounter).toBe(true);
  });
});

it("the planner offers every option, and each weapon with each of its damage types", () => {
  const choices = planner.choicesFor(duel({ ...EVERYTHING, weapons: [SWORD, BOW] }).scene(), "Ada", []);
  const legal = choices.filter(({ whyNot }) => whyNot === null).map(({ action }) => action);
  expect(new Set(legal.map((action) => action.do))).toEqual(new Set(TURN_OPTIONS));
  expect(
    legal.filter((action) => action.do === "attack").map(({ weapon, damageType }) => `${weapon} ${damageType}`),
  ).toEqual(["Sword slash", "Sword pierce", "Sword bludgeon", "Bow pierce"]);
});
