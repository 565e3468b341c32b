import { describe, expect, it } from "vitest";
import { uniqueName } from "./names.ts";

const among = (wanted, names) =>
  uniqueName(
    wanted,
    names.map((name) => ({ name })),
  );

describe("a name among others", () => {
  it.each([
    ["is kept when it is free", "Sam", ["Sam 2", "Samuel"], "Sam"],
    ["is numbered on from the highest", "Orc", ["Orc", "Orc 7"], "Orc 8"],
    ["has its own number replaced", "Orc 2", ["Orc 2"], "Orc 3"],
    ["is not told apart by letter case", "SAM", ["Sam"], "SAM 2"],
    ["is not told apart by letter width", "Ｓａｍ", ["Sam"], "Ｓａｍ 2"],
    ["is not told apart by what cannot be seen", "Sam\u200b", ["Sam"], "Sam\u200b 2"],
  ])("%s", (_, wanted, taken, given) => {
    expect(among(wanted, taken)).toBe(given);
  });

  it("makes room for its number within the longest name allowed", () => {
    const names = [];
    for (let n = 0; n < 12; n += 1) names.push(among("🎲".repeat(60), names));
    expect(new Set(names).size).toBe(12);
    expect(names.filter((name) => [...name].length > 60 || !name.isWellFormed())).toEqual([]);
  });
});
