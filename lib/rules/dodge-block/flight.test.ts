import { describe, expect, it } from "vitest";
import { attack, BREAK_FREE, chasing, duel, fight, FLEE, grapple, OPEN, to, TOUGH } from "./testing/play.ts";

const chasers = (skirmish) => skirmish.all("chase").map(({ who }) => who);

describe("fleeing", () => {
  it("with no chaser costs 1 STAMINA and succeeds with no roll", () => {
    expect(
      duel()
        .round({ Ada: [FLEE] })
        .of("Ada"),
    ).toMatchObject({ state: "fled", stamina: 2 });
  });

  it("with no STAMINA lapses", () => {
    expect(duel({ stamina: 0 }).round({ Ada: [FLEE], Bram: chasing() }, { Ada: [2] }).lapses).toEqual(["no-stamina"]);
  });

  it.each([
    [5, "fled"],
    [4, "fighting"],
    [0, "fighting"],
  ])("by a margin of %i on d20 + QUICKNESS leaves the escaper %s, with no free attack", (margin, state) => {
    const skirmish = duel({ quickness: 4 }, { quickness: 2 });
    skirmish.round({ Ada: [FLEE], Bram: chasing() }, { Ada: [8 + margin], Bram: [10] });
    expect([skirmish.of("Ada").state, skirmish.of("Ada").stamina, skirmish.of("Bram").stamina]).toEqual([state, 2, 2]);
  });

  it("rolls once, pays once, and must beat every chaser", () => {
    const skirmish = fight({ Ada: {}, Bram: {}, Cy: {} });
    skirmish.round({ Ada: [FLEE], Bram: chasing(), Cy: chasing() }, { Ada: [15], Bram: [1], Cy: [11] });
    expect(skirmish.of("Ada")).toMatchObject({ state: "fighting", stamina: 2 });
  });

  it("is chased by enemies who were close at any point of the turn, and they follow", () => {
    const skirmish = fight({ Ada: { zone: 2 }, Bram: { zone: 2 }, Cy: { zone: 3 }, Di: { zone: 4 }, Ed: { zone: 5 } });
    const orders = { Ada: [to(5), to(5), FLEE], Bram: chasing(), Cy: chasing(), Di: chasing(), Ed: chasing() };
    expect(chasers(skirmish.round(orders, { Ada: [20], Bram: [1], Cy: [1], Di: [1] }))).toEqual(["Bram", "Cy", "Di"]);
    expect(["Bram", "Cy", "Di"].map((id) => skirmish.of(id).zone)).toEqual([4, 4, 4]);
  });

  it("is not chased by an ally, the unwilling, the exhausted, the held or those who are out", () => {
    const sheets = {
      Gus: {},
      Ada: { side: "Us" },
      Bram: { side: "Us" },
      Cy: {},
      Di: { stamina: 0 },
      Ed: {},
      Flo: { will: 0 },
    };
    const willing = { Bram: chasing(), Di: chasing(), Ed: chasing(), Flo: chasing() };
    const skirmish = fight(sheets);
    skirmish.round({ Gus: [grapple("Ed")], Ada: [FLEE], Cy: [], ...willing }, { Gus: [20], Ed: [1], Di: [2] });
    expect([chasers(skirmish), skirmish.of("Ada").state]).toEqual([[], "fled"]);
  });

  it("with zones off is chased from anywhere", () => {
    const skirmish = duel({ zone: 1 }, {}, { zones: false });
    expect(chasers(skirmish.round({ Ada: [FLEE], Bram: chasing() }, { Ada: [20], Bram: [1] }))).toEqual(["Bram"]);
  });

  it("a reaction holds for the whole round, also after the chaser's own turn", () => {
    const skirmish = fight({ Ada: {}, Bram: {}, Cy: { side: "Bram" } });
    skirmish.round({ Ada: chasing(), Bram: [FLEE], Cy: [FLEE] }, { Ada: [1, 1], Bram: [20], Cy: [20] });
    expect(skirmish.of("Ada").stamina).toBe(1);
  });

  it("each faster chaser attacks with its first weapon or grapples, in roster order, and keeps its own turn", () => {
    const sheets = { Ada: TOUGH, Bram: { weapons: ["greataxe", "club"] }, Cy: {} };
    const skirmish = fight(sheets, {}, { Ada: [20], Bram: [1], Cy: [10] });
    const orders = { Ada: [FLEE], Bram: { actions: [attack("Cy")], chase: "attack" }, Cy: chasing("grapple") };
    skirmish.round(orders, { Ada: [5, ...OPEN, 3], Bram: [6, 20, 12, 1], Cy: [19, 4, 20] });
    const blows = skirmish.events.filter(({ type }) => type === "attack" || type === "grapple");
    expect(blows.map(({ who, whom }) => `${who} on ${whom}`)).toEqual(["Bram on Ada", "Cy on Ada", "Bram on Cy"]);
    expect(skirmish.of("Ada")).toMatchObject({ health: 38, held: true });
  });

  it("free attacks stop once the escaper has surrendered", () => {
    const skirmish = fight({ Ada: { health: 0, will: 1 }, Bram: {}, Cy: {} });
    skirmish.round({ Ada: [FLEE], Bram: chasing(), Cy: chasing() }, { Ada: [1, ...OPEN], Bram: [9, 20, 2], Cy: [9] });
    expect(skirmish.all("attack")).toHaveLength(1);
  });
});

describe("a hold", () => {
  const holding = (Ada = {}) =>
    fight({ Ada, Bram: {}, Cy: {} }).round({ Ada: [grapple("Bram")] }, { Ada: [20], Bram: [1] });

  it("is won on d20 + STRENGTH each, and not on a tie", () => {
    const held = (face) =>
      duel({ strength: 4 }, { strength: 2 }).round({ Ada: [grapple("Bram")] }, { Ada: [face], Bram: [10] });
    expect([held(9).of("Bram").held, held(8).of("Bram").held]).toEqual([true, false]);
  });

  it("uses the house's die", () => {
    const skirmish = duel({}, {}, { grappleDie: 6 }).round({ Ada: [grapple("Bram")] }, { Ada: [2], Bram: [1] });
    expect(skirmish.all("grapple")[0].roll.sides).toBe(6);
  });

  it("must be taken close", () => {
    expect(duel({ zone: 2 }).round({ Ada: [grapple("Bram")] }).lapses).toEqual(["too-far"]);
  });

  it("makes moving and fleeing lapse at no cost, but not attacking", () => {
    const skirmish = holding().round({ Bram: [to(4), attack("Ada"), FLEE] }, { Bram: [1], Ada: [20] });
    expect(skirmish.lapses).toEqual(["held", "held"]);
    expect(skirmish.of("Bram")).toMatchObject({ zone: 3, stamina: 3, holds: [{ by: "Ada" }] });
  });

  it("is broken by a higher roll, and not by a tie", () => {
    const skirmish = holding().round({ Bram: [BREAK_FREE, BREAK_FREE, to(4)] }, { Bram: [10, 11], Ada: [10, 10] });
    expect(skirmish.of("Bram")).toMatchObject({ held: false, zone: 4 });
  });

  it("once broken, does not end again when the holder walks off", () => {
    const skirmish = duel().round({ Bram: [grapple("Ada")] }, { Bram: [20], Ada: [1] });
    skirmish.round({ Ada: [BREAK_FREE], Bram: [to(4)] }, { Ada: [20], Bram: [1] });
    expect(skirmish.all("freed")).toHaveLength(1);
  });

  it("breaking free of nothing lapses", () => {
    expect(duel().round({ Ada: [BREAK_FREE] }).lapses).toEqual(["not-held"]);
  });

  it("ends when the holder changes zone, even to come back", () => {
    expect(
      holding()
        .round({ Ada: [to(4), to(3)] })
        .of("Bram").held,
    ).toBe(false);
  });

  it("ends when the holder is out", () => {
    expect(
      holding()
        .round({ Ada: [FLEE] })
        .of("Bram").held,
    ).toBe(false);
    const skirmish = holding({ health: 0, will: 1 }).round({ Cy: [attack("Ada")] }, { Cy: [20, 2], Ada: OPEN });
    expect(skirmish.of("Bram").held).toBe(false);
  });

  it("ends when the holder follows an escaper to another zone, and not when it stays", () => {
    const chase = (Cy) => holding().round({ Ada: chasing(), Cy }, { Ada: [1], Cy: [20] });
    expect([chase([to(4), FLEE]).of("Bram").held, chase([FLEE]).of("Bram").held]).toEqual([false, true]);
  });

  it("by two lasts until both holds have ended, and each is broken by itself", () => {
    const twice = () => holding().round({ Cy: [grapple("Bram")] }, { Cy: [20], Bram: [1] });
    const left = twice().round({ Cy: [to(4)] });
    expect(left.of("Bram")).toMatchObject({ held: true, holds: [{ by: "Ada" }] });
    expect(left.round({ Ada: [to(4)] }).of("Bram").held).toBe(false);
    const once = twice().round({ Bram: [BREAK_FREE, to(4)] }, { Bram: [20], Ada: [1] });
    expect([once.lapses, once.of("Bram").holds]).toMatchObject([["held"], [{ by: "Cy" }]]);
  });

  it("comes from a Net that is not dodged, from any zone, with no block and no damage", () => {
    const net = (Bram) => duel({ weapons: ["net"], zone: 1 }).round({ Ada: [attack("Bram")] }, { Ada: [10], Bram });
    expect(net([10]).of("Bram")).toMatchObject({ held: true, health: 6 });
    expect(net([11]).of("Bram").held).toBe(false);
  });
});

it("the log of a chase and a grapple shows each side's numbers, unless that side is veiled", () => {
  const skirmish = duel().round({ Ada: [FLEE], Bram: chasing("grapple") }, { Ada: [4, 12], Bram: [9, 6] });
  const told = (veiled) => skirmish.lines(veiled).filter((line) => /STAMINA|grapple/.test(line));
  expect(told("Ada")).toEqual([
    "Ada pays 1 STAMINA and runs, with 1 chaser behind.",
    "Bram pays 1 STAMINA (2 left) to chase Ada, and catches up (9 + 1 = 10).",
    "Bram fails to grapple Ada (6 + 1 = 7).",
  ]);
  expect(told("Bram")).toEqual([
    "Ada pays 1 STAMINA (2 left) and runs (4 + 1 = 5), with 1 chaser behind.",
    "Bram pays 1 STAMINA to chase Ada, and catches up (against 5).",
    "Bram fails to grapple Ada (against 12 + 1 = 13).",
  ]);
});
