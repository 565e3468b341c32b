import { describe, expect, it } from "vitest";
import { attack, exchange, flee, play, POWER, SKILL } from "./feldra/testing/play.ts";
import { Refusal } from "./refusal.ts";
import { resolveScenario } from "./scenario.ts";

const DUEL = { system: "feldra", combatants: [{ name: "Ada" }, { name: "Bram", hp: 3 }] };
const KNOCKOUT = exchange(POWER, SKILL);

describe("a scenario", () => {
  it("without rounds reports the outcome fields as they start", () => {
    expect(resolveScenario(DUEL)).toEqual({
      over: false,
      winner: null,
      combatants: {
        Ada: { hp: 10, disarmed: false, state: "fighting" },
        Bram: { hp: 3, disarmed: false, state: "fighting" },
      },
      log: [],
    });
  });

  it("is won by a lone combatant under its own name", () => {
    expect(resolveScenario({ ...DUEL, rounds: [KNOCKOUT] })).toMatchObject({ over: true, winner: "Ada" });
  });

  it("ignores the orders of someone who is Wounded or has fled", () => {
    const first = { ...exchange(POWER, POWER), Di: flee() };
    const second = { ...exchange(POWER, POWER), Cy: attack("Ada", SKILL), Di: attack("Nobody", SKILL) };
    const { combatants } = play({ Ada: {}, Bram: {}, Cy: { hp: 0 }, Di: {} }, [first, second]);
    expect(combatants).toMatchObject({ Ada: { hp: 10 }, Cy: { hp: 0 }, Di: { hp: 10, state: "fled" } });
  });

  it.each(["__proto__", "constructor", "<b>x</b>", "李小龙", "🎲", "12"])(
    "takes %s as a name like any other",
    (name) => {
      const round = { Ada: attack(name, POWER), [name]: attack("Ada", SKILL) };
      const { combatants, log } = play({ Ada: {}, [name]: {} }, [round]);
      expect(Object.getOwnPropertyDescriptor(combatants, name)?.value.hp).toBe(7);
      expect(log).toContain(`${name} takes 3: 10 − 3 = 7 HP.`);
    },
  );

  it.each([
    ["an unknown system", { system: "chess" }, 'There is no system called "chess"'],
    ["an unknown field", { round: [] }, "round"],
    ["a bad option", { options: { pace: "slow" } }, "The options: pace"],
    ["nobody in it", { combatants: [] }, "must list at least one sheet"],
    ["a nameless sheet", { combatants: [{ name: "Ada" }, {}] }, "Sheet 2: name"],
    ["a bad sheet", { combatants: [{ name: "Ada", maxHp: 0 }] }, "Ada's sheet: maxHp"],
    ["one name twice", { combatants: [{ name: "Ada" }, { name: "Ada" }] }, "Two combatants are called Ada."],
    ["dice for a stranger", { dice: { Zed: [1] } }, "Zed's dice: nobody has that name."],
    [
      "orders for a stranger",
      { rounds: [{ ...KNOCKOUT, Zed: flee() }] },
      "Round 1, Zed's orders: nobody has that name.",
    ],
    ["someone left out", { rounds: [{ Ada: KNOCKOUT.Ada }] }, "Round 1, Bram's orders: "],
    ["a round left over", { rounds: [KNOCKOUT, KNOCKOUT] }, "Round 2 is left over: the fight ended in round 1."],
  ])("with %s is refused with the reason", (_, fault, reason) => {
    const attempt = () => resolveScenario({ ...DUEL, ...fault });
    expect(attempt).toThrow(Refusal);
    expect(attempt).toThrow(reason);
  });

  it.each([[null], ["feldra"], [[]]])("that is %j is refused rather than crashing", (input) => {
    expect(() => resolveScenario(input)).toThrow(Refusal);
  });
});

it("ignores orders for someone who is out, however they are written", () => {
  const combatants = [{ name: "Ada" }, { name: "Bram" }, { name: "Cy", hp: 0 }];
  const play = (orders) => resolveScenario({ system: "rings", combatants, rounds: [orders] }).combatants;
  expect(play({ Cy: { actions: [{ do: "dance" }] } })).toEqual(play({}));
  expect(() => play({ Ada: { actions: [{ do: "dance" }] } })).toThrow("is not an action");
});

it("refuses two different weapons of one name, but not two that are alike", () => {
  const armed = (weapons) => () => resolveScenario({ system: "dodge-block", combatants: [{ name: "Ada", weapons }] });
  expect(armed(["dagger", { id: "dagger", modifier: 2 }])).toThrow("Two different things are called Dagger.");
  expect(armed(["dagger", { id: "dagger" }])).not.toThrow();
});
