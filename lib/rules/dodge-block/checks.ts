import { diceOf, die } from "../notation.ts";
import { check, type Bonus, type Check } from "../roll.ts";
import type { Reach } from "../turns/zones.ts";
import type { Weapon } from "./kit.ts";
import { TRAIT_NAMES } from "./labels.ts";
import type { Save, Spell } from "./srd.ts";
import type { Block, DodgeBlockOptions, DodgeBlockSheet, Pools, Trait } from "./types.ts";

// What is rolled, and what the totals mean. Rounds and previews both take their arithmetic from here.

const D20 = die(20);

function trait(sheet: DodgeBlockSheet, name: Trait): Bonus {
  return { label: TRAIT_NAMES[name], value: sheet[name] };
}

export function d20Plus(sheet: DodgeBlockSheet, name: Trait): Check {
  return check(D20, trait(sheet, name));
}

export function turnOrderCheck({ turnOrderDice }: DodgeBlockOptions, sheet: DodgeBlockSheet): Check {
  return check(diceOf(turnOrderDice), trait(sheet, "quickness"));
}

export function grappleCheck({ grappleDie }: DodgeBlockOptions, sheet: DodgeBlockSheet): Check {
  return check(die(grappleDie), trait(sheet, "strength"));
}

/** Dodges, blocks, grapples and chases all need the higher total. A tie does nothing. */
export function beats(total: number, other: number): boolean {
  return total > other;
}

/** The dice alone, with no modifier. A flat number has no dice, and stands. */
export function damageCheck(damage: string): Check {
  const dice = diceOf(damage);
  return check(dice.count === 0 ? dice : { ...dice, bonus: 0 });
}

/** One attack roll, with a weapon or a spell. */
export interface Strike {
  name: string;
  attack: Check;
  /** Null for the Net and harmless spells, which cannot be blocked. */
  damage: Check | null;
}

export function weaponReach({ kind }: Weapon, thrown: boolean): Reach {
  return kind === "ranged" || thrown ? "any" : "close";
}

export function spellReach({ range }: Spell): Reach {
  return range?.toLowerCase() === "touch" ? "close" : "any";
}

export function weaponStrike(sheet: DodgeBlockSheet, weapon: Weapon, thrown: boolean): Strike {
  const inMelee = weaponReach(weapon, thrown) === "close";
  const used = trait(sheet, inMelee && !weapon.finesse ? "strength" : "precision");
  const damage = inMelee && sheet.shield === 0 ? (weapon.versatile ?? weapon.damage) : weapon.damage;
  return {
    name: weapon.name,
    attack: check(D20, used, { label: weapon.name, value: weapon.modifier }),
    damage: damage === null ? null : damageCheck(damage),
  };
}

export function spellStrike(sheet: DodgeBlockSheet, { name, damage }: Spell): Strike {
  return { name, attack: d20Plus(sheet, "knowledge"), damage: damage === null ? null : damageCheck(damage) };
}

export function blockOf({ shield }: DodgeBlockSheet, block: number, attack: number): Block | undefined {
  if (!beats(block, attack)) return undefined;
  const margin = block - attack;
  return { shield, margin, reduction: 1 + shield + Math.floor(margin / 2) };
}

/** At least 1 goes through, if there was any. */
export function afterBlock(rolled: number, reduction = 0): number {
  return Math.max(Math.min(rolled, 1), rolled - reduction);
}

export function saveCheck(sheet: DodgeBlockSheet, save: Save): Check {
  switch (save) {
    case "STR":
      return d20Plus(sheet, "strength");
    case "DEX":
      return d20Plus(sheet, "quickness");
    case "INT":
      return d20Plus(sheet, "knowledge");
    case "CON":
      return check(D20, { label: "STAMINA", value: sheet.stamina });
    case "WIS":
    case "CHA":
      return check(D20, { label: "WILL", value: sheet.will });
  }
}

export function saveDifficulty({ knowledge }: DodgeBlockSheet): number {
  return knowledge + 10;
}

export function saves(total: number, caster: DodgeBlockSheet): boolean {
  return total >= saveDifficulty(caster);
}

export function afterSave(rolled: number, saved: boolean, { halfOnSave }: Spell): number {
  if (!saved) return rolled;
  return halfOnSave ? Math.floor(rolled / 2) : 0;
}

/** HEALTH first. The rest is split, and the odd point goes to STAMINA unless that was already empty. */
export function drain({ health, stamina, will }: Pools, damage: number): Pools {
  const rest = Math.max(0, damage - health);
  const toStamina = stamina > 0 ? Math.ceil(rest / 2) : Math.floor(rest / 2);
  return {
    health: Math.max(0, health - damage),
    stamina: Math.max(0, stamina - toStamina),
    will: Math.max(0, will - (rest - toStamina)),
  };
}

export function surrenders({ will }: Pools): boolean {
  return will === 0;
}
