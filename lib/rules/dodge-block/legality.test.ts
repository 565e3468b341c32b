import { describe, expect, it } from "vitest";
import { faultOf } from "../turns/testing/skirmish.ts";
import { SRD_SPELLS, SRD_WEAPONS } from "./srd.ts";
import { attack, cast, duel, fight, FLEE, grapple, other, to } from "./testing/play.ts";

describe("orders", () => {
  const Ada = { weapons: ["mace"], spells: ["acid-splash", "fireball", { name: "Sleep", save: "WIS" }] };
  const whyRefused = (orders) => fight({ Ada, Bram: {}, Cy: {} }).whyRefused("Ada", orders);

  it.each([
    ["four actions", [to(2), to(1), to(2), other()], "at most three actions"],
    ["two attacks", [attack("Bram"), attack("Cy")], "Only one action"],
    ["an attack and a grapple", [attack("Bram"), grapple("Cy")], "Only one action"],
    ["an attack and a damaging spell", [attack("Bram"), cast("fireball", "Cy")], "Only one action"],
    ["anything after fleeing", [FLEE, to(2)], "nothing can follow"],
    ["a weapon that is not carried", [attack("Bram", { with: "rapier" })], 'no weapon called "rapier"'],
    ["throwing a mace", [attack("Bram", { thrown: true })], "Mace cannot be thrown."],
    ["an unknown spell", [cast("shatter", "Bram")], 'no spell called "shatter"'],
    ["a spell with no target", [cast("fireball")], "needs a target"],
    ["two targets with no area", [cast("acid-splash", "Bram", "Cy")], "takes one target"],
    ["one target twice", [cast("fireball", "Bram", "Bram")], "twice"],
    ["a damaging spell on oneself", [cast("fireball", "Bram", "Ada")], "themselves"],
    ["grappling oneself", [grapple("Ada")], "themselves"],
    ["an unknown reaction", { actions: [], chase: "maybe" }, "chase"],
  ])("with %s are refused", (_about, orders, reason) => {
    expect(whyRefused(orders)).toContain(reason);
  });

  it("may hold a harmless spell beside an attack, and end in flight", () => {
    expect(whyRefused([cast("sleep", "Cy"), attack("Bram"), FLEE])).toBeNull();
  });
});

describe("a sheet", () => {
  it("has a default for everything", () => {
    const traits = { strength: 1, precision: 1, knowledge: 1, quickness: 1, caution: 1 };
    const pools = { maxHealth: 6, maxStamina: 3, maxWill: 3, health: 6, stamina: 3, will: 3 };
    expect(duel().of("Ada")).toMatchObject({ ...traits, ...pools, shield: 0, weapons: [], spells: [], zone: 3 });
  });

  it("takes its defaults from the house", () => {
    const skirmish = duel({ maxWill: 4 }, {}, { maxHealth: 12, maxWill: 9, caution: 2 });
    expect(skirmish.of("Ada")).toMatchObject({ health: 12, will: 4, caution: 2 });
  });

  it("may list all 37 weapons and all 23 spells, by id or as one's own", () => {
    const ids = (table) => table.map(({ id }) => id);
    const skirmish = duel({ weapons: ids(SRD_WEAPONS), spells: ids(SRD_SPELLS) }, { spells: SRD_SPELLS });
    expect([skirmish.of("Ada").weapons.length, skirmish.of("Ada").spells.length]).toEqual([37, 23]);
    expect(skirmish.of("Bram").spells).toEqual(SRD_SPELLS);
  });

  it.each([
    [{ health: 7 }, "health: must not be above max HEALTH"],
    [{ will: -1 }, "will: must be at least 0"],
    [{ weapons: ["lightsaber"] }, 'weapons.0: there is no weapon called "lightsaber"'],
    [{ weapons: [{ id: "mace", modifier: 0.5 }] }, "weapons.0.modifier: must be a whole number"],
    [{ weapons: [{ name: "Claws", damage: "lots" }] }, "weapons.0.damage: must be dice"],
    [{ weapons: [{ name: "Claws" }] }, "weapons.0.damage: must be dice"],
    [{ spells: ["wish"] }, 'spells.0: there is no spell called "wish"'],
    [{ spells: [{ name: "Hex", resolution: "save" }] }, "spells.0.save: must be given"],
    [{ spells: [{ damage: "1d4" }] }, "spells.0.name: must be given"],
  ])("with %j is refused, naming the field", (sheet, reason) => {
    expect(faultOf(() => duel(sheet))).toContain(reason);
  });
});

describe("turn order", () => {
  it("adds QUICKNESS", () => {
    expect(fight({ Ada: {}, Bram: { quickness: 4 } }, {}, { Ada: [10], Bram: [8] }).round().turns).toEqual([
      "Bram",
      "Ada",
    ]);
  });

  it("slots a reinforcement in by its own roll, after those that it ties with", () => {
    const skirmish = fight({ Ada: {}, Bram: {} }, {}, { Ada: [10], Bram: [5] }).enter({ Cy: {} }, { Cy: [10] });
    expect(skirmish.round().turns).toEqual(["Ada", "Cy", "Bram"]);
  });
});
