import { describe, expect, it } from "vitest";
import { wheel } from "./index.ts";
import { attack, BOLT, BOW, defending, duel, go, MEND, SWORD, use, WAIT } from "./testing/play.ts";

describe("an order", () => {
  const Ada = { weapons: [BOW, SWORD], powers: [BOLT, MEND, { name: "Nova", map: 9, damage: 1 }] };

  it.each([
    [[attack("Bram", { damageType: "slash" })], "damageType: Bow cannot slash, only pierce."],
    [[attack("Bram", { damageType: "fire" })], "actions.0.damageType: must be one of pierce, slash, chop, bludgeon"],
    [[attack("Bram", { weapon: "Axe" })], 'weapon: Ada has no weapon called "Axe".'],
    [[use("bash", "Bram")], "damageType: Bow cannot bludgeon, only pierce."],
    [[use("bash", "Bram", { weapon: "Sword", damageType: "slash" })], "damageType: A bash deals bludgeon damage."],
    [[use("trample", "Bram")], "do: Trample needs the trait mounted or huge."],
    [[use("swallow-whole", "Bram")], "do: Swallow whole needs the trait huge."],
    [[use("swarm")], "do: Swarm needs the trait swarm."],
    [[use("dive", "Bram")], "do: Dive needs the trait flier."],
    [[go("fly", 1)], "do: Fly needs the trait flier."],
    [[use("power", "Bram", { power: "Nova" })], "power: Nova costs 9 MAP, and Ada has at most 8."],
    [[use("power", "Bram", { power: "Hex" })], 'power: Ada has no power called "Hex".'],
    [[use("power", null, { power: "Bolt" })], "target: Bolt needs a target."],
    [[use("power", "Ada", { power: "Bolt" })], "Nobody can attack themselves."],
    [[use("touch", "Bram", { power: "Mend" })], "power: A touch needs a damaging power, and Mend heals."],
    [[use("walk")], "A move goes either to a zone or toward someone."],
    [[use("overrun", "Bram", { toward: "Zed" })], "toward: That is nobody in this fight."],
    [[use("dance")], "actions.0.do: is not an option in Fatigue Wheel"],
    [[WAIT, WAIT, WAIT], "actions: Nobody has more than two turns in a round."],
  ])("%j is refused", (actions, reason) => {
    expect(duel(Ada).whyRefused("Ada", actions)).toBe(reason);
  });

  it("may name any damage type where none is dealt, and use the weapon that its first action drew", () => {
    expect(duel(Ada).whyRefused("Ada", [use("feint", "Bram", { damageType: "chop" })])).toBeNull();
    expect(
      duel(Ada).whyRefused("Ada", [{ ...WAIT, weapon: "Sword" }, attack("Bram", { damageType: "slash" })]),
    ).toBeNull();
  });

  it("is refused above the unfatigued maximum, and not above what is left", () => {
    const frail = duel({ attack: 0, agility: 0, strength: 0, health: 1 });
    expect(frail.whyRefused("Ada", [attack("Bram")])).toBe("do: Attack costs 2 PAP, and Ada has at most 1.");
    expect(frail.whyRefused("Ada", defending("full-defend"))).toBe(
      "defense: Full defend costs 2 PAP, and Ada has at most 1.",
    );
    expect(duel({ fatigue: 3 }).whyRefused("Ada", [use("stun", "Bram")])).toBeNull();
  });

  it.each([
    [{ life: 1, fatigue: 2, traits: ["flier", "huge"] }, false],
    [{ traits: [] }, true],
    [{ powers: [] }, true],
    [{ mental: { will: 2 } }, true],
    [{ weapons: [SWORD, BOW] }, true],
  ])("must be given again after an edit to %j: %s", (changes, isVoid) => {
    const before = { ...Ada, traits: ["flier"] };
    expect(wheel.mustChooseAgain(duel(before).scene(), duel({ ...before, ...changes }).scene(), "Ada")).toBe(isVoid);
  });
});

describe("a sheet", () => {
  const options = wheel.schemas.options.parse({});
  const read = (sheet) => wheel.schemas.sheet(options).parse(sheet);

  it("has fists and full pools by default, and counts every ability but ego", () => {
    expect(read({})).toMatchObject({ life: 12, pap: 17, map: 8, weapons: [{ speed: 0, damage: { bludgeon: "1" } }] });
    expect(read({ physical: { speed: 3 }, mental: { lore: 6, ego: 9 }, fatigue: 1 })).toMatchObject({
      pap: 10,
      map: 3,
    });
  });

  it.each([
    [{ life: 41 }, "life: must not be above its maximum of 40"],
    [{ pap: 18 }, "pap: must not be above its maximum of 17"],
    [{ fatigue: 5 }, "fatigue: must be at most 4"],
    [{ kind: "beast" }, "kind: must be one of character, unit"],
    [{ traits: ["tiny"] }, "traits.0: must be one of"],
    [{ mental: { will: "high" } }, "mental.will: must be a whole number"],
    [{ weapons: [{ ...SWORD, speed: 11 }] }, "weapons.0.speed: must be at most 10"],
    [{ weapons: [{ ...SWORD, speed: -20 }] }, "weapons.0.speed: must be at least -19"],
    [{ weapons: [{ name: "Torch", damage: { fire: 1 } }] }, /weapons.0.damage.*pierce, slash/],
    [{ weapons: [{ name: "Air", damage: {} }] }, "weapons.0.damage: must have at least one damage type"],
    [{ weapons: [SWORD, { ...BOW, name: "sword" }] }, "weapons: must not have two of one name"],
    [{ powers: [{ ...BOLT, heal: 1 }] }, "powers.0: must have either damage or heal"],
  ])("with %j is refused", (sheet, reason) => {
    expect(() => duel(sheet)).toThrow(reason);
  });

  it.each([
    [{}, { strength: 5 }, { pap: 19 }],
    [{ pap: 15 }, { strength: 5 }, { pap: 15 }],
    [{ pap: 15 }, { health: 1 }, { pap: 10 }],
    [
      { pap: 3, map: 1 },
      { fatigue: 1, pap: 3 },
      { pap: 8, map: 4 },
    ],
    [{ fatigue: 4 }, { fatigue: 0, pap: 5 }, { pap: 5, map: 8 }],
  ])("that was %j and is edited to %j has %j", (was, changes, pools) => {
    expect(read(wheel.amend(read(was), changes, options))).toMatchObject(pools);
  });
});
