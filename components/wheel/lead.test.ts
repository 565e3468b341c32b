import { describe, expect, it } from "vitest";
import { READY_MADE } from "../../lib/rules/wheel/ready-made.ts";
import { fight, use } from "../../lib/rules/wheel/testing/play.ts";
import { leadingKeys } from "../turns/offered.ts";
import { kit } from "./kit.ts";

const sheetOf = (wanted) => READY_MADE.find(({ name }) => name === wanted).sheet;

function buttons(bout) {
  const scene = bout.scene();
  const [self, target] = ["Ada", "Bram"].map((id) => scene.combatants.get(id));
  return leadingKeys(kit, scene, self, target).map(
    (key) => kit.label(JSON.parse(key), { self, options: scene.options }).title,
  );
}

const facing = (name, zone, others = {}) =>
  fight({ Ada: { ...sheetOf(name), side: "Party" }, Bram: { zone }, ...others });

describe("the planner leads with", () => {
  it("a plain attack up close, and with no lunge, which would only cost more", () => {
    expect(buttons(facing("Knight", 3))).toEqual(["Attack, slash", "Full attack, slash", "Feint", "Bash, bludgeon"]);
  });

  it("a charge that reaches, before a move", () => {
    expect(buttons(facing("Rider", 5)).slice(0, 2)).toEqual(["Charge, pierce", "Run toward"]);
  });

  it("a dive for someone in the air, and never a walk that would land them", () => {
    const titles = buttons(facing("Dragon", 4).round({ Ada: [use("fly")] }));
    expect(titles[0]).toMatch(/^Dive/);
    expect(titles).not.toContain("Walk toward");
  });

  it("healing for a dying ally, whoever the target is", () => {
    expect(buttons(facing("Mystic", 3, { Cy: { side: "Party", life: 0 } }))[0]).toBe("Mend");
  });
});
