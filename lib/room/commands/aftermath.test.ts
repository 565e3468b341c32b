import { describe, expect, it } from "vitest";
import { afterAnEscape, afterTheFight, declareKill, stopKill } from "../testing/aftermath.ts";
import { GM, MINUTE, refusalOf, SECOND } from "../testing/table.ts";

const offers = (table) => Object.values(table.view.offers);
const heal = (table, amount) => table.act(GM, { do: "heal", target: "Bram", amount });

function underTheKnife(options?) {
  const table = afterTheFight(options);
  declareKill(table);
  return table;
}

describe("a kill", () => {
  it.each([
    [{}, 15],
    [{ killSeconds: 40 }, 40],
  ])("with the options %j lands after %i seconds unopposed", (options, seconds) => {
    const table = underTheKnife(options);
    table.wait(seconds * SECOND - 1);
    expect(table.profile("Bram")).toMatchObject({ state: "wounded", kill: { by: "Ada", at: seconds * SECOND } });
    table.wait(1);
    expect(table.profile("Bram")).toMatchObject({ state: "dead", kill: null });
    expect(table.lines.slice(-2)).toEqual(["Ada declares a kill on Bram.", "Nobody steps in. Ada kills Bram."]);
  });

  it("is final: no stop, healing, recovery or fight follows", () => {
    const table = underTheKnife();
    table.wait(10 * MINUTE);
    expect(table.profile("Bram")).toMatchObject({ state: "dead", hp: -2 });
    expect(refusalOf(() => stopKill(table, GM))).toMatch(/^stale/);
    expect(refusalOf(() => heal(table, 5))).toBe("illegal: Bram is dead.");
    expect(refusalOf(() => table.gm("start", { combatants: ["Ada", "Bram"] }))).toBe("illegal: Bram is dead.");
  });

  it("needs a standing killer, a Wounded victim and no kill under way", () => {
    const table = underTheKnife();
    expect(refusalOf(() => declareKill(table, "Ada", "Cy"))).toBe("illegal: Cy is not Wounded.");
    expect(refusalOf(() => declareKill(table, "Bram"))).toBe("illegal: Bram is not standing.");
    expect(refusalOf(() => declareKill(table, "Cy"))).toBe("illegal: A kill is already declared on Bram.");
  });

  it("must wait until the fight is over for both", () => {
    const table = afterAnEscape();
    table.add("Di", { hp: 0 });
    expect(refusalOf(() => declareKill(table, "Ada", "Di"))).toMatch("once the fight is over");
    table.gm("reinforce", { combatants: [table.add("Eve")], encounter: table.fightOf("Ada").id });
    table.gm("reveal", { step: table.stepOf("Ada").id });
    table.edit("Eve", { hp: 0 });
    expect(refusalOf(() => declareKill(table, "Cy", "Eve"))).toMatch("once the fight is over");
  });

  it.each([10, 15])("spares a victim who wakes %i seconds into it", (seconds) => {
    const table = afterTheFight();
    table.wait(5 * MINUTE - seconds * SECOND);
    declareKill(table);
    table.wait(MINUTE);
    expect(table.profile("Bram")).toMatchObject({ state: "fighting", hp: 5, kill: null });
    expect(table.lines).toContain("Bram is spared.");
  });

  it.each([
    ["the victim is healed awake", (table) => heal(table, 3)],
    ["the killer falls", (table) => table.edit("Ada", { hp: 0 })],
    ["the killer is removed", (table) => table.gm("remove", { combatant: "Ada" })],
    ["the killer enters a fight", (table) => table.gm("start")],
  ])("is off at once when %s", (_, intervene) => {
    const table = underTheKnife();
    intervene(table);
    expect([table.profile("Bram").kill, table.lines.at(-1)]).toEqual([null, "Bram is spared."]);
  });

  it("is off at once when the killer's own player removes them", () => {
    const table = afterTheFight();
    declareKill(table, table.add("Di"));
    table.send("seat of Di", { type: "remove", combatant: "Di" });
    expect(table.profile("Bram").kill).toBeNull();
  });
});

describe("stopping a kill", () => {
  it.each([
    ["someone who fled", () => "seat of Cy", "Cy", [["Ada", "Cy"]]],
    ["the GM", () => GM, "The GM", [["Ada"]]],
    ["a player with no character", (table) => table.join("Sam"), "Sam", [["Ada"]]],
    ["the killer", () => "seat of Ada", "Ada", []],
  ])("is open to %s", (_, seat, name, offered) => {
    const table = underTheKnife();
    stopKill(table, seat(table));
    table.wait(MINUTE);
    expect([table.profile("Bram").state, table.lines.at(-1)]).toEqual(["wounded", `${name} stops the kill on Bram.`]);
    expect(offers(table)).toEqual(offered);
  });

  it("is not open to the Wounded", () => {
    expect(refusalOf(() => stopKill(underTheKnife(), "seat of Bram"))).toMatch("The Wounded and the dead cannot");
  });

  it("offers no second fight to someone who is in one", () => {
    const table = underTheKnife();
    table.gm("start", { combatants: ["Cy", table.add("Di")] });
    stopKill(table, "seat of Cy");
    expect(offers(table)).toEqual([["Ada"]]);
  });
});

describe("the fight on offer", () => {
  function onOffer() {
    const table = underTheKnife();
    stopKill(table, GM);
    const [offer] = Object.keys(table.room.offers);
    const join = (combatant) =>
      refusalOf(() => table.send(table.seatOf(combatant), { type: "join-offer", offer, combatant }));
    return { table, offer, join };
  }

  it("may be joined by those who fled, and is gone once it starts", () => {
    const { table, join } = onOffer();
    expect([join("Cy"), join("Cy"), join("Bram")]).toEqual(["accepted", "accepted", "illegal: Bram is Wounded."]);
    table.gm("start", { combatants: offers(table)[0] });
    expect([table.stepOf("Cy").owing, offers(table)]).toEqual([["Ada", "Cy"], []]);
  });

  it("may be called off by the GM", () => {
    const { table, offer, join } = onOffer();
    table.gm("dismiss-offer", { offer });
    expect(join("Cy")).toBe("stale: That fight is no longer on offer.");
  });

  it("is gone once everyone in it is removed", () => {
    const { table } = onOffer();
    table.gm("remove", { combatant: "Ada" });
    expect(offers(table)).toEqual([]);
  });

  it("lapses when someone in it is sent to another fight", () => {
    const { table, join } = onOffer();
    join("Cy");
    const encounter = table.gm("start", { combatants: [table.add("Di"), table.add("Eve")] });
    table.gm("reinforce", { combatants: ["Cy"], encounter });
    expect(offers(table)).toEqual([]);
  });
});

describe("healing", () => {
  it("wakes only above 0, and stops at max HP", () => {
    const table = afterTheFight();
    heal(table, 2);
    expect(table.profile("Bram")).toMatchObject({ hp: 0, state: "wounded" });
    heal(table, 99);
    expect(table.lines.slice(-2)).toEqual(["At the GM's word, Bram is healed 10: 0 + 10 = 10 HP.", "Bram wakes."]);
    expect(refusalOf(() => heal(table, 1))).toBe("illegal: Bram is already at full HP.");
  });
});
