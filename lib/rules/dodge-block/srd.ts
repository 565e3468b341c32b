import spells from "./srd-spells.json" with { type: "json" };
import weapons from "./srd-weapons.json" with { type: "json" };

/** The licence asks for this notice, unchanged, wherever the two tables ship. */
export const SRD_NOTICE =
  "This work includes material taken from the System Reference Document 5.1 (“SRD 5.1”) by Wizards of the Coast LLC and available at https://dnd.wizards.com/resources/systems-reference-document. The SRD 5.1 is licensed under the Creative Commons Attribution 4.0 International License available at https://creativecommons.org/licenses/by/4.0/legalcode.";

/** Goes with the notice. */
export const SRD_REDUCTION = "The material was reduced to a table of statistics.";

export const SAVES = ["STR", "DEX", "CON", "INT", "WIS", "CHA"] as const;
export type Save = (typeof SAVES)[number];

export interface SrdWeapon {
  id: string;
  name: string;
  category: "simple" | "martial";
  kind: "melee" | "ranged";
  /** Null for the Net. */
  damage: string | null;
  damageType: string | null;
  finesse: boolean;
  /** The larger die. */
  versatile: string | null;
  thrown: boolean;
  reach: boolean;
  twoHanded: boolean;
  rangeNormal: number | null;
  rangeLong: number | null;
}

export interface Spell {
  id: string;
  name: string;
  level: number;
  resolution: "attack" | "save" | "auto";
  attack: "melee" | "ranged" | null;
  save: Save | null;
  damage: string | null;
  damageType: string | null;
  halfOnSave: boolean | null;
  range: string | null;
  area: string | null;
  /** For the GM to apply. */
  note: string | null;
}

export const SRD_WEAPONS = weapons as readonly SrdWeapon[];
export const SRD_SPELLS = spells as readonly Spell[];
