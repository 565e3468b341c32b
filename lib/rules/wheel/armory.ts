import { FISTS, type Weapon } from "./kit.ts";
import type { Armor, Shield } from "./types.ts";

export function weapon(name: string, speed: number, damage: Weapon["damage"], ranged = false): Weapon {
  return { ...FISTS, name, speed, ranged, damage };
}

export const WEAPONS = {
  sword: weapon("Sword", 0, { slash: "1d8", pierce: "1d6", chop: "1d6", bludgeon: "2" }),
  club: weapon("Club", 0, { bludgeon: "1d4" }),
  mace: weapon("Mace", -2, { bludgeon: "1d8" }),
  flail: weapon("Flail", -4, { bludgeon: "2d6" }),
  daggers: weapon("Daggers", 2, { pierce: "1d4+1", slash: "1d4" }),
  bow: weapon("Bow", -2, { pierce: "1d8" }, true),
  lance: weapon("Lance", -3, { pierce: "1d10" }),
};

export const ARMORS = {
  padded: { name: "Padded coat", armor: { penalty: 0, pierce: 0, slash: 1, chop: 1, bludgeon: 2, health: 10 } },
  leather: { name: "Leather", armor: { penalty: 0, pierce: 1, slash: 2, chop: 1, bludgeon: 1, health: 15 } },
  mail: { name: "Mail", armor: { penalty: 1, pierce: 2, slash: 4, chop: 3, bludgeon: 1, health: 20 } },
  plate: { name: "Plate", armor: { penalty: 3, pierce: 4, slash: 5, chop: 4, bludgeon: 3, health: 30 } },
} satisfies Record<string, { name: string; armor: Armor }>;

export const SHIELDS = {
  buckler: { name: "Buckler", shield: { protection: 1, health: 8 } },
  round: { name: "Round shield", shield: { protection: 2, health: 10 } },
  tower: { name: "Tower shield", shield: { protection: 4, health: 16 } },
} satisfies Record<string, { name: string; shield: Shield }>;
