import { signed } from "../../lib/rules/roll.ts";
import type { Weapon } from "../../lib/rules/wheel/kit.ts";
import { DAMAGE_TYPES } from "../../lib/rules/wheel/terms.ts";
import type { Armor, Shield } from "../../lib/rules/wheel/types.ts";

export function weaponInWords({ speed, ranged, damage, skill }: Weapon): string {
  const types = Object.entries(damage).map(([type, dice]) => `${type} ${dice}`);
  const training = Object.entries(skill).flatMap(([part, value]) =>
    value === 0 ? [] : `skill ${part} ${signed(value)}`,
  );
  return [`speed ${speed === 0 ? 0 : signed(speed)}`, ranged && "ranged", types.join(", "), ...training]
    .filter(Boolean)
    .join(" · ");
}

export function armorInWords(armor: Armor): string {
  return `${DAMAGE_TYPES.map((type) => `${type} ${armor[type]}`).join(", ")} · penalty ${armor.penalty} · health ${armor.health}`;
}

export function shieldInWords({ protection, health }: Shield): string {
  return `protection ${protection} · health ${health}`;
}
