import { describe, expect, it } from "vitest";
import { checkHouseFileSize, readHouseFile, writeHouseFile } from "./house-file.ts";
import { RULESETS, rulesetFor } from "./registry.ts";

const rings = rulesetFor("rings");
const read = (text, encoding = "utf8") => readHouseFile(rings, Buffer.from(text, encoding), "mine.json");

const CHANGED = {
  feldra: { maxHp: 7 },
  "dodge-block": { casts: 2 },
  rings: { maxHp: 7 },
  wheel: { turnOptions: { charge: { pap: 7 } } },
};

describe("a file of house rules", () => {
  it.each(RULESETS)("holds all of $name's options", (ruleset) => {
    const options = ruleset.schemas.options.parse(CHANGED[ruleset.id]);
    expect(readHouseFile(ruleset, Buffer.from(writeHouseFile(ruleset, options)), "mine.json")).toEqual(options);
  });

  it("reads the same as Windows saves it", () => {
    const text = writeHouseFile(rings, { stats: [{ name: "Fuerza y maña" }] });
    const windows = `\ufeff${text.replaceAll("\n", "\r\n")}`;
    expect(read(text)).toMatchObject({ stats: [{ name: "Fuerza y maña" }], maxHp: 20 });
    expect(read(text.replace('"rings"', '" RINGS"'))).toEqual(read(text));
    expect(read(windows)).toEqual(read(text));
    expect(read(windows, "utf16le")).toEqual(read(text));
  });

  it.each([
    ["", /^Cannot read mine.json as JSON/],
    ["[]", /^mine.json: expected object/],
    ['{ "options": {} }', /system: must name a rule system/],
    ['{ "system": "feldra", "options": {} }', /for "feldra", and this room plays RINGS/],
    ['{ "system": "rings", "options": { "maxHp": 0 } }', /^mine.json: maxHp: must be at least 1/],
    ['{ "system": "rings", "options": { "maxHP": 9 } }', /maxHP/],
  ])("is refused with the cause when it is %j", (text, cause) => {
    expect(() => read(text)).toThrow(cause);
  });

  it("can be 2 MiB, and no more", () => {
    expect(() => checkHouseFileSize({ name: "big.json", size: 2 ** 21 })).not.toThrow();
    expect(() => checkHouseFileSize({ name: "big.json", size: 2 ** 21 + 1 })).toThrow("at most 2 MiB");
  });
});
