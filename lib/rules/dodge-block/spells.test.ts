import { describe, expect, it } from "vitest";
import { cast, duel, fight, FLEE, OPEN, to, TOUGH } from "./testing/play.ts";

const HOLD = { name: "Hold Person", level: 2, save: "WIS" };
const mage = (...spells) => ({ knowledge: 3, spells });
const casting = (spell, Ada, Bram, target = TOUGH) =>
  duel(mage(spell), target).round({ Ada: [cast(spell.name ?? spell, "Bram")] }, { Ada, Bram });
const lost = (skirmish, id = "Bram") => TOUGH.maxHealth - skirmish.of(id).health;

describe("a spell with an attack roll", () => {
  it("rolls KNOWLEDGE, and can be dodged or blocked", () => {
    expect(lost(casting("fire-bolt", [10], [13]))).toBe(0);
    expect(lost(casting("fire-bolt", [10, 9], [12, 12]))).toBe(9);
    expect(lost(casting("fire-bolt", [10, 9], [12, 13]))).toBe(8);
  });

  it("must be close only when its range is touch", () => {
    expect(casting("shocking-grasp", [], [], { zone: 4 }).lapses).toEqual(["too-far"]);
    expect(casting("produce-flame", [1], [20], { zone: 5 }).lapses).toEqual([]);
  });

  it("Scorching Ray rolls three attacks, each with its own defence and damage", () => {
    expect(lost(casting("scorching-ray", [20, 1, 2, 1, 10, 6, 6], [...OPEN, 20, 1, 14]))).toBe(3 + 10);
  });

  it("Scorching Ray stops when its target surrenders", () => {
    expect(casting("scorching-ray", [20, 6, 6], OPEN, {}).all("attack")).toHaveLength(1);
  });
});

it("Magic Missile always lands, for three d4 and nothing added", () => {
  expect(lost(casting("magic-missile", [1, 2, 4], []))).toBe(7);
});

describe("a spell with a save", () => {
  const SAVER = { ...TOUGH, strength: 2, quickness: 3, knowledge: 4, maxStamina: 9, stamina: 5, maxWill: 9, will: 6 };

  it.each(Object.entries({ STR: 2, DEX: 3, INT: 4, CON: 5, WIS: 6, CHA: 6 }))(
    "of %s is met by d20 + %i reaching KNOWLEDGE + 10",
    (save, bonus) => {
      const hex = { name: "Hex", save, damage: "1d8" };
      expect(lost(casting(hex, [7], [13 - bonus], SAVER))).toBe(0);
      expect(lost(casting(hex, [7], [12 - bonus], SAVER))).toBe(7);
    },
  );

  it("does half, rounded down, when it says so", () => {
    const skirmish = casting("burning-hands", [1, 2, 4], [20]);
    expect(skirmish.lines()).toContain("Bram makes the DEX save (20 + 1 = 21 against 13).");
    expect(skirmish.lines()).toContain("Bram takes 3 (half of 7): HEALTH 50 − 3 = 47.");
  });

  it("raises no wound check when half comes to nothing", () => {
    const spark = { name: "Spark", save: "DEX", damage: "1d4", halfOnSave: true };
    expect(casting(spark, [1], [20], { health: 0 }).of("Bram").woundChecks).toBe(0);
  });

  it("keeps a veiled caster's KNOWLEDGE out of the log", () => {
    expect(casting("sacred-flame", [1], [20]).lines("Ada")).toContain("Bram makes the DEX save (20 + 1 = 21).");
  });

  it("and no damage rolls only the save, and is left to the GM", () => {
    const told = "Ada's Hold Person takes effect on Bram, for the GM to apply.";
    expect(casting(HOLD, [], [1]).lines()).toContain(told);
    expect(casting(HOLD, [], [20]).lines()).not.toContain(told);
  });

  it("and no damage may target oneself or someone who is out", () => {
    const skirmish = fight({ Ada: mage({ ...HOLD, area: "cone" }), Bram: { will: 0 }, Cy: {} });
    skirmish.round({ Ada: [cast("Hold Person", "Ada", "Bram")] }, { Ada: [1], Bram: [1] });
    expect(skirmish.all("spell-effect").map(({ whom }) => whom)).toEqual(["Ada", "Bram"]);
  });
});

describe("a spell with an area", () => {
  const blast = (Bram, Cy, faces) =>
    fight({ Ada: mage("thunderwave"), Bram, Cy, Di: TOUGH }).round({ Ada: [cast("thunderwave", "Bram", "Cy")] }, faces);

  it("rolls its damage once, and each target saves", () => {
    const skirmish = blast({ ...TOUGH, zone: 5 }, { ...TOUGH, zone: 5 }, { Ada: [4, 5], Bram: [1], Cy: [20] });
    expect([lost(skirmish), lost(skirmish, "Cy")]).toEqual([9, 4]);
  });

  it("lapses, unspent, when its targets are not in one zone", () => {
    const skirmish = blast({}, { zone: 4 }, {});
    expect([skirmish.lapses, skirmish.of("Ada").spentSpells]).toEqual([["scattered"], []]);
  });

  it("drops a target who is out", () => {
    expect(lost(blast({ will: 0, zone: 1 }, TOUGH, { Ada: [1, 1], Cy: [1] }), "Cy")).toBe(2);
  });

  it("turns to the first enemy when all its targets are out", () => {
    expect(lost(blast({ will: 0 }, { will: 0 }, { Ada: [1, 1], Di: [1] }), "Di")).toBe(2);
  });
});

describe("in one encounter", () => {
  const missile = { Ada: [cast("magic-missile", "Bram")] };
  const faces = { Ada: [1, 1, 1] };

  it("anything above a cantrip lapses the second time", () => {
    expect(casting("magic-missile", faces.Ada, []).round(missile).lapses).toEqual(["spent"]);
  });

  it("the house may allow more casts", () => {
    const skirmish = duel(mage("magic-missile"), TOUGH, { casts: 2 }).round(missile, faces).round(missile, faces);
    expect([lost(skirmish), skirmish.round(missile).lapses]).toEqual([6, ["spent"]]);
  });

  it("a spell of level 0 can be cast again and again", () => {
    const skirmish = casting("sacred-flame", [2], [1]);
    expect(lost(skirmish.round({ Ada: [cast("sacred-flame", "Bram")] }, { Ada: [3], Bram: [1] }))).toBe(5);
  });

  it("a spell that lapsed is not spent", () => {
    const skirmish = casting("inflict-wounds", [], [], { zone: 4 });
    skirmish.round({ Ada: [to(4), cast("inflict-wounds", "Bram")] }, { Ada: [1], Bram: [20] });
    expect(skirmish.of("Ada").spentSpells).toEqual(["inflict-wounds"]);
  });
});

describe("a spell with no damage", () => {
  it("and an attack roll can be dodged but not blocked, and is left to the GM", () => {
    const snare = { name: "Snare", attack: "ranged" };
    expect([10, 20].map((dodge) => casting(snare, [10], [dodge]).all("spell-effect").length)).toEqual([1, 0]);
  });

  it("lapses on someone who has fled", () => {
    const skirmish = fight({ Bram: {}, Ada: mage(HOLD), Cy: {} });
    expect(skirmish.round({ Bram: [FLEE], Ada: [cast("Hold Person", "Bram")] }).lapses).toEqual(["gone"]);
  });
});
