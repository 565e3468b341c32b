import { describe, expect, it } from "vitest";
import { withSheet } from "../camp.ts";
import { scriptedDice } from "../dice.ts";
import { withChange } from "../fight.ts";
import { faultOf } from "../turns/testing/skirmish.ts";
import { sidesAwaitingFate } from "./fate.ts";
import { wheel } from "./index.ts";
import { attack, fight, HIT, MEND, use } from "./testing/play.ts";

const mend = { Cy: [use("power", "Bram", { power: "Mend" })] };
const felled = (Bram = {}) =>
  fight({ Ada: {}, Bram: { life: 2, ...Bram }, Cy: { powers: [MEND] } }).round({ Ada: [attack("Bram")] }, HIT);

function campOf({ fight: { options, combatants } }, inCombat = []) {
  return { options, now: 0, characters: combatants, inCombat: new Set(inCombat) };
}

function act(bout, action, { faces = {}, isGm = true, inCombat = [] } = {}) {
  const [actor, dice] = [{ isGm, name: "Someone", controls: [] }, scriptedDice(new Map(Object.entries(faces)))];
  bout.fight = withChange(
    bout.fight,
    wheel.act(campOf(bout, inCombat), wheel.schemas.action.parse(action), actor, dice),
  );
  return bout;
}

function edit(bout, id, sheet) {
  const combatants = new Map(bout.fight.combatants);
  if (sheet) combatants.set(id, withSheet(combatants.get(id), sheet));
  else combatants.delete(id);
  bout.fight = { ...bout.fight, combatants };
  bout.fight = withChange(bout.fight, wheel.settle(campOf(bout)));
  return bout;
}

describe("at 0 life", () => {
  it("a unit is dead, and a character is dying, with no roll in that round", () => {
    expect(felled({ kind: "unit" }).of("Bram")).toMatchObject({ state: "dead", life: 0, next: null });
    expect(felled().of("Bram")).toMatchObject({ state: "dying", life: 0, bleed: 0, next: null });
  });

  it("d20 + health stabilizes on 20, after which nothing more is rolled", () => {
    const bout = felled();
    expect(bout.round({}, { Bram: [11] }).of("Bram")).toMatchObject({ state: "dying", bleed: 1 });
    expect(
      bout
        .round({}, { Bram: [12] })
        .round()
        .of("Bram"),
    ).toMatchObject({ state: "stable", bleed: 1 });
  });

  it("healing wakes them, clears the bleed, and gives them their old slot in the next round", () => {
    const bout = felled()
      .round({}, { Bram: [1] })
      .round(mend, { Cy: [3] });
    expect(bout.of("Bram")).toMatchObject({ state: "fighting", life: 3, bleed: 0, next: { round: 4, slot: 18 } });
  });

  it("someone dropped and healed before their turn still waits for the next round", () => {
    const bout = fight({ Ada: {}, Cy: { powers: [MEND] }, Bram: { life: 1 } });
    bout.round({ Ada: [attack("Bram")], ...mend, Bram: [attack("Ada")] }, { ...HIT, Cy: [3] });
    expect([bout.turns, bout.of("Bram").next]).toEqual([["Ada", "Cy"], { round: 2, slot: 16 }]);
  });

  it("the dead are past healing", () => {
    expect(felled({ kind: "unit" }).round(mend).lapses).toEqual(["target-dead"]);
    expect(faultOf(() => act(felled({ kind: "unit" }), { do: "heal", target: "Bram", amount: 1 }))).toBe(
      "Bram is dead, and past healing.",
    );
  });
});

describe("outside the rounds", () => {
  const party = () =>
    fight({
      Ada: { side: "Us", life: 0 },
      Bram: { side: "Us", life: 0, health: 1 },
      Orc: { life: 0, kind: "unit" },
      Cy: {},
    });
  const states = (bout) => ["Ada", "Bram"].map((id) => bout.of(id).state);
  const awaiting = (bout) => sidesAwaitingFate([...bout.scene("Ada", "Bram").combatants.values()]);

  it.each([
    { do: "pass-round" },
    { do: "pass-days" },
    { do: "heal", target: "Ada", amount: 1 },
    { do: "fate", fate: "captured" },
  ])("only the GM can $do", (action) => {
    expect(faultOf(() => act(party(), action, { isGm: false }))).toMatch(/^Only the GM can/);
  });

  it("a passed round has the dying stabilize or bleed, until nobody is dying", () => {
    const bout = act(party(), { do: "pass-round" }, { faces: { Ada: [12], Bram: [18] } });
    expect(states(bout)).toEqual(["stable", "dead"]);
    expect(faultOf(() => act(bout, { do: "pass-round" }))).toBe("Nobody there is dying.");
  });

  it("no time passes for someone in a fight, and no day for someone dying", () => {
    expect(faultOf(() => act(party(), { do: "pass-round", targets: ["Ada"] }, { inCombat: ["Ada"] }))).toBe(
      "Ada is still in a fight.",
    );
    expect(faultOf(() => act(party(), { do: "pass-days" }))).toMatch(/^Ada is dying/);
  });

  it("days restore 1 life per 8 health, at least 1, and rest clears fatigue", () => {
    const bout = act(
      fight({ Ada: { life: 1, health: 17, fatigue: 4 }, Bram: { life: 1, health: 2 }, Cy: { life: 39 } }),
      { do: "pass-days", days: 3 },
    );
    expect(["Ada", "Bram", "Cy"].map((id) => bout.of(id).life)).toEqual([7, 4, 40]);
    expect(bout.of("Ada")).toMatchObject({ fatigue: 0, pap: 26, map: 8 });
  });

  it.each([0, 3])("a short night takes %i counters to 1, with half pools", (fatigue) => {
    expect(act(fight({ Ada: { fatigue } }), { do: "pass-days", rested: false }).of("Ada")).toMatchObject({
      fatigue: 1,
      pap: 8,
      map: 4,
    });
  });

  it("the GM heals by an amount, also in a fight", () => {
    const bout = act(felled(), { do: "heal", target: "Bram", amount: 5 }, { inCombat: ["Bram"] });
    expect(bout.of("Bram")).toMatchObject({ state: "fighting", life: 5, next: { round: 2, slot: 18 } });
  });

  it("a side that is all down awaits its fate once, and the captured wake with the days while the dead stay dead", () => {
    const bout = party();
    expect(awaiting(bout)).toEqual(["Us"]);
    act(bout, { do: "fate", side: "Us", fate: "captured" });
    expect([states(bout), bout.of("Ada").fate, awaiting(bout)]).toEqual([["stable", "stable"], "captured", []]);
    act(bout, { do: "pass-days" });
    expect([states(bout), bout.of("Ada").fate, bout.of("Orc").state]).toEqual([["fighting", "fighting"], null, "dead"]);
  });

  it("a fate is refused for a side with someone standing, or without one of its own to die", () => {
    const woken = act(party(), { do: "heal", target: "Ada", amount: 1 });
    expect(faultOf(() => act(woken, { do: "fate", side: "Us", fate: "captured" }))).toMatch(
      /^Only a side that is all down/,
    );
    expect(faultOf(() => act(party(), { do: "fate", side: "Us", fate: "one-dies", target: "Cy" }))).toMatch(
      /^target: /,
    );
  });
});

describe("after the GM's edit", () => {
  const holding = () =>
    fight({ Ada: { traits: ["huge"] }, Bram: {}, Cy: {} }).round({ Ada: [use("grapple", "Bram")] }, HIT);
  const swallowing = () => holding().round({ Ada: [use("swallow-whole", "Bram")] }, HIT);

  it.each([{ life: 0 }, { zone: 1 }, null])("a holder changed to %o lets go", (sheet) => {
    expect(edit(holding(), "Ada", sheet).of("Bram").conditions).toEqual([]);
  });

  it("a swallower takes its victim along, and frees it when dropped or removed", () => {
    expect(edit(swallowing(), "Ada", { zone: 1 }).of("Bram")).toMatchObject({ zone: 1, conditions: ["swallowed"] });
    expect([{ life: 0 }, null].flatMap((sheet) => edit(swallowing(), "Ada", sheet).of("Bram").conditions)).toEqual([]);
  });

  it("even the dead come back with life, and someone dying who is made a unit is dead", () => {
    expect(edit(felled({ kind: "unit" }), "Bram", { life: 1 }).of("Bram")).toMatchObject({
      state: "fighting",
      down: null,
    });
    expect(edit(felled(), "Bram", { kind: "unit" }).of("Bram").state).toBe("dead");
  });
});
