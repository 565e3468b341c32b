import { describe, expect, it } from "vitest";
import { fight, GM, refusalOf } from "../../room/testing/table.ts";
import { attack, cast, FLEE, grapple } from "./testing/play.ts";

/** Ada cannot miss, and her pin deals 1. */
const ADA = { strength: 99, knowledge: 99, weapons: [{ name: "Pin", damage: "1" }], spells: ["magic-missile"] };
const room = (Bram = {}) => fight({ Ada: ADA, Bram, Cy: {} }, {}, "dodge-block");
const end = (table) => table.gm("end", { encounter: table.fightOf("Cy").id });

function round(table, orders = {}) {
  const { owing } = table.stepOf("Cy");
  table.choose(Object.fromEntries(owing.map((id) => [id, { actions: orders[id] ?? [] }])));
  return table;
}

function unconscious() {
  const table = room({ stamina: 0 });
  while (table.profile("Bram").state === "fighting") round(table);
  return table;
}

describe("a wound check", () => {
  const twiceHit = () => round(round(room({ health: 1 }), { Ada: [attack("Bram")] }), { Ada: [attack("Bram")] });

  it("waits for the GM while play goes on, and is answered with a wound or dismissed", () => {
    const table = twiceHit();
    table.choose({ Ada: { actions: [] } });
    table.act(GM, { do: "wound", target: "Bram", check: 2, wound: "Torn ear" });
    expect(table.profile("Bram")).toMatchObject({ wounds: ["Torn ear"], pendingWoundChecks: [{ check: 1 }] });
    table.act(GM, { do: "dismiss-wound-check", target: "Bram", check: 1 });
    expect(table.profile("Bram")).toMatchObject({ wounds: ["Torn ear"], pendingWoundChecks: [], woundChecks: 2 });
    expect(table.view.locked).toEqual({ Ada: true });
  });

  it("is answered once, only by the GM, and also after the fight", () => {
    const table = twiceHit();
    end(table);
    const dismiss = (seat) => refusalOf(() => table.act(seat, { do: "dismiss-wound-check", target: "Bram", check: 1 }));
    expect([table.seatOf("Bram"), GM, GM].map(dismiss)).toEqual([
      "forbidden: Only the GM can judge wounds.",
      "accepted",
      "stale: That wound check is no longer open.",
    ]);
  });
});

describe("a rest", () => {
  it("refills the pools of everyone who is not in a fight, and wounds stay", () => {
    const table = room({ health: 0, stamina: 1, will: 1, wounds: ["Limp"] });
    expect(refusalOf(() => table.act(GM, { do: "rest", targets: ["Bram"] }))).toContain("until the fight is over");
    end(table);
    expect(refusalOf(() => table.act(table.seatOf("Bram"), { do: "rest" }))).toContain("forbidden");
    table.act(GM, { do: "rest" });
    expect(table.profile("Bram")).toMatchObject({ health: 6, stamina: 3, will: 3, wounds: ["Limp"] });
  });

  it("does not bring someone who fled back into the fight", () => {
    const table = round(room(), { Bram: [FLEE] });
    table.act(GM, { do: "rest" });
    expect(table.profile("Bram")).toMatchObject({ stamina: 3, state: "fled" });
  });

  it("is needed before someone with no WILL fights again", () => {
    const table = room();
    table.edit("Bram", { will: 0 });
    end(table);
    const start = () => refusalOf(() => table.gm("start", { combatants: ["Ada", "Bram"] }));
    expect(start()).toBe("illegal: Bram has no WILL left, and needs a rest.");
    table.act(GM, { do: "rest", side: "Bram" });
    expect(start()).toBe("accepted");
  });
});

describe("the next encounter", () => {
  function next(table) {
    end(table);
    table.gm("start");
    return table;
  }

  it("keeps the pools, and has no holds, spent spells or flight", () => {
    const table = round(room({ maxHealth: 50 }), { Ada: [cast("magic-missile", "Bram")] });
    const { health } = round(round(table, { Ada: [grapple("Cy")] }), { Bram: [FLEE] }).profile("Bram");
    expect([table.profile("Cy").held, table.profile("Ada").spentSpells]).toEqual([true, ["magic-missile"]]);
    end(table);
    expect([table.profile("Cy").held, table.profile("Ada").spentSpells]).toEqual([false, []]);
    table.gm("start");
    expect(table.profile("Bram")).toMatchObject({ state: "fighting", health, stamina: 2 });
  });

  it("has nobody unconscious", () => {
    expect(next(unconscious()).profile("Bram")).toMatchObject({ state: "fighting", stamina: 0 });
  });
});

describe("the GM's edit in mid-fight", () => {
  it("of WILL to 0 is a surrender, and back is a return", () => {
    const table = room();
    table.edit("Bram", { will: 0 });
    expect(table.stepOf("Cy").owing).toEqual(["Ada", "Cy"]);
    table.edit("Bram", { will: 1 });
    expect(table.stepOf("Cy").owing).toEqual(["Ada", "Bram", "Cy"]);
  });

  it("of STAMINA wakes the unconscious for good", () => {
    const table = unconscious();
    table.edit("Bram", { stamina: 1 });
    table.edit("Bram", { stamina: 0 });
    expect(table.profile("Bram").state).toBe("fighting");
  });

  it.each([
    ["moves the holder", (table) => table.edit("Ada", { zone: 1 })],
    ["puts the holder out", (table) => table.edit("Ada", { will: 0 })],
    ["removes the holder", (table) => table.gm("remove", { combatant: "Ada" })],
    ["frees the held", (table) => table.act(GM, { do: "free", target: "Bram" })],
  ])("that %s ends a hold, and an undo restores it", (_about, edit) => {
    const table = round(room(), { Ada: [grapple("Bram")] });
    edit(table);
    expect(table.profile("Bram").held).toBe(false);
    table.gm("undo");
    expect(table.profile("Bram").held).toBe(true);
  });
});

it("a veiled NPC's wound is not spelled out to the table", () => {
  const table = room({ as: { veiled: true } });
  table.act(GM, { do: "wound", target: "Bram", wound: "STRENGTH down to 2" });
  expect(table.lines.at(-1)).toBe("At the GM's word, Bram takes a wound.");
});
