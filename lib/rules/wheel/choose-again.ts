import type { Id } from "../ruleset.ts";
import { voidsOrders } from "../turns/legality.ts";
import { defenseCost, optionCost } from "./costs.ts";
import type { Pools } from "./fatigue.ts";
import { isKnown } from "./fighter.ts";
import { chosenWeapon, damageTypesOf, weaponsOf } from "./kit.ts";
import { whyTooDear } from "./legality.ts";
import { DEFENSES, TURN_OPTIONS } from "./terms.ts";
import type { SeenFighter, WheelOptions, WheelScene } from "./types.ts";

/** Everything that an order's legality rests on. */
function usableBy(options: WheelOptions, seen: SeenFighter): string[] {
  if (!isKnown(seen)) return [];
  const affords = (cost: Pools): boolean => whyTooDear(seen, "", cost) === null;
  const blows = weaponsOf(seen).flatMap((weapon) => damageTypesOf(weapon).map((type) => [type, weapon.name]));
  const powers = seen.powers.flatMap((power) =>
    (["touch", "power"] as const)
      .filter((use) => affords(optionCost(options, use, power)))
      .map((use) => [use, power.name, power.heal === undefined]),
  );
  return [
    ...[...blows, ...powers, ["in hand", chosenWeapon(seen).name]].map((usable) => JSON.stringify(usable)),
    ...seen.traits.map((trait) => `trait ${trait}`),
    ...TURN_OPTIONS.filter((option) => affords(optionCost(options, option))),
    ...DEFENSES.filter((defense) => affords(defenseCost(options, defense))),
  ];
}

export function mustChooseAgain(before: WheelScene, after: WheelScene, id: Id): boolean {
  return voidsOrders(before, after, id, (seen) => usableBy(after.options, seen));
}
