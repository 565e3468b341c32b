import type { RingsEvent } from "../../lib/rules/rings/types.ts";
import { workingView } from "../rules/working-view.tsx";
import { rolled, sum, turnWorking, type Occasion, type Working } from "../rules/working.ts";

const ACTIONS = "What an action can be";

export function explain({ event, nameOf }: Occasion<RingsEvent>): Working {
  switch (event.type) {
    case "turn-order":
      return {
        sums: event.roll && [rolled(`${nameOf(event.who)}'s roll`, event.roll)],
        because: "The highest roll goes first, and reinforcements go last.",
        rule: "Actions, turns, rounds and encounters",
      };
    case "attack": {
      const { who, whom, roll, needs, against } = event;
      const needed =
        needs && against !== undefined ? { title: `To hit ${nameOf(whom)}`, terms: needs, total: against } : undefined;
      return {
        sums: [rolled(`${nameOf(who)}'s attack`, roll), needed],
        because: "Equalling it is a hit.",
        rule: ACTIONS,
      };
    }
    case "damage": {
      const { roll, amount, before, after = 0 } = event;
      return {
        sums: [
          rolled("Damage", roll),
          before === undefined
            ? before
            : sum(
                "HP",
                [
                  ["Before", before],
                  ["Damage", -amount],
                ],
                after,
              ),
        ],
        rule: ACTIONS,
      };
    }
    case "heal": {
      const { roll, before, after = 0 } = event;
      const terms = (start: number) =>
        [
          ["Before", start],
          ["Healing", Math.max(0, roll?.total ?? after - start)],
        ] as const;
      return {
        sums: [
          rolled("Healing", roll),
          before === undefined ? before : sum("HP", terms(before), after, "Not above the maximum"),
        ],
        rule: ACTIONS,
      };
    }
    case "skill":
      return {
        sums: [rolled(`${nameOf(event.who)}'s roll`, event.roll)],
        because: `The difficulty is ${event.against}, and equalling it is enough.`,
        rule: ACTIONS,
      };
    case "down":
    case "wakes":
      return { rule: ACTIONS };
    case "effect":
    case "effect-ends":
      return { rule: "Effects" };
    case "broken":
    case "mended":
    case "found":
    case "level-up-granted":
    case "level-up":
    case "equipped":
      return { rule: "Weapon sets and Rings" };
    default:
      return turnWorking(event);
  }
}

export const View = workingView(explain);
