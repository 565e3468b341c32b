import { describe, expect, it } from "vitest";
import { attack, fight, GM, POWER, refusalOf, SKILL } from "./testing/table.ts";

const ADA = "seat of Ada";

describe("table chat", () => {
  it("goes into the log under the seat's name, and changes nothing else", () => {
    const table = fight({ Ada: {}, Bram: {} });
    table.choose({ Ada: attack("Bram", POWER) });
    const before = table.room;
    table.send(ADA, { type: "chat", text: "  Duck!\n" });
    expect(table.lines.at(-1)).toBe("Ada: Duck!");
    expect(table.room).toEqual({ ...before, logLength: before.logLength + 1 });
  });

  it("is passed over by undo, and stays", () => {
    const table = fight({ Ada: {}, Bram: {} });
    table.choose({ Ada: attack("Bram", POWER), Bram: attack("Ada", SKILL) });
    table.send(GM, { type: "chat", text: "Oops" });
    table.gm("undo");
    expect(table.lines.slice(-2)).toEqual(["GM: Oops", "The GM undoes round 1."]);
  });

  it("takes a line of 500 characters in any script, but no more and no less than one", () => {
    const table = fight({ Ada: {}, Bram: {} });
    const say = (text) => refusalOf(() => table.send(ADA, { type: "chat", text }));
    expect(say("🐉".repeat(500))).toBe("accepted");
    expect(say("x".repeat(501))).toMatch(/^invalid: .*at most 500 characters/);
    expect(say(" ")).toMatch(/^invalid: .*must not be empty/);
  });
});

it("two right-to-left names keep their places in a sentence", () => {
  const table = fight({ אבי: {}, سمير: {} });
  expect(table.lines[0]).toBe("\u2068אבי\u2069 and \u2068سمير\u2069 take the field.");
});
