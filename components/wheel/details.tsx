import type { ReactNode } from "react";
import { signed } from "../../lib/rules/roll.ts";
import { describeCondition } from "../../lib/rules/wheel/descriptions.ts";
import { isKnown } from "../../lib/rules/wheel/fighter.ts";
import { weaponsOf } from "../../lib/rules/wheel/kit.ts";
import { CONDITION_NAMES, costInWords, TRAIT_NAMES } from "../../lib/rules/wheel/labels.ts";
import type { KnownFighter, Power, Wheel, WheelOptions } from "../../lib/rules/wheel/types.ts";
import { useView } from "../room/room-context.ts";
import { seenAs } from "../room/scene.ts";
import type { CombatantProps } from "../system-ui.ts";
import { Items, Scores } from "../turns/facts.tsx";
import { armorInWords, shieldInWords, weaponInWords } from "./gear-words.ts";

function powerInWords(power: Power): string {
  const effect =
    power.heal === undefined ? `${power.damage ?? ""} ${power.damageType ?? "damage"}` : `heals ${power.heal}`;
  return `${effect}, for ${costInWords(power)}`;
}

function protectionOf({ armor, shield, naturalArmor }: KnownFighter): [string, string][] {
  const layers: [string, string | null][] = [
    ["Shield", shield && shieldInWords(shield)],
    ["Armor", armor && armorInWords(armor)],
    ["Natural armor", naturalArmor > 0 ? String(naturalArmor) : null],
  ];
  return layers.filter((layer): layer is [string, string] => layer[1] !== null);
}

export function Details({ combatant }: CombatantProps): ReactNode {
  const options = useView().options as WheelOptions;
  const seen = seenAs<Wheel>(combatant);
  if (!isKnown(seen)) return null;
  const { attack, agility, strength, health, physical, mental, attackBonus, defenseBonus } = seen;
  const bonuses = Object.entries({ Attack: attackBonus, Defence: defenseBonus }).filter(([, bonus]) => bonus !== 0);
  return (
    <>
      <Items
        title="Conditions"
        items={seen.conditions.map((one) => [CONDITION_NAMES[one], describeCondition(options, one)])}
      />
      <Scores
        scores={[{ attack, agility, strength, health }, physical, mental].flatMap((abilities) =>
          Object.entries(abilities),
        )}
      />
      <Items title="Weapons" items={weaponsOf(seen).map((weapon) => [weapon.name, weaponInWords(weapon)])} />
      <Items title="Powers" items={seen.powers.map((power) => [power.name, powerInWords(power)])} />
      <Items title="Protection" items={protectionOf(seen)} />
      <Items
        title="Also"
        items={[
          ...seen.traits.map((trait) => [TRAIT_NAMES[trait]] as const),
          ...bonuses.map(([name, bonus]) => [name, signed(bonus)] as const),
        ]}
      />
    </>
  );
}
