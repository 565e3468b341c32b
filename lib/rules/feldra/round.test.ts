import { describe, expect, it } from "vitest";
import { attack, exchange, flee, PACES, play, POWER, SKILL, SPEED } from "./testing/play.ts";

describe.each(PACES)("at the %s pace", (pace) => {
  const outcome = (sheets, ...rounds) => play(sheets, rounds, pace).combatants;
  const duel = (Ada, Bram, ...rounds) => outcome({ Ada, Bram }, ...rounds);
  const [broadsword, rapier, dagger, unarmed] = ["power", "skill", "speed", "none"].map((weapon) => ({ weapon }));

  describe("pairs", () => {
    it("two who name each other are one pair", () => {
      expect(duel({}, {}, exchange(POWER, SKILL)).Bram.hp).toBe(7);
    });

    it("being named is enough to strike back, with the same hand", () => {
      const round = { ...exchange(POWER, SKILL), Cy: attack("Ada", SKILL) };
      expect(outcome({ Ada: {}, Bram: {}, Cy: {} }, round)).toMatchObject({ Bram: { hp: 7 }, Cy: { hp: 7 } });
    });

    it("two who do not name each other are not compared", () => {
      const round = { ...exchange(SKILL, POWER), Cy: attack("Ada", SKILL) };
      expect(outcome({ Ada: {}, Bram: {}, Cy: {} }, round).Cy.hp).toBe(10);
    });

    it("an ally may be named", () => {
      const round = { ...exchange(POWER, SKILL), Cy: attack("Ada", POWER) };
      expect(outcome({ Ada: { side: "Party" }, Bram: { side: "Party" }, Cy: {} }, round).Bram.hp).toBe(7);
    });

    it("a pool is never used up", () => {
      const round = exchange(POWER, SKILL);
      expect(duel({ pool: { power: 3 } }, {}, round, round, round).Bram.hp).toBe(1);
    });
  });

  describe("a dagger", () => {
    const MOSTLY_SKILL = ["skill", "skill", "speed"];

    it("negates that enemy's hits, and the broadsword's bonus with them", () => {
      expect(duel(dagger, broadsword, exchange(MOSTLY_SKILL, POWER))).toMatchObject({
        Ada: { hp: 10 },
        Bram: { hp: 9 },
      });
    });

    it("negates nothing from an enemy on whom it has no Speed hit", () => {
      const round = { ...exchange(SPEED, POWER), Cy: attack("Ada", SKILL) };
      expect(outcome({ Ada: dagger, Bram: {}, Cy: {} }, round).Ada.hp).toBe(7);
    });

    it("negates a disarm", () => {
      expect(duel(rapier, dagger, exchange(["skill", "skill", "power"], SPEED, "Bram")).Bram).toMatchObject({
        hp: 10,
        disarmed: false,
      });
    });

    it("still negates while its wielder flees", () => {
      const round = { Ada: flee(MOSTLY_SKILL), Bram: attack("Ada", POWER) };
      expect(duel(dagger, {}, round)).toMatchObject({ Ada: { state: "fled" }, Bram: { hp: 10 } });
    });
  });

  describe("a rapier", () => {
    const disarm = exchange(SKILL, SPEED, "Bram");

    it("gives up one Skill hit, however often the enemy is listed", () => {
      expect(duel(rapier, {}, exchange(SKILL, SPEED, "Bram", "Bram")).Bram).toMatchObject({ hp: 8, disarmed: true });
    });

    it("gives up the Skill hit's own damage and no other's", () => {
      const sheet = { ...rapier, hitDamage: { power: 2, skill: 5 } };
      const round = exchange(["speed", "skill", "skill"], ["speed", "speed", "speed"], "Bram");
      expect(duel(sheet, {}, round).Bram.hp).toBe(5);
    });

    it("keeps its damage when no disarm is asked for", () => {
      expect(duel(rapier, {}, exchange(SKILL, SPEED)).Bram).toMatchObject({ hp: 7, disarmed: false });
    });

    it("disarms for the next round only", () => {
      const reply = exchange(SKILL, POWER);
      expect(duel(rapier, {}, disarm, reply)).toMatchObject({ Ada: { hp: 10 }, Bram: { disarmed: false } });
      expect(duel(rapier, {}, disarm, reply, reply).Ada.hp).toBe(7);
    });

    it("does not blunt the enemy's hits in the round of the disarm", () => {
      expect(duel(rapier, {}, exchange(SKILL, ["speed", "power", "power"], "Bram")).Ada.hp).toBe(8);
    });

    it("disarms in any number of pairs", () => {
      const round = { ...exchange(SKILL, SPEED, "Bram", "Cy"), Cy: attack("Ada", SPEED) };
      const disarmed = { hp: 8, disarmed: true };
      expect(outcome({ Ada: rapier, Bram: {}, Cy: {} }, round)).toMatchObject({ Bram: disarmed, Cy: disarmed });
    });

    it("disarms while its wielder flees", () => {
      const round = { Ada: flee(SKILL, "Bram"), Bram: attack("Ada", SPEED) };
      expect(duel(rapier, {}, round).Bram).toMatchObject({ hp: 10, disarmed: true });
    });

    it("cannot disarm the unarmed, and keeps its damage", () => {
      expect(duel(rapier, unarmed, disarm).Bram).toMatchObject({ hp: 7, disarmed: false });
    });

    it("can disarm again an enemy who is disarmed now", () => {
      expect(duel(rapier, {}, disarm, disarm).Bram).toMatchObject({ hp: 6, disarmed: true });
    });

    it("is ignored when it asks for a disarm without a Skill hit", () => {
      expect(duel(rapier, {}, exchange(POWER, SKILL, "Bram")).Bram).toMatchObject({ hp: 7, disarmed: false });
    });

    it("takes away the enemy's weapon benefit", () => {
      const next = exchange(POWER, ["skill", "skill", "speed"]);
      expect(duel(rapier, dagger, disarm, next)).toMatchObject({ Ada: { hp: 10 }, Bram: { hp: 6 } });
    });
  });

  describe("damage", () => {
    it("a broadsword adds 1 once in each pair", () => {
      const round = { ...exchange(POWER, SKILL), Cy: attack("Ada", ["power", "power", "skill"]) };
      expect(outcome({ Ada: broadsword, Bram: {}, Cy: {} }, round)).toMatchObject({ Bram: { hp: 6 }, Cy: { hp: 8 } });
    });

    it("a broadsword adds nothing to hits of another colour", () => {
      expect(duel(broadsword, {}, exchange(SKILL, SPEED)).Bram.hp).toBe(7);
    });

    it("each hit deals what the sheet says for its colour", () => {
      expect(duel({ hitDamage: { speed: 2 } }, {}, exchange(SPEED, POWER), exchange(SKILL, SPEED)).Bram.hp).toBe(1);
    });

    it("the unarmed deal none", () => {
      expect(duel(unarmed, {}, exchange(POWER, SKILL)).Bram.hp).toBe(10);
    });

    it("takes HP below 0, and the last side standing wins", () => {
      expect(play({ Ada: { side: "Party" }, Bram: { hp: 1 } }, [exchange(POWER, SKILL)], pace)).toMatchObject({
        over: true,
        winner: "Party",
        combatants: { Bram: { hp: -2, state: "wounded" } },
      });
    });

    it("lands all at once, so two who Wound each other draw", () => {
      const round = exchange(POWER, ["skill", "skill", "speed"]);
      expect(play({ Ada: { hp: 1 }, Bram: { hp: 2 } }, [round], pace)).toMatchObject({ over: true, winner: null });
    });
  });

  describe("fleeing", () => {
    it("deals no damage, and succeeds when none is taken", () => {
      const round = { Ada: flee(POWER), Bram: attack("Ada", SKILL) };
      expect(duel({}, {}, round)).toMatchObject({ Ada: { state: "fled" }, Bram: { hp: 10 } });
    });

    it("fails on any damage", () => {
      const round = { Ada: flee(["power", "power", "skill"]), Bram: attack("Ada", POWER) };
      expect(duel({}, {}, round).Ada).toMatchObject({ hp: 9, state: "fighting" });
    });

    it("succeeds through hits that deal nothing", () => {
      expect(duel({}, unarmed, { Ada: flee(SKILL), Bram: attack("Ada", POWER) }).Ada.state).toBe("fled");
    });

    it("needs no stones from someone whom nobody named, and ignores any given", () => {
      const round = { Ada: flee(), Bram: flee(["power"]) };
      expect(play({ Ada: {}, Bram: {} }, [round], pace)).toMatchObject({ over: true, winner: null });
    });

    it("needs stones from someone who was named", () => {
      expect(() => duel({}, {}, { Ada: flee(), Bram: attack("Ada", POWER) })).toThrow("Pick exactly three stones.");
    });

    it("puts the one who fled out of reach", () => {
      const first = { ...exchange(POWER, POWER), Cy: flee() };
      const second = { Ada: attack("Cy", POWER), Bram: attack("Ada", POWER) };
      expect(() => outcome({ Ada: {}, Bram: {}, Cy: {} }, first, second)).toThrow("Cy is out of the fight.");
    });
  });

  it.each([
    ["no target", { stones: POWER }, "Name a target, or flee."],
    ["a target and flight", { ...attack("Bram", POWER), flee: true }, "not both"],
    ["itself as the target", attack("Ada", POWER), "Nobody can target themselves."],
    ["an unknown target", attack("Zed", POWER), "That target is not in this fight."],
    ["two stones", attack("Bram", ["power", "power"]), "Pick exactly three stones."],
    ["four stones", attack("Bram", [...POWER, "skill"]), "Pick exactly three stones."],
    ["more of a colour than the pool has", attack("Bram", SKILL), "Ada's pool has only 1 Skill."],
    ["a colour that the pool lacks", attack("Bram", ["power", "power", "speed"]), "Ada's pool has no Speed."],
    ["an unknown colour", attack("Bram", ["power", "power", "luck"]), "stones.2"],
    ["an unknown name to disarm", attack("Bram", POWER, "Zed"), "Zed is not in this fight"],
  ])("an order with %s is refused", (_, Ada, reason) => {
    const round = { Ada, Bram: attack("Ada", POWER) };
    expect(() => duel({ pool: { power: 3, skill: 1 } }, {}, round)).toThrow(reason);
  });
});
