import { describeOption } from "../../lib/rules/wheel/descriptions.ts";
import { isKnown } from "../../lib/rules/wheel/fighter.ts";
import { chosenWeapon, damageTypesOf, weaponsOf } from "../../lib/rules/wheel/kit.ts";
import type { Wheel } from "../../lib/rules/wheel/types.ts";
import type { Catalogue } from "../turns/kit.ts";

export const catalogue: Catalogue<Wheel> = {
  rule: (action, options) => (action.do === "other" ? "" : describeOption(options, action.do)),
  arms: {
    choices(self) {
      if (!isKnown(self)) return [];
      const inHandFirst = [...new Set([chosenWeapon(self), ...weaponsOf(self)])];
      return inHandFirst.flatMap((weapon) =>
        damageTypesOf(weapon).map((type) => [`${type} ${weapon.name}`, `${weapon.name}, ${type}`] as const),
      );
    },
    // A bash is always a bludgeon, so it goes with its weapon whichever type is picked.
    fit: ({ do: option, weapon, damageType }, arms) =>
      weapon === undefined ||
      (arms.slice(arms.indexOf(" ") + 1) === weapon && (option === "bash" || arms.startsWith(damageType ?? ""))),
  },
};
