import type { NameOf } from "../../lib/rules/ruleset.ts";
import { CRITICAL_MARGIN } from "../../lib/rules/wheel/checks.ts";
import { momentOf, SLOTS } from "../../lib/rules/wheel/clock.ts";
import type { AttackEvent, ClockEvent, DamageEvent, PayEvent, WheelEvent } from "../../lib/rules/wheel/events.ts";
import { workingView } from "../rules/working-view.tsx";
import { fell, rolled, sum, turnWorking, type Occasion, type Working } from "../rules/working.ts";

const RESULTS = {
  miss: "The attack must be higher than the defence. A tie is a miss.",
  hit: "The attack is higher than the defence.",
  critical: `The attack is higher by ${CRITICAL_MARGIN} or more, so the weapon's share counts double.`,
};
const LAYERS = { shield: "Shield", armor: "Armor", naturalArmor: "Natural armor" };
const DYING = "Dying and healing";

function attack({ who, whom, roll, against, result }: AttackEvent, nameOf: NameOf): Working {
  return {
    sums: [rolled(`${nameOf(who)}'s attack`, roll), rolled(`${nameOf(whom)}'s defence`, against)],
    because: RESULTS[result],
    rule: "An attack",
  };
}

function damage({ amount, rolled: dealt, absorbed = [], before, after }: DamageEvent): Working {
  const stopped = absorbed.map(({ by, amount: part }) => [LAYERS[by], -part] as const);
  const worn = (["shieldHealth", "armorHealth"] as const).filter((gear) => before?.[gear] !== after?.[gear]);
  return {
    sums: [
      dealt === undefined ? dealt : sum("Gets through", [["Dealt", dealt], ...stopped], amount),
      before &&
        after &&
        sum(
          "Life",
          [
            ["Before", before.life],
            ["Damage", -amount],
          ],
          after.life,
        ),
      ...worn.map((gear) =>
        fell(
          gear === "armorHealth" ? "Armor's health" : "Shield's health",
          "Half of what it stopped",
          before?.[gear],
          after?.[gear],
        ),
      ),
    ],
    rule: "An attack",
  };
}

function payment({ cost, before, after }: PayEvent): Working {
  if (!cost || !before || !after) return { sums: [undefined], rule: "Fatigue" };
  const tires = after.fatigue > before.fatigue;
  const sums = (["pap", "map"] as const)
    .filter((pool) => tires || cost[pool] > 0)
    .map((pool) =>
      sum(
        pool.toUpperCase(),
        [
          ["Before", before[pool]],
          ["Price", -cost[pool]],
        ],
        after[pool],
        "Reset by the counter",
      ),
    );
  const because = tires
    ? "A pool ran out. That earns a counter, and each counter halves what the pools refill to."
    : undefined;
  return { sums, because, rule: "Fatigue" };
}

function rescheduling({ why, from, to }: ClockEvent): Working {
  if (why === "waking") return { because: "Whoever wakes acts in the next round, from their old slot.", rule: DYING };
  const shift = why === "bash" ? (["Bash", from - to] as const) : (["Weapon's speed", SLOTS - (to - from)] as const);
  return {
    sums: [sum("Slot", [["Before", momentOf(from).slot], shift], momentOf(to).slot, "Round the wheel")],
    because: `A round runs from slot ${SLOTS} down to 1.`,
    rule: why === "bash" ? "Options on your turn" : "The wheel",
  };
}

export function explain({ event, nameOf }: Occasion<WheelEvent>): Working {
  switch (event.type) {
    case "slot":
      return {
        because: `A d${SLOTS} gives the first slot, with nothing added. On the same slot the more agile goes first, and equals roll again.`,
        rule: "The wheel",
      };
    case "clock":
      return rescheduling(event);
    case "attack":
      return attack(event, nameOf);
    case "damage-roll":
      return {
        sums: [rolled(`${nameOf(event.who)}'s damage`, event.roll)],
        because: event.halved && "A swarm deals half of it, rounded down.",
        rule: "An attack",
      };
    case "damage":
      return damage(event);
    case "pay":
      return payment(event);
    case "heal":
      return { sums: [rolled(event.power, event.roll)], rule: DYING };
    case "healed":
      return { sums: [fell("Life", "Healing, up to the maximum", event.before, event.after)], rule: DYING };
    case "stabilize":
      return {
        sums: [rolled(`${nameOf(event.who)}'s roll`, event.roll)],
        because: `It takes ${event.needed} to stabilize. Whoever has bled as much as their health dies.`,
        rule: DYING,
      };
    case "state":
    case "fate":
      return { rule: DYING };
    case "days":
      return {
        because:
          "Eight hours of sleep clear all counters and fill both pools. Less leaves one counter, and half of each.",
        rule: "Fatigue",
      };
    case "exposed":
    case "feint":
      return {
        because: "That is the option's own number, from the room's table of options.",
        rule: "Options on your turn",
      };
    case "draw":
    case "wait":
      return { rule: "Options on your turn" };
    case "stands-firm":
    case "unmounted":
      return { rule: "Defences" };
    case "condition":
    case "let-go":
      return { rule: "Conditions" };
    default:
      return turnWorking(event);
  }
}

export const View = workingView(explain);
