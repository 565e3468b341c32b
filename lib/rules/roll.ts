import type { Dice } from "./dice.ts";
import type { Notation } from "./notation.ts";
import type { Id } from "./ruleset.ts";

export interface Bonus {
  label: string;
  value: number;
}

/** What a rule asks someone to roll. Resolving rolls it and a preview weighs it, so the two cannot drift apart. */
export interface Check {
  dice: Notation;
  bonuses: readonly Bonus[];
}

export interface Roll {
  sides: number;
  faces: readonly number[];
  /** Those that are not 0. */
  bonuses: readonly Bonus[];
  total: number;
}

export function check(dice: Notation, ...bonuses: Bonus[]): Check {
  return { dice, bonuses };
}

export function sumOf(bonuses: readonly Bonus[]): number {
  return bonuses.reduce((sum, { value }) => sum + value, 0);
}

export function roll(source: Dice, who: Id, { dice, bonuses: added }: Check): Roll {
  const bonuses = added.filter(({ value }) => value !== 0);
  if (dice.bonus !== 0) bonuses.unshift({ label: "Flat", value: dice.bonus });
  const faces: number[] = [];
  while (faces.length < dice.count) faces.push(source.roll(who, dice.sides));
  return { sides: dice.sides, faces, bonuses, total: faces.reduce((sum, face) => sum + face, sumOf(bonuses)) };
}

/** Damage and healing: `1d4-3` may come to nothing, but never works backwards. */
export function amountOf(total: number): number {
  return Math.max(0, total);
}

export function numberInWords(value: number): string {
  return value < 0 ? `−${-value}` : String(value);
}

export function signed(value: number): string {
  return `${value < 0 ? "−" : "+"}${Math.abs(value)}`;
}

/** "14 + 3 = 17", or "14" when there is nothing to add. */
export function rollInWords({ faces, bonuses, total }: Roll): string {
  const [first = 0, ...rest] = [...faces, ...bonuses.map(({ value }) => value)];
  if (rest.length === 0) return numberInWords(total);
  const added = rest.map((term) => ` ${term < 0 ? "−" : "+"} ${Math.abs(term)}`).join("");
  return `${numberInWords(first)}${added} = ${numberInWords(total)}`;
}

/** " (14 + 3 = 17 against 12)", with whichever half the viewer may see. */
export function contestInWords(own: Roll | undefined, against?: Roll | number): string {
  const other = typeof against === "number" ? numberInWords(against) : against && rollInWords(against);
  const words = [own && rollInWords(own), other && `against ${other}`].filter(Boolean).join(" ");
  return words && ` (${words})`;
}
