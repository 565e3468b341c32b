import { describe, expect, it } from "vitest";
import { resolveScenario } from "../scenario.ts";
import { clockOf, momentOf } from "./clock.ts";
import { actionSlots } from "./legality.ts";
import { attack, duel, fight, go, MISS, use, WAIT, withSpeed } from "./testing/play.ts";

const swing = { Ada: [attack("Bram")] };

describe("the opening order", () => {
  it("runs from slot 20 down, with higher agility first on one slot and no roll-off", () => {
    const bout = fight({ Ada: {}, Bram: {}, Cy: { agility: 4 } }, {}, { Ada: [7], Bram: [12], Cy: [7] });
    expect(["Ada", "Bram", "Cy"].map((id) => bout.of(id).place)).toEqual([3, 1, 2]);
    expect(bout.round().turns).toEqual(["Bram", "Cy", "Ada"]);
  });

  it("rolls off equal agility at once, and rerolls only those still tied", () => {
    const bout = fight({ Ada: {}, Bram: {}, Cy: {} }, {}, { Ada: [9, 4, 19], Bram: [9, 4, 20], Cy: [9, 5] });
    expect(bout.lines()[1]).toBe("Bram rolls slot 9 on the wheel, and 4 and 20 to break a tie.");
    expect(bout.round().turns).toEqual(["Cy", "Bram", "Ada"]);
  });

  it.each([
    [3, ["Ada", "Bram"]],
    [4, ["Bram", "Ada"]],
  ])("settles a later tie by agility (%i against 3), then opening order, with no roll", (agility, turns) => {
    const bout = fight({ Bram: { agility }, Ada: withSpeed(-2) }, {}, { Ada: [20], Bram: [18] });
    expect(bout.round(swing, MISS).round().turns).toEqual(turns);
  });

  it("gives a reinforcement a slot in the coming round, behind an equal who was there first", () => {
    const bout = duel()
      .round()
      .enter({ Cy: {} }, { Cy: [20] });
    expect(bout.of("Cy").next).toEqual({ round: 2, slot: 20 });
    expect(bout.round().turns).toEqual(["Ada", "Cy", "Bram"]);
  });
});

describe("the clock", () => {
  it("counts twenty steps to a round, from slot 20 of round 1", () => {
    expect([0, 19, 20, 44].map(momentOf).map(Object.values)).toEqual([
      [1, 20],
      [1, 1],
      [2, 20],
      [3, 16],
    ]);
    expect(clockOf({ round: 3, slot: 16 })).toBe(44);
  });

  it("plays the second action in a second turn, and marks each turn and its move on the wheel", () => {
    const bout = duel(withSpeed(2)).round({ Ada: [attack("Bram"), go("walk", 4)] }, MISS);
    expect([bout.turns, bout.of("Ada").zone]).toEqual([["Ada", "Bram", "Ada"], 4]);
    expect(bout.all("clock").map(({ from, to }) => [from, to])).toEqual([
      [0, 18],
      [2, 22],
      [18, 38],
    ]);
  });

  it("leaves a second action unplayed when there is no second turn", () => {
    expect(
      duel()
        .round({ Ada: [WAIT, go("walk", 4)] })
        .of("Ada").zone,
    ).toBe(3);
  });

  it("skips a round for someone who falls below slot 1, whose defence still holds", () => {
    const bout = fight({ Ada: withSpeed(-4), Bram: {} }, {}, { Ada: [3], Bram: [10] }).round(swing, MISS);
    expect(bout.of("Ada").next).toEqual({ round: 3, slot: 19 });
    bout.round({ Ada: { actions: [attack("Bram")], defense: "full-defend" }, Bram: [attack("Ada")] }, MISS);
    expect([bout.turns, bout.modifiers]).toEqual([["Bram"], [[3, 7]]]);
  });

  it("adds 20 for a lapsed attack, which costs nothing and changes no weapon", () => {
    const weapons = [{ name: "Club" }, { name: "Flail", speed: -4 }];
    const bout = duel({ weapons }, { zone: 5 }).round({ Ada: [attack("Bram", { weapon: "Flail" })] });
    expect(bout.of("Ada")).toMatchObject({ pap: 17, inHand: null, next: { round: 2, slot: 20 } });
  });

  it("moves by the weapon's speed for an attack that deals no damage, and by 20 for anything else", () => {
    const slotAfter = (action, faces?) =>
      duel(withSpeed(-4))
        .round({ Ada: [action] }, faces)
        .of("Ada").next.slot;
    expect([slotAfter(use("feint", "Bram"), MISS), slotAfter(go("run", 1))]).toEqual([16, 20]);
  });

  it("offers no action slot without a turn, and two when any weapon carried could bring a second", () => {
    const fast = { weapons: [{ name: "Club" }, { name: "Knife", speed: 2 }] };
    const scene = fight({ Ada: fast, Bram: fast }).scene();
    const [Ada, Bram] = scene.combatants.values();
    expect([actionSlots(1, Ada), actionSlots(1, Bram), actionSlots(1, { ...Ada, clock: 20 })]).toEqual([2, 1, 0]);
  });
});

it("a scenario that ends reports the wheel and the conditions as the last turn left them", () => {
  const { over, combatants } = resolveScenario({
    system: "wheel",
    combatants: [{ name: "Ada" }, { name: "Bram", life: 1 }],
    dice: { Ada: [20, 15], Bram: [10, 2] },
    rounds: [{ Ada: { actions: [use("slam", "Bram")] } }],
  });
  expect([over, combatants.Ada.next]).toEqual([true, { round: 2, slot: 20 }]);
  expect(combatants.Bram).toMatchObject({ state: "dying", next: null, conditions: ["prone"] });
});
