import { describe, expect, it } from "vitest";
import { damageDealt } from "../turns/testing/skirmish.ts";
import { planner } from "./planner.ts";
import { attack, BREAK_FREE, cast, duel, fight, FLEE, grapple, to, toward } from "./testing/play.ts";

const lands = ({ type, result, saved, won }) =>
  (type === "attack" && result !== "dodged") || (type === "save" && !saved) || won === true;
const MEASURES = { chance: (events) => events.some(lands), damage: damageDealt };
const previews = (skirmish, plan, ...veiled) => planner.previewPlan(skirmish.scene(...veiled), "Ada", plan);
const caught = () => duel().round({ Bram: [grapple("Ada")] }, { Bram: [20], Ada: [1] });

describe("a preview agrees with every fall of the dice", () => {
  const Ada = {
    strength: 3,
    precision: -2,
    knowledge: 4,
    weapons: ["club", "net", "blowgun"],
    spells: ["sacred-flame", "thunderwave", { name: "Zap", attack: "ranged", damage: "1d3" }],
  };
  const sturdy = { maxHealth: 99 };
  const arena = () =>
    fight({ Ada, Bram: { ...sturdy, quickness: 2, caution: 5, shield: 1 }, Cy: { ...sturdy, stamina: 1 } });

  it.each([
    ["a melee attack", attack("Bram")],
    ["a Net", attack("Bram", { with: "net" })],
    ["a flat point of damage", attack("Bram", { with: "blowgun" })],
    ["a spell attack", cast("Zap", "Bram")],
    ["a save for no damage", cast("sacred-flame", "Bram")],
    ["two saves for half", cast("thunderwave", "Bram", "Cy")],
    ["a grapple", grapple("Bram")],
  ])("for %s", (_about, action) => {
    const [{ chance, damage = 0 }] = previews(arena(), [action]);
    const expected = arena().expected({ Ada: [action] }, MEASURES);
    expect([chance, damage]).toEqual([expect.closeTo(expected.chance, 9), expect.closeTo(expected.damage, 9)]);
  });

  it("for breaking free", () => {
    expect(previews(caught(), [BREAK_FREE])[0].chance).toBeCloseTo(
      caught().expected({ Ada: [BREAK_FREE] }, MEASURES).chance,
      9,
    );
  });

  it("for Scorching Ray at someone who may surrender before the last ray", () => {
    // With such KNOWLEDGE no d20 matters, which keeps the falls of the dice countable.
    const skirmish = duel({ knowledge: 99, spells: ["scorching-ray"] }, { maxStamina: 50 });
    const plan = [cast("scorching-ray", "Bram")];
    const { damage } = skirmish.expected({ Ada: plan }, MEASURES, [20]);
    expect(damage).toBeLessThan(21);
    expect(previews(skirmish, plan)[0].damage).toBeCloseTo(damage, 9);
  });
});

describe("a preview", () => {
  it("of Scorching Ray gives the chance that any ray lands", () => {
    const [{ chance }] = previews(duel({ spells: ["scorching-ray"] }), [cast("scorching-ray", "Bram")]);
    expect(chance).toBeCloseTo(1 - (190 / 400) ** 3, 9);
  });

  it("follows the plan's own moves", () => {
    const skirmish = duel({ zone: 2 });
    expect(previews(skirmish, [attack("Bram")])).toEqual([{ lapse: "the target is not close", zone: 2 }]);
    expect(previews(skirmish, [toward("Bram"), attack("Bram"), to(1)])).toMatchObject([
      { zone: 3 },
      { lapse: null, chance: expect.closeTo(0.525) },
      { zone: 2 },
    ]);
  });

  it("shows a held combatant's move as lapsing, unless it first breaks free", () => {
    expect(previews(caught(), [to(4)])[0].lapse).toBe("they are held");
    expect(previews(caught(), [BREAK_FREE, to(4)])[1]).toEqual({ lapse: null, zone: 4 });
  });

  it("knows that the plan has already spent a spell", () => {
    const sleep = cast("Sleep", "Bram");
    const skirmish = duel({ spells: [{ name: "Sleep", level: 1, save: "WIS" }] });
    expect(previews(skirmish, [sleep, sleep])[1].lapse).toBe("that spell is spent for this encounter");
  });

  it("says whom an attack would turn to", () => {
    expect(previews(fight({ Ada: {}, Bram: { will: 0 }, Cy: {} }), [attack("Bram")])[0].turnsTo).toBe("Cy");
  });

  it("has no numbers that rest on someone veiled", () => {
    const skirmish = fight({ Ada: { spells: ["fireball", "magic-missile"] }, Bram: {}, Cy: {} });
    for (const action of [attack("Bram"), grapple("Bram"), cast("fireball", "Cy", "Bram")]) {
      expect(previews(skirmish, [action], "Bram")).toEqual([{ lapse: null, zone: 3 }]);
    }
    expect(previews(skirmish, [cast("magic-missile", "Bram")], "Bram")).toMatchObject([{ chance: 1, damage: 7.5 }]);
  });
});

describe("the choices", () => {
  const skirmish = fight({ Ada: { weapons: ["dagger"], spells: ["fireball"] }, Bram: { zone: 5 }, Cy: { zone: 5 } });
  const choices = (plan) => planner.choicesFor(skirmish.scene(), "Ada", plan);
  const open = (plan) => choices(plan).flatMap(({ action, whyNot }) => (whyNot === null ? action : []));

  it("include throws, and everyone in a zone for an area spell", () => {
    expect(open([])).toContainEqual(attack("Bram", { with: "dagger", thrown: true }));
    expect(open([])).toContainEqual(cast("fireball", "Bram", "Cy"));
  });

  it("after an attack hold no second one, and say why", () => {
    expect(new Set(open([attack("Bram")]).map((action) => action.do))).toEqual(new Set(["move", "break-free", "flee"]));
    expect(choices([attack("Bram")])[0]).toMatchObject({ whyNot: expect.stringContaining("Only one"), preview: null });
  });

  it("after fleeing are all closed", () => {
    expect(open([FLEE])).toEqual([]);
  });

  it("are previewed from where the plan leaves the combatant", () => {
    const stab = (plan) => choices(plan)[0].preview.lapse;
    expect([stab([to(5)]), stab([to(5), to(5)])]).toEqual(["the target is not close", null]);
  });
});
