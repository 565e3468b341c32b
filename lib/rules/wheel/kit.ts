import { called } from "../turns/legality.ts";
import type { DamageType } from "./terms.ts";

export const SPEED = { min: -19, max: 10 } as const;

export interface Weapon {
  name: string;
  speed: number;
  ranged: boolean;
  /** Dice or a flat number. The first type is the default. */
  damage: Partial<Record<DamageType, string>>;
  skill: { levels: number; attack: number; defense: number; damage: number };
}

export const FISTS: Weapon = {
  name: "Fists",
  speed: 0,
  ranged: false,
  damage: { bludgeon: "1" },
  skill: { levels: 0, attack: 0, defense: 0, damage: 0 },
};

interface Armed {
  weapons: readonly Weapon[];
  inHand: string | null;
  conditions: readonly string[];
}

export function weaponsOf({ weapons }: Pick<Armed, "weapons">): readonly Weapon[] {
  return weapons.length > 0 ? weapons.filter((one) => called(weapons, one.name) === one) : [FISTS];
}

/** The weapon of that name, or else the first, whether or not it has been knocked away. */
export function chosenWeapon(self: Armed, name = self.inHand): Weapon {
  return (name === null ? undefined : called(self.weapons, name)) ?? self.weapons[0] ?? FISTS;
}

/** What the combatant really fights with, having drawn the weapon of that name if one is given. */
export function weaponInHand(self: Armed, name?: string): Weapon {
  return self.conditions.includes("disarmed") ? FISTS : chosenWeapon(self, name);
}

export function damageTypesOf({ damage }: Weapon): DamageType[] {
  return Object.keys(damage) as DamageType[];
}

/** At 0 health a shield or an armor protects no more. */
export function works<Gear extends { health: number }>(gear: Gear | null): gear is Gear {
  return gear !== null && gear.health > 0;
}
