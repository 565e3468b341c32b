import { byId } from "../fight.ts";
import { derived } from "../derived.ts";
import { called, sameName } from "../turns/legality.ts";
import { SRD_SPELLS, SRD_WEAPONS, type Spell, type SrdWeapon } from "./srd.ts";

/** A weapon as the rules read it. One's own has its name for an id. */
export interface Weapon extends Pick<
  SrdWeapon,
  "id" | "name" | "kind" | "damage" | "finesse" | "versatile" | "thrown"
> {
  modifier: number;
}

/** The three ways in which a sheet writes a weapon. */
export type WrittenWeapon =
  string | Pick<Weapon, "id" | "modifier"> | Pick<Weapon, "name" | "damage" | "kind" | "finesse" | "modifier">;

export interface Kit {
  weapons: readonly WrittenWeapon[];
  spells: readonly (string | Spell)[];
}

export const UNARMED: Weapon = {
  id: "unarmed",
  name: "Unarmed strike",
  kind: "melee",
  damage: "1d4",
  finesse: false,
  versatile: null,
  thrown: false,
  modifier: 0,
};

export const LISTED_WEAPONS: ReadonlyMap<string, Weapon> = byId([
  ...SRD_WEAPONS.map((weapon) => ({ ...weapon, modifier: 0 })),
  UNARMED,
]);

export const LISTED_SPELLS: ReadonlyMap<string, Spell> = byId(SRD_SPELLS);

function readWeapon(written: WrittenWeapon): Weapon | undefined {
  if (typeof written === "string") return LISTED_WEAPONS.get(written);
  if (!("id" in written)) return { ...written, id: written.name, versatile: null, thrown: false };
  const listed = LISTED_WEAPONS.get(written.id);
  return listed && { ...listed, modifier: written.modifier };
}

function firstOfEach<Item extends { id: string }>(items: readonly Item[]): Item[] {
  return items.filter((item) => items.find(({ id }) => sameName(id, item.id)) === item);
}

function allWeapons(written: Kit["weapons"]): Weapon[] {
  return written.flatMap((weapon) => readWeapon(weapon) ?? []);
}

function allSpells(written: Kit["spells"]): Spell[] {
  return written.flatMap((spell) => (typeof spell === "string" ? (LISTED_SPELLS.get(spell) ?? []) : spell));
}

const readWeapons = derived((written: Kit["weapons"]) => firstOfEach([...allWeapons(written), UNARMED]));
const readSpells = derived((written: Kit["spells"]) => firstOfEach(allSpells(written)));

/** Orders name a weapon or a spell, so of two that differ but share a name, the second could never be used. */
export function namesakeIn({ weapons, spells }: Kit): string | undefined {
  const namesake = (items: readonly (Weapon | Spell)[]): string | undefined => {
    const first = new Map(items.toReversed().map((item) => [item.id.toLowerCase(), JSON.stringify(item)]));
    return items.find((item) => first.get(item.id.toLowerCase()) !== JSON.stringify(item))?.name;
  };
  return namesake(allWeapons(weapons)) ?? namesake(allSpells(spells));
}

/** What is at hand: the sheet's weapons, then the unarmed strike. */
export function weaponsOf({ weapons }: Pick<Kit, "weapons">): readonly Weapon[] {
  return readWeapons(weapons);
}

export function spellsOf({ spells }: Pick<Kit, "spells">): readonly Spell[] {
  return readSpells(spells);
}

function byIdOrName<Item extends { id: string; name: string }>(items: readonly Item[], key: string): Item | undefined {
  return items.find(({ id }) => sameName(id, key)) ?? called(items, key);
}

export function firstWeapon(kit: Kit): Weapon {
  return weaponsOf(kit)[0] ?? UNARMED;
}

export function weaponFor(kit: Kit, key: string | undefined): Weapon | undefined {
  return key === undefined ? firstWeapon(kit) : byIdOrName(weaponsOf(kit), key);
}

export function spellFor(kit: Kit, key: string): Spell | undefined {
  return byIdOrName(spellsOf(kit), key);
}

/** The attack rolls that one casting makes at its target. */
export function raysOf(spell: Spell): number {
  return spell === LISTED_SPELLS.get("scorching-ray") ? 3 : 1;
}
