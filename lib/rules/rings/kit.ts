import { called } from "../turns/legality.ts";
import { countOf } from "../words.ts";
import type { Arms, Power, RingsSheet, WeaponSet } from "./types.ts";

export type Kit = Pick<RingsSheet, "weapons" | "equipped" | "rings" | "wonderworks">;

interface Named {
  name: string;
}

/** In the order of their slots. A broken one keeps its slot. */
export function equippedSets({ weapons, equipped }: Kit): WeaponSet[] {
  return equipped.flatMap((name) => called(weapons, name) ?? []);
}

function attackingRings({ rings }: Kit): Arms[] {
  return rings.filter((ring) => "tactic" in ring);
}

/** What can attack in this encounter: the equipped sets that are whole, then the Rings, which need no slot. */
export function armsOf(kit: Kit): Arms[] {
  return [...equippedSets(kit).filter(({ broken }) => !broken), ...attackingRings(kit)];
}

export function powersOf({ rings, wonderworks }: Kit): Power[] {
  return [...rings.filter((ring) => "effect" in ring), ...wonderworks];
}

export function armsFor(kit: Kit, name: string | undefined): Arms | undefined {
  return name === undefined ? armsOf(kit)[0] : called(armsOf(kit), name);
}

/** What an effect may give another stat: any weapon carried, or a Ring that attacks. By default, the first set. */
export function swappable(kit: Kit, name: string | undefined): Arms | undefined {
  return name === undefined ? armsOf(kit)[0] : called([...kit.weapons, ...attackingRings(kit)], name);
}

function repeatedIn(names: readonly string[]): string | undefined {
  const seen = new Set<string>();
  return names.find((name) => seen.size === seen.add(name.toLowerCase()).size);
}

type Inventory = Record<"weapons" | "rings" | "wonderworks", readonly Named[]> & {
  equipped: readonly string[];
  weaponSlots: number;
};

export function whyBadKit({ weapons, rings, wonderworks, equipped, weaponSlots }: Inventory): string | null {
  const shared = repeatedIn([...weapons, ...rings, ...wonderworks].map(({ name }) => name));
  if (shared !== undefined) return `Two weapons, Rings or Wonderworks are called ${shared}.`;
  if (equipped.length > weaponSlots) return `At most ${countOf(weaponSlots, "weapon set")} can be equipped.`;
  const twice = repeatedIn(equipped);
  if (twice !== undefined) return `${twice} is equipped twice.`;
  const missing = equipped.find((name) => !called(weapons, name));
  return missing === undefined ? null : `${missing} is equipped, but is not among the weapons.`;
}
