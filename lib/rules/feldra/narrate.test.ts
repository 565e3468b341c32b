import { describe, expect, it } from "vitest";
import { attack, exchange, flee, play, POWER, SKILL, SPEED } from "./testing/play.ts";

const told = (Ada, Bram, ...rounds) => play({ Ada, Bram }, rounds).log;

describe("the log", () => {
  it("tells the hands, then the hits with their sums, then what became of each", () => {
    expect(told({ weapon: "power" }, { hp: 3 }, exchange(POWER, ["skill", "speed", "skill"]))).toEqual([
      "Round 1.",
      "Ada targets Bram and shows 3 Power.",
      "Bram targets Ada and shows 2 Skill, 1 Speed.",
      "Ada scores 2 Power hits on Bram: 1 + 1 + 1 for the broadsword = 3 damage.",
      "Bram scores 1 Speed hit on Ada: 1 damage.",
      "Ada takes 1: 10 − 1 = 9 HP.",
      "Bram takes 3: 3 − 3 = 0 HP.",
      "Bram is Wounded and out of the fight.",
      "Victory for Ada.",
    ]);
  });

  it("says so when every stone cancels", () => {
    expect(told({}, {}, exchange(POWER, POWER)).at(-1)).toBe("Every stone cancels.");
  });

  it("shows no hand for someone who fled unopposed", () => {
    expect(told({}, {}, { Ada: flee(POWER), Bram: flee() })).toEqual([
      "Round 1.",
      "Ada tries to flee.",
      "Bram tries to flee.",
      "Ada takes no damage and gets away.",
      "Bram takes no damage and gets away.",
      "The fight is a draw.",
    ]);
  });

  const disarm = exchange(SKILL, SPEED, "Bram");
  it.each([
    ["Ada scores 3 Power hits on Bram: 2 + 2 + 2 = 6 damage.", { hitDamage: { power: 2 } }, [exchange(POWER, SKILL)]],
    [
      "Ada scores 3 Skill hits on Bram and gives up a Skill hit to disarm Bram: 1 + 1 = 2 damage.",
      { weapon: "skill" },
      [disarm],
    ],
    [
      "Bram scores 3 Power hits on Ada: no damage, as Bram is disarmed.",
      { weapon: "skill" },
      [disarm, exchange(SKILL, POWER)],
    ],
    [
      "Bram scores 2 Power hits on Ada, but Ada's dagger negates them.",
      { weapon: "speed" },
      [exchange(["skill", "skill", "speed"], POWER)],
    ],
    ["Ada scores 3 Power hits on Bram: no damage, as Ada is unarmed.", { weapon: "none" }, [exchange(POWER, SKILL)]],
    [
      "Ada scores 3 Power hits on Bram: no damage, as Ada is fleeing.",
      {},
      [{ Ada: flee(POWER), Bram: attack("Ada", SKILL) }],
    ],
    ["Ada is hurt and does not get away.", {}, [{ Ada: flee(SKILL), Bram: attack("Ada", POWER) }]],
  ])("can say: %s", (line, ada, rounds) => {
    expect(told(ada, {}, ...rounds)).toContain(line);
  });
});
