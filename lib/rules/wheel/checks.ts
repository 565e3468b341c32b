import { diceOf, die } from "../notation.ts";
import { amountOf, check, type Bonus, type Check } from "../roll.ts";
import type { Blow } from "./aim.ts";
import { helpsAgainst } from "./defenses.ts";
import type { Absorption, AttackEvent } from "./events.ts";
import { isExhausted } from "./fatigue.ts";
import { is } from "./fighter.ts";
import { FISTS, weaponInHand, works } from "./kit.ts";
import { DEFENSE_NAMES, OPTION_NAMES } from "./labels.ts";
import { dealsWeaponDamage, type DamageType, type Defense } from "./terms.ts";
import type { Fighter, Power, WheelOptions } from "./types.ts";

const D20 = die(20);
export const CRITICAL_MARGIN = 20;

function penalty(label: string, size: number, applies = true): Bonus {
  return { label, value: applies ? 0 - size : 0 };
}

export function attackCheck(options: WheelOptions, self: Fighter, blow: Blow): Check {
  const { skill } = blow.power ? FISTS : blow.weapon;
  return check(
    D20,
    { label: "Attack", value: self.attack },
    { label: "Skill levels", value: skill.levels },
    { label: "Skill", value: skill.attack },
    { label: "Bonus", value: self.attackBonus },
    { label: OPTION_NAMES[blow.do], value: options.turnOptions[blow.do].attack ?? 0 },
    penalty("Prone", options.pronePenalty, is(self, "prone")),
  );
}

export function defenseCheck(
  options: WheelOptions,
  self: Fighter,
  defense: Defense,
  attacker: Fighter,
  blow: Blow,
): Check {
  const { skill } = weaponInHand(self);
  return check(
    D20,
    { label: "Agility", value: self.agility },
    penalty("Armor", self.armor?.penalty ?? 0),
    { label: "Skill levels", value: skill.levels },
    { label: "Skill", value: skill.defense },
    { label: "Bonus", value: self.defenseBonus },
    {
      label: DEFENSE_NAMES[defense],
      value: helpsAgainst(defense, blow.do) ? (options.defenses[defense].defense ?? 0) : 0,
    },
    { label: "Shield", value: defense === "deflect" ? (self.shield?.protection ?? 0) : 0 },
    penalty("Exposed", self.exposed),
    penalty("Feint", options.turnOptions.feint.penalty ?? 0, attacker.feinted.includes(self.id)),
    penalty("Prone", options.pronePenalty, is(self, "prone")),
    penalty("Held", options.heldPenalty, is(self, "held")),
    penalty("Exhausted", options.exhaustedPenalty, isExhausted(self)),
  );
}

/** The defender wins a tie, and only a weapon's damage can be critical. */
export function resultOf(blow: Blow, margin: number): AttackEvent["result"] {
  if (margin <= 0) return "miss";
  return margin >= CRITICAL_MARGIN && dealsWeaponDamage(blow.do) ? "critical" : "hit";
}

/** Its dice are the weapon's or the power's part. Null for an option that deals no damage. */
export function damageCheck({ turnOptions }: WheelOptions, self: Fighter, blow: Blow): Check | null {
  const option = { label: OPTION_NAMES[blow.do], value: turnOptions[blow.do].damage ?? 0 };
  const strength = { label: "Strength", value: self.strength };
  if (blow.power) return check(diceOf(blow.power.damage ?? "0"), option);
  if (blow.do === "slam") return check(diceOf("0"), strength, option);
  if (!dealsWeaponDamage(blow.do)) return null;
  const { damage, skill } = blow.weapon;
  return check(diceOf(damage[blow.damageType] ?? "0"), strength, { label: "Skill", value: skill.damage }, option);
}

/** What a critical adds to a total of the damage check: the weapon's part once more. */
export function criticalBonus({ bonuses }: Check, total: number): number {
  return amountOf(bonuses.reduce((rest, { value }) => rest - value, total));
}

export function beforeAbsorption(blow: Blow, total: number): number {
  return amountOf(blow.do === "swarm" ? Math.floor(total / 2) : total);
}

/** Undefined for a touch, which only natural armor lessens. */
export function typeMet(blow: Blow): DamageType | undefined {
  return blow.do === "touch" ? undefined : blow.damageType;
}

/** Shield, armor and natural armor, in that order. A shield that tried to deflect absorbs nothing. */
export function absorb(
  { shield, armor, naturalArmor }: Fighter,
  damage: number,
  type: DamageType | undefined,
  defense: Defense,
): { amount: number; absorbed: Absorption[] } {
  const layers = [
    ["shield", type && defense !== "deflect" && works(shield) ? shield.protection : 0],
    ["armor", type && works(armor) ? armor[type] : 0],
    ["naturalArmor", naturalArmor],
  ] as const;
  const absorbed: Absorption[] = [];
  let amount = damage;
  for (const [by, protection] of layers) {
    const taken = Math.min(amount, protection);
    if (taken > 0) absorbed.push({ by, amount: taken });
    amount -= taken;
  }
  return { amount, absorbed };
}

export function healCheck({ heal }: Power): Check {
  return check(diceOf(heal ?? "0"));
}

export function stabilizeCheck({ stabilizeDice }: WheelOptions, { health }: Fighter): Check {
  return check(diceOf(stabilizeDice), { label: "Health", value: health });
}
