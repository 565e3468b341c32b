import { describe, expect, it } from "vitest";
import { nextDeadline } from "./clocks.ts";
import { afterAnEscape, afterTheFight, declareKill } from "./testing/aftermath.ts";
import { fight, GM, MINUTE, refusalOf, SECOND } from "./testing/table.ts";

describe("recovery", () => {
  it("raises and wakes everyone five minutes after the end, and not before", () => {
    const table = afterTheFight();
    table.wait(5 * MINUTE - 1);
    expect(table.profile("Bram")).toMatchObject({ hp: -2, state: "wounded", recoversAt: 5 * MINUTE });
    table.wait(1);
    expect(table.profile("Bram")).toMatchObject({ hp: 5, state: "fighting", recoversAt: null });
    expect(table.lines.slice(-4)).toEqual([
      "Ada recovers 1: 4 + 1 = 5 HP.",
      "Bram recovers 7: -2 + 7 = 5 HP.",
      "Bram wakes.",
      "Cy recovers 3: 2 + 3 = 5 HP.",
    ]);
    expect(nextDeadline(table.room, table.world)).toBe(Infinity);
  });

  it("leaves alone anyone above their recovery HP, and shows them no countdown", () => {
    const table = fight({ Ada: { hp: 7 }, Bram: {} });
    table.gm("end", { encounter: table.fightOf("Ada").id });
    expect(table.profile("Ada").recoversAt).toBeNull();
    table.wait(5 * MINUTE);
    expect([table.profile("Ada").hp, table.lines.at(-1)]).toEqual([7, "The GM ends the fight."]);
  });

  it("runs from the escape for someone who fled, while the fight goes on", () => {
    const table = afterAnEscape();
    table.wait(5 * MINUTE);
    expect(table.profile("Cy")).toMatchObject({ hp: 5, state: "fled" });
    expect(table.profile("Ada").hp).toBe(4);
  });

  it("is cancelled by entering a fight, and starts afresh after it", () => {
    const table = afterTheFight();
    table.wait(4 * MINUTE);
    const encounter = table.gm("start");
    table.wait(2 * MINUTE);
    expect([table.profile("Ada").hp, table.profile("Bram").hp]).toEqual([4, 5]);
    table.gm("end", { encounter });
    expect(table.profile("Ada").recoversAt).toBe(11 * MINUTE);
  });

  it("can be skipped by the GM, once, and not in a fight", () => {
    const table = afterAnEscape();
    const skip = (target) => refusalOf(() => table.act(GM, { do: "recover", target }));
    expect(skip("Ada")).toBe("illegal: Ada cannot recover until the fight is over.");
    skip("Cy");
    expect(table.lines.at(-1)).toBe("At the GM's word, Cy recovers 3: 2 + 3 = 5 HP.");
    expect(skip("Cy")).toBe("illegal: Cy is not below their recovery HP.");
    expect(nextDeadline(table.room, table.world)).toBe(Infinity);
  });
});

describe("overdue clocks", () => {
  it("run in order, each at its own time", () => {
    const table = afterAnEscape();
    table.wait(MINUTE);
    table.edit("Bram", { hp: 0 });
    declareKill(table);
    const logged = table.entries.length;
    table.wait(60 * MINUTE);
    expect(table.entries.slice(logged).map(({ at, events }) => [at, events[0].type, events[0].who])).toEqual([
      [MINUTE + 15 * SECOND, "killed", "Ada"],
      [5 * MINUTE, "recover", "Cy"],
      [6 * MINUTE, "recover", "Ada"],
    ]);
    expect(table.profile("Bram")).toMatchObject({ hp: 0, state: "dead" });
  });
});
