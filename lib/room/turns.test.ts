import { describe, expect, it } from "vitest";
import { rulesetFor } from "../rules/registry.ts";
import { attack, other, to } from "../rules/turns/testing/skirmish.ts";
import { entryView } from "./project.ts";
import { fight, GM, lobby, refusalOf } from "./testing/table.ts";

const NOTHING = { actions: [] };
const doing = (...actions) => ({ actions });

describe.each(["dodge-block", "rings"])("a room that plays %s", (system) => {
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
    table.choose({ Ada: NOTHING, Bram: NOTHING, Cy: doing(to(4)) });
    expect(["Ada", "Bram", "Cy"].map((id) => table.profile(id).place).sort()).toEqual([1, 2, 3]);
    expect(table.profile("Cy").zone).toBe(4);
    table.gm("undo");
    table.gm("undo");
    expect([table.fightOf("Ada").arriving, table.profile("Cy").place]).toEqual([["Cy"], null]);
  });

  it("names in the log someone whom only an order mentions", () => {
    const out = system === "rings" ? { hp: 0 } : { will: 0 };
    const table = three();
    table.edit("Cy", out);
    table.choose({ Ada: doing({ do: "move", toward: "Cy" }), Bram: NOTHING });
    expect(table.lines).toContain("Ada's orders: move toward Cy.");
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
    const table = fight({ Ada: { weapons: [{ name: "Pan", damage: "1d4" }] }, Bram: {}, Cy: {} }, {}, system);
    table.choose({ Ada: doing(other()), Bram: NOTHING });
    table.edit("Ada", { weapons: [{ name: "Pot", damage: "1d4" }] });
    expect(table.view.locked).toEqual({ Bram: true });
  });

  it("shows a veiled NPC's place in the turn order, and its roll only to the GM", () => {
    const table = fight({ Ada: {}, Orc: { as: { veiled: true } } }, {}, system);
    const turnOrder = (isGm) => entryView(table.entries.at(-1), system, isGm).events.find(({ who }) => who === "Orc");
    expect(turnOrder(false)).toEqual({
      type: "turn-order",
      who: "Orc",
      place: table.view.characters.Orc.profile.place,
    });
    expect(turnOrder(true).roll.faces).toHaveLength(1);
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
