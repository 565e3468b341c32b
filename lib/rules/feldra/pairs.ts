import type { Id, Orders } from "../ruleset.ts";
import { scoreHits, type Hand, type Stone } from "./stones.ts";
import type { Feldra, Weapon } from "./types.ts";

/** Who fights whom, in roster order. Two are a pair if either named the other. */
export function pairsOf(fighting: readonly Id[], targetOf: (id: Id) => Id | undefined): [Id, Id][] {
  const unvisited = new Set(fighting);
  const present = new Set(fighting);
  const pairs: [Id, Id][] = [];
  for (const id of fighting) {
    unvisited.delete(id);
    const target = targetOf(id);
    if (target === undefined || !present.has(target)) continue;
    if (unvisited.has(target) || targetOf(target) !== id) pairs.push([id, target]);
  }
  return pairs;
}

export interface Bearer {
  weapon: Weapon;
  disarmed: boolean;
}

/** One member of a pair, with what both the table and the server know of it. */
export interface Duellist extends Bearer {
  id: Id;
  stones: Hand;
}

/** The pairs in which both have shown a hand. Only a GM's edit in mid-round leaves one without. */
export function duelsOf(fighting: readonly (Bearer & { id: Id })[], orders: Orders<Feldra>): [Duellist, Duellist][] {
  const duellists = new Map<Id, Duellist>();
  for (const { id, weapon, disarmed } of fighting) {
    const stones = orders.get(id)?.stones;
    if (stones) duellists.set(id, { id, weapon, disarmed, stones });
  }
  return pairsOf([...duellists.keys()], (id) => orders.get(id)?.target).flatMap(([a, b]): [Duellist, Duellist][] => {
    const [first, second] = [duellists.get(a), duellists.get(b)];
    return first && second ? [[first, second]] : [];
  });
}

export function wields(bearer: Bearer, weapon: Stone): boolean {
  return bearer.weapon === weapon && !bearer.disarmed;
}

/** A weapon's benefit needs a hit of the weapon's own colour. */
export function earnsBenefit(weapon: Stone, wielder: Duellist, enemy: Duellist): boolean {
  return wields(wielder, weapon) && scoreHits(wielder.stones, enemy.stones).includes(weapon);
}

export function negates(wielder: Duellist, enemy: Duellist): boolean {
  return earnsBenefit("speed", wielder, enemy);
}

export function canDisarm(wielder: Duellist, enemy: Duellist): boolean {
  return earnsBenefit("skill", wielder, enemy) && enemy.weapon !== "none" && !negates(enemy, wielder);
}
