import { describe, expect, it } from "vitest";
import { HOUSE } from "./feldra/house.ts";
import { feldra } from "./feldra/index.ts";
import { jsonObject, nameSchema, readSheet } from "./fields.ts";
import { parse } from "./parse.ts";

const readName = (text) => parse(nameSchema, text, "The name");

describe("a name", () => {
  it.each([
    ["stray spaces", "  Sir \t Kay ", "Sir Kay"],
    ["control characters", "Sir\u0000Kay\n", "Sir Kay"],
    ["marks that reverse text", "\u202eKay", "Kay"],
    ["half surrogates", "Kay\ud83c", "Kay"],
    ["loose accents", "Zoe\u0308", "Zo\u00eb"],
  ])("is tidied of %s", (_, typed, tidy) => {
    expect(readName(typed)).toBe(tidy);
  });

  it.each(["<b>x</b>", "=1+1", "__proto__", "李小龙", "👩‍👩‍👧"])("such as %s is kept as it is", (name) => {
    expect(readName(name)).toBe(name);
  });

  it.each(["", "   ", "\u200b\u3164"])("with nothing to see in it is refused (%#)", (name) => {
    expect(() => readName(name)).toThrow("must not be empty");
  });

  it("may have 60 characters, in any script, and no more", () => {
    expect(readName("🎲".repeat(60))).toBe("🎲".repeat(60));
    expect(() => readName("a".repeat(61))).toThrow("must be at most 60 characters");
  });
});

describe("reading a sheet", () => {
  it("parts the name and the side from the system's fields", () => {
    const { name, side, sheet } = readSheet(feldra, HOUSE, { name: " Ada", side: "Party ", maxHp: 12 }, "The sheet");
    expect([name, side, sheet.maxHp]).toEqual(["Ada", "Party", 12]);
    expect(sheet).not.toHaveProperty("name");
  });

  it("leaves a combatant on a side of its own by default", () => {
    expect(readSheet(feldra, HOUSE, { name: "Ada" }, "The sheet").side).toBeNull();
  });

  it("names the sheet and the field at fault", () => {
    expect(() => readSheet(feldra, HOUSE, { name: 7 }, "Row 2")).toThrow("Row 2: name: must be text");
  });

  it.each([[null], [[]], ["Ada"]])("does not take %j for an object", (input) => {
    expect(() => parse(jsonObject, input, "The sheet")).toThrow("must be an object");
  });
});
