import type { Id, Orders } from "../ruleset.ts";
import { scoreHits, type Hand, type Stone } from "./stones.ts";
import type { Feldra, Weapon } from "./types.ts";

/** Who fights whom, in roster order. Two are a pair if either named the other. */
export function pairsOf<One extends { id: Id }>(
  fighting: readonly One[],
  targetOf: (id: Id) => Id | undefined,
): [One, One][] {
  const places = new Map<Id | undefined, number>();
  fighting.forEach(({ id }, place) => places.set(id, place));
  const pairs: [One, One][] = [];
  fighting.forEach((one, place) => {
    const named = places.get(targetOf(one.id));
    const target = named === undefined ? undefined : fighting[named];
    if (target && (Number(named) > place || targetOf(target.id) !== one.id)) pairs.push([one, target]);
  });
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
  const duellists: Duellist[] = [];
  for (const { id, weapon, disarmed } of fighting) {
    const stones = orders.get(id)?.stones;
    if (stones) duellists.push({ id, weapon, disarmed, stones });
  }
  return pairsOf(duellists, (id) => orders.get(id)?.target);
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
