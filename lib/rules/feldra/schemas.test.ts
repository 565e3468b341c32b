import { describe, expect, it } from "vitest";
import { parse } from "../parse.ts";
import { HOUSE } from "./house.ts";
import { feldra } from "./index.ts";
import { READY_MADE } from "./ready-made.ts";

const read = (input) => parse(feldra.schemas.sheet(HOUSE), input, "The sheet");

describe("a sheet", () => {
  it("has a default for every field", () => {
    expect(read({})).toEqual({
      maxHp: 10,
      hp: 10,
      recoveryHp: 5,
      pool: { power: 3, skill: 3, speed: 3 },
      weapon: "plain",
      hitDamage: { power: 1, skill: 1, speed: 1 },
    });
  });

  it.each([
    [7, 3],
    [1, 1],
    [1_000_000, 500_000],
  ])("with %i max HP starts full and recovers to %i", (maxHp, recoveryHp) => {
    expect(read({ maxHp })).toMatchObject({ hp: maxHp, recoveryHp });
  });

  it("counts a colour left out as 0 in the pool and as 1 in the damage", () => {
    expect(read({ pool: { skill: 3 }, hitDamage: { skill: 0 } })).toMatchObject({
      pool: { power: 0, skill: 3, speed: 0 },
      hitDamage: { power: 1, skill: 0, speed: 1 },
    });
  });

  it.each([
    [{ maxHp: 0 }, "maxHp: must be at least 1"],
    [{ maxHp: 1_000_001 }, "maxHp: must be at most 1,000,000"],
    [{ maxHp: "12" }, "maxHp: must be a whole number"],
    [{ hp: 2.5 }, "hp: must be a whole number"],
    [{ hp: 11 }, "hp: must not be above max HP"],
    [{ recoveryHp: 11 }, "recoveryHp: must not be above max HP"],
    [{ pool: { power: 2 } }, "pool: must hold at least three stones"],
    [{ pool: { power: 4, skill: -1 } }, "pool.skill: must be at least 0"],
    [{ hitDamage: { speed: -1 } }, "hitDamage.speed: must be at least 0"],
    [{ weapon: "axe" }, "weapon: "],
    [{ armour: 2 }, "armour"],
  ])("is refused for %j, by the field's name", (input, reason) => {
    expect(() => read(input)).toThrow(reason);
  });

  it.each(READY_MADE)("of the ready-made $name parses to itself", ({ sheet }) => {
    expect(read(sheet)).toEqual(sheet);
  });
});

describe("the options", () => {
  it("default to the stepwise pace and 15 seconds to stop a kill", () => {
    expect(feldra.schemas.options.parse({})).toEqual({
      pace: "stepwise",
      killSeconds: 15,
      maxHp: 10,
      pool: { power: 3, skill: 3, speed: 3 },
    });
  });

  it("give a sheet its default HP and pool", () => {
    const house = feldra.schemas.options.parse({ maxHp: 6, pool: { power: 4 } });
    expect(feldra.schemas.sheet(house).parse({})).toMatchObject({ hp: 6, pool: { power: 4, skill: 0, speed: 0 } });
  });

  it.each([{ pace: "slow" }, { killSeconds: 0 }])("are refused for %j", (input) => {
    expect(() => parse(feldra.schemas.options, input, "The options")).toThrow(Object.keys(input)[0]);
  });
});
