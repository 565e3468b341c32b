import { describe, expect, it } from "vitest";
import { planner } from "./planner.ts";
import { assist, attack, charm, duel, fight, heal, KNIFE, other, PIANO, skill, toward, use } from "./testing/play.ts";

const previews = (skirmish, plan, ...veiled) => planner.previewPlan(skirmish.scene(...veiled), "Ada", plan);

describe("a plan's last preview agrees with every fall of the dice", () => {
  const Ada = {
    hp: 17,
    stats: { body: 3, spirit: 6 },
    weapons: [{ ...KNIFE, damage: "2d4-3" }, PIANO],
    rings: [
      { name: "Focus", effect: { roll: 3, until: "turn" } },
      { name: "Expose", effect: { defense: -2, until: "turn" } },
      { name: "Swap", effect: { stat: "spirit", until: "turn" } },
    ],
  };
  const sinceLastRoll = (events) =>
    events.slice(events.findLastIndex(({ type }) => type === "attack" || type === "skill"));
  const MEASURES = {
    chance: (events) => sinceLastRoll(events).some(({ hit, success }) => hit || success),
    damage: (events) => sinceLastRoll(events).find(({ type }) => type === "damage")?.amount ?? 0,
    healing: (events) => events.reduce((sum, one) => sum + (one.type === "heal" ? one.after - one.before : 0), 0),
  };

  it.each([
    ["an attack", [attack("Bram")], {}],
    ["an attack after effects on both", [use("Focus"), use("Expose", "Bram"), attack("Bram")], {}],
    ["an attack with a swapped stat", [use("Swap", "Ada", "Knife"), attack("Bram")], {}],
    ["an assisted attack", [assist("Ada"), attack("Bram")], {}],
    ["an attack after the assist is used", [assist("Ada"), skill(), attack("Bram")], {}],
    ["an attack on the house's dice", [attack("Bram")], { checkDice: "3d6" }],
    ["a skill roll", [skill("spirit", 15)], {}],
    ["a heal near full HP", [heal()], {}],
  ])("for %s", (_about, plan, options) => {
    const skirmish = duel(Ada, { stats: { body: 4, spirit: 2 } }, options);
    const preview = previews(skirmish, plan).at(-1);
    for (const [name, mean] of Object.entries(skirmish.expected({ Ada: plan }, MEASURES))) {
      expect(preview[name] ?? 0).toBeCloseTo(mean, 9);
    }
  });
});

describe("a preview", () => {
  it("follows the plan's own moves", () => {
    const plan = [attack("Bram"), toward("Bram"), attack("Bram")];
    expect(previews(duel({ weapons: [PIANO], zone: 2 }), plan).map(({ lapse }) => lapse)).toEqual([
      null,
      null,
      "the target is too close",
    ]);
  });

  it("counts the heals and the actions that the plan has used", () => {
    expect(previews(duel({}, {}, { heals: 1 }), [heal(), heal(), other(), other()]).map(({ lapse }) => lapse)).toEqual([
      null,
      "they have no heals left in this encounter",
      null,
      "they have no actions left this turn",
    ]);
  });

  it("has no numbers that rest on someone veiled", () => {
    const blank = { lapse: null, zone: 3 };
    expect(previews(duel(), [attack("Bram"), heal("Bram")], "Bram")).toEqual([blank, blank]);
  });

  it("knows that the plan's heal has woken someone", () => {
    const skirmish = fight({ Ada: {}, Bram: { hp: 0 }, Cy: {} });
    const turnsTo = (plan) => previews(skirmish, plan).at(-1).turnsTo;
    expect([turnsTo([attack("Bram")]), turnsTo([heal("Bram"), attack("Bram")])]).toEqual(["Cy", undefined]);
  });

  it("leaves the scene as it was", () => {
    const scene = duel({ zone: 1 }).scene();
    const before = structuredClone(scene);
    planner.previewPlan(scene, "Ada", [toward("Bram"), assist("Bram"), heal()]);
    expect(scene).toEqual(before);
  });
});

describe("the choices", () => {
  const open = (skirmish, plan = []) =>
    planner.choicesFor(skirmish.scene(), "Ada", plan).flatMap(({ action, whyNot }) => (whyNot === null ? action : []));

  it("are only of the kinds that the unit has, with enemies before allies and nobody who is down", () => {
    const skirmish = fight({ Ada: { can: ["attack"], side: "Us" }, Bram: { side: "Us" }, Cy: { hp: 0 }, Di: {} });
    expect(open(skirmish)).toEqual([attack("Di", { with: "Fists" }), attack("Bram", { with: "Fists" })]);
  });

  it("offer a stat swap for each weapon", () => {
    const skirmish = duel({ weapons: [PIANO, KNIFE], ...charm({ stat: "spirit", until: "round" }) });
    expect(open(skirmish)).toEqual(
      expect.arrayContaining([use("Charm", "Ada", "Piano"), use("Charm", "Ada", "Knife")]),
    );
  });

  it("close when the plan is full", () => {
    expect(open(duel({ actions: 1 }), [other()])).toEqual([]);
  });
});
