import { isAttack, type Aimed } from "./aim.ts";
import type { PayEvent } from "./events.ts";
import { afterPaying, FREE, isExhausted, staminaOf, type Pools } from "./fatigue.ts";
import type { Defense, TurnOption } from "./terms.ts";
import type { Fighter, Power, Stage, WheelOptions } from "./types.ts";

export function optionCost({ turnOptions }: WheelOptions, option: TurnOption | "other", power?: Power): Pools {
  return option === "other" ? FREE : { pap: turnOptions[option].pap + (power?.pap ?? 0), map: power?.map ?? 0 };
}

export function defenseCost({ defenses }: WheelOptions, defense: Defense): Pools {
  return { pap: defenses[defense].pap, map: 0 };
}

/** The row of the table by which an action is played. */
export function optionOf(aimed: Aimed<unknown>): TurnOption | "other" {
  return aimed.do === "heal" ? "power" : aimed.do;
}

export function costOf(options: WheelOptions, aimed: Aimed<unknown>): Pools {
  return optionCost(options, optionOf(aimed), "power" in aimed ? aimed.power : undefined);
}

/** Only an attack that is made without a power moves by the weapon's speed. */
export function speedOf(aimed: Aimed<unknown>): number {
  return isAttack(aimed) && !aimed.power ? aimed.weapon.speed : 0;
}

export function pay({ events }: Pick<Stage, "events">, self: Fighter, what: PayEvent["for"], cost: Pools): void {
  if (cost.pap + cost.map === 0 || isExhausted(self)) return;
  const [before, after] = [staminaOf(self), afterPaying(self, cost)];
  Object.assign(self, after);
  events.push({ type: "pay", who: self.id, for: what, cost, before, after, exhausts: isExhausted(after) });
}
