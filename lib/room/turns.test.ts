import { describe, expect, it } from "vitest";
import { rulesetFor } from "../rules/registry.ts";
import { attack, other } from "../rules/turns/testing/skirmish.ts";
import { fight, GM, lobby, refusalOf } from "./testing/table.ts";

const NOTHING = { actions: [] };
const doing = (...actions) => ({ actions });

const SYSTEMS = [
  { system: "dodge-block", move: "move", out: { will: 0 }, damage: "1d4" },
  { system: "rings", move: "move", out: { hp: 0 }, damage: "1d4" },
  { system: "wheel", move: "walk", out: { life: 0 }, damage: { bludgeon: "1d4" } },
];

describe.each(SYSTEMS)("a room that plays $system", ({ system, move, out, damage }) => {
  const three = () => fight({ Ada: {}, Bram: {}, Cy: {} }, {}, system);

  it("plays a ready-made fight to its end, and takes its last round back exactly", () => {
    const [{ combatants }] = rulesetFor(system).readyMadeFights;
    const sheets = combatants.map(({ name, side, sheet }) => [
      name,
      { side, ...sheet, as: { bot: true, veiled: side === "Foes" } },
    ]);
    const table = fight(Object.fromEntries(sheets), {}, system);
    const [[someone]] = sheets;
    let before;
    while (table.stepOf(someone)) {
      before = table.room;
      table.gm("reveal", { step: table.stepOf(someone).id });
    }
    expect(table.lines.at(-1)).toMatch(/^Victory for/);
    expect(table.lines.join("\n")).not.toContain("no longer here");
    table.gm("undo");
    expect([table.room.characters, table.room.encounters]).toEqual([before.characters, before.encounters]);
  });

  it("refuses an order that can never be legal when it is sent", () => {
    expect(refusalOf(() => three().choose({ Ada: doing(attack("Ada")) }))).toBe(
      "illegal: Nobody can attack themselves.",
    );
  });

  it("lets reinforcements enter after the round and act in the next, and an undo sends them back to wait", () => {
    const table = fight({ Ada: {}, Bram: {} }, {}, system);
    table.add("Cy");
    table.gm("reinforce", { combatants: ["Cy"], encounter: table.fightOf("Ada").id });
    expect(table.stepOf("Ada").owing).toEqual(["Ada", "Bram"]);
    table.choose({ Ada: NOTHING, Bram: NOTHING });
    table.choose({ Ada: NOTHING, Bram: NOTHING, Cy: doing({ do: move, to: 4 }) });
    expect(["Ada", "Bram", "Cy"].map((id) => table.profile(id).place).sort()).toEqual([1, 2, 3]);
    expect(table.profile("Cy").zone).toBe(4);
    table.gm("undo");
    table.gm("undo");
    expect([table.fightOf("Ada").arriving, table.profile("Cy").place]).toEqual([["Cy"], null]);
  });

  it("names in the log someone whom only an order mentions", () => {
    const table = three();
    table.edit("Cy", out);
    table.choose({ Ada: doing({ do: move, toward: "Cy" }), Bram: NOTHING });
    expect(table.lines).toContain(`Ada's orders: ${move} toward Cy.`);
  });

  it("keeps locked orders through an edit, and asks again when someone is removed", () => {
    const table = three();
    table.choose({ Ada: doing(other()) });
    table.edit("Ada", { zone: 1 });
    expect(table.view.locked).toEqual({ Ada: true });
    table.gm("remove", { combatant: "Cy" });
    expect(table.view.locked).toEqual({});
  });

  it("asks again when the GM takes a weapon away, and only its owner", () => {
    const table = fight({ Ada: { weapons: [{ name: "Pan", damage }] }, Bram: {}, Cy: {} }, {}, system);
    table.choose({ Ada: doing(other()), Bram: NOTHING });
    table.edit("Ada", { weapons: [{ name: "Pot", damage }] });
    expect(table.view.locked).toEqual({ Bram: true });
  });

  it("lets the GM, and no player, place a side before the start and anyone by name", () => {
    const table = lobby({ Ada: { side: "Us" }, Bram: { side: "Us" }, Cy: {} }, {}, system);
    const zones = () => ["Ada", "Bram", "Cy"].map((id) => table.profile(id).zone);
    const placeUs = (seat) => refusalOf(() => table.act(seat, { do: "place", side: "Us", zone: 1 }));
    expect(placeUs(table.seatOf("Ada"))).toBe("forbidden: Only the GM can place anyone in a zone.");
    expect([placeUs(GM), zones()]).toEqual(["accepted", [1, 1, 3]]);
    table.gm("start");
    expect(placeUs(GM)).toBe("illegal: Nobody on the side Us is outside a fight.");
    table.act(GM, { do: "place", targets: ["Bram", "Cy"], zone: 5 });
    expect(zones()).toEqual([1, 5, 5]);
    table.gm("undo");
    expect(zones()).toEqual([1, 1, 3]);
  });

  it("gives new sheets the house's defaults, and leaves the older ones alone", () => {
    const table = lobby({ Ada: {} }, {}, system);
    table.gm("configure", { options: { zone: 5 } });
    table.add("Bram");
    expect([table.profile("Ada").zone, table.profile("Bram").zone]).toEqual([3, 5]);
  });
});

it.each(["dodge-block", "rings"])(
  "%s shows a veiled NPC's place in the turn order, and its roll only to the GM",
  (system) => {
    const table = fight({ Ada: {}, Orc: { as: { veiled: true } } }, {}, system);
    const turnOrder = (isGm) =>
      table
        .log(isGm ? "gm" : "player")
        .at(-1)
        .events.find(({ who }) => who === "Orc");
    expect(turnOrder(false)).toEqual({
      type: "turn-order",
      who: "Orc",
      place: table.view.characters.Orc.profile.place,
    });
    expect(turnOrder(true).roll.faces).toHaveLength(1);
  },
);

it("undoing a RINGS round brings back the effect that expired in it and the one who went down, and says so (row 17)", () => {
  const table = fight({ Ada: { tactics: { melee: 100 } }, Bram: { hp: 1 }, Cy: {} }, {}, "rings");
  table.act(GM, { do: "effect", target: "Cy", name: "Dazed", effect: { roll: -2, until: "round" } });
  const { characters, encounters } = table.room;
  table.choose({ Ada: { actions: [{ do: "attack", target: "Bram" }] }, Bram: {}, Cy: {} });
  expect([table.profile("Bram").state, table.profile("Cy").effects]).toEqual(["down", []]);
  table.gm("undo");
  expect([table.room.characters, table.room.encounters]).toEqual([characters, encounters]);
  expect(table.lines.at(-1)).toBe("The GM undoes round 1.");
});

it("an effect replaces one whose name differs only in case", () => {
  const table = lobby({ Ada: {} }, {}, "rings");
  for (const name of ["Focus", "focus"])
    table.act(GM, { do: "effect", target: "Ada", name, effect: { until: "encounter" } });
  expect(table.view.characters.Ada.profile.effects).toEqual(["focus"]);
});

it("a player who keeps changing sets does not crowd out what the GM can undo", () => {
  const weapons = ["Axe", "Bow", "Club"].map((name) => ({ name }));
  const table = lobby({ Ada: { weapons }, Bram: { weapons } }, {}, "rings");
  const before = table.room.characters.Ada;
  table.edit("Ada", { hp: 3 });
  for (let swap = 0; swap < 100; swap += 1) {
    for (const target of ["Ada", "Bram"])
      table.act(table.seatOf(target), { do: "equip", target, sets: [weapons[swap % 3].name] });
  }
  table.gm("undo");
  expect(table.room.characters.Ada).toEqual(before);
  expect(table.room.characters.Bram.sheet.equipped).toEqual(["Axe"]);
});

describe("a room that plays Fatigue Wheel", () => {
  const guards = (Bram = {}) =>
    fight({ Ada: {}, Bram: { side: "Guard", ...Bram }, Cy: { side: "Guard" } }, {}, "wheel");

  it("drops someone whose life the GM sets to 0, and wakes them at their old slot in the open round", () => {
    const table = guards();
    const { slot } = table.profile("Bram").next;
    table.edit("Bram", { life: 0 });
    expect([table.lines.at(-1), table.stepOf("Ada").owing]).toEqual(["Bram drops, and is dying.", ["Ada", "Cy"]]);
    table.choose({ Ada: NOTHING, Cy: NOTHING });
    table.edit("Bram", { life: 2 });
    expect(table.profile("Bram")).toMatchObject({ state: "fighting", bleed: 0, next: { round: 2, slot } });
    expect(table.stepOf("Ada").owing).toContain("Bram");
  });

  it("resets both pools when the GM changes fatigue, and calls a draw when that exhausts the last one", () => {
    const table = guards({ fatigue: 4 });
    table.edit("Ada", { fatigue: 2 });
    expect(table.profile("Ada")).toMatchObject({ pap: 4, map: 2 });
    table.edit("Cy", { fatigue: 4 });
    table.edit("Ada", { fatigue: 4 });
    expect(table.lines.at(-1)).toBe("The fight is a draw.");
  });

  it("keeps pools and wounds after the fight, and ends conditions and the place on the wheel", () => {
    const table = fight({ Ada: { traits: ["flier"], life: 5 }, Bram: {} }, {}, "wheel");
    table.choose({ Ada: doing({ do: "fly" }), Bram: NOTHING });
    expect(table.profile("Ada").conditions).toEqual(["airborne"]);
    table.edit("Bram", { life: 0 });
    expect(table.profile("Ada")).toMatchObject({ life: 5, pap: 15, conditions: [], next: null, place: null });
    expect(refusalOf(() => table.gm("start", { combatants: ["Ada", "Bram"] }))).toBe(
      "illegal: Bram is dying, and cannot fight.",
    );
  });

  it("takes back a side's fate with an undo", () => {
    const table = lobby({ Ada: { side: "Us", life: 0 }, Bram: { side: "Us", life: 0 } }, {}, "wheel");
    const states = () => ["Ada", "Bram"].map((id) => table.profile(id).state);
    table.act(GM, { do: "fate", side: "Us", fate: "one-dies", target: "Ada" });
    expect(states()).toEqual(["dead", "stable"]);
    table.gm("undo");
    expect(states()).toEqual(["dying", "dying"]);
  });
});

it("a fight among the exhausted is refused, and the refusal says why", () => {
  const table = lobby({ Ada: { fatigue: 4 }, Bram: { fatigue: 4 } }, {}, "wheel");
  expect(refusalOf(() => table.gm("start"))).toBe("illegal: None of them can fight on, so it would be a draw at once.");
});

it("healing a veiled NPC to the full does not tell the table how much it had lost", () => {
  const table = lobby({ Ogre: { as: { veiled: true }, maxLife: 40, life: 3 } }, {}, "wheel");
  table.act(GM, { do: "heal", target: "Ogre", amount: 100 });
  expect(table.lines).toEqual(["At the GM's word, Ogre regains some life."]);
});
