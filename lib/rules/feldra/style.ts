import { derived } from "../derived.ts";
import type { Duellist } from "./pairs.ts";
import { strike } from "./round.ts";
import { HAND_SIZE, handsFrom, STONES, type Hand, type PerStone } from "./stones.ts";
import type { SeenFighter, Weapon } from "./types.ts";

/** All that decides what a fighter's hands do in one round. Equal styles are one object, so they can be looked up. */
export interface Style {
  weapon: Weapon;
  hands: readonly Hand[];
  hitDamage: PerStone;
  flee: boolean;
}

/** What a veiled enemy is taken for. Its real hands are among these, so a mix that holds against them all is safe. */
const ANY_POOL: PerStone = { power: HAND_SIZE, skill: HAND_SIZE, speed: HAND_SIZE };
const USUAL_HITS: PerStone = { power: 1, skill: 1, speed: 1 };

const REMEMBERED = 2000;
const known = new Map<string, Style>();

function intern(weapon: Weapon, pool: PerStone, hitDamage: PerStone, flee: boolean): Style {
  const key = [weapon, flee, STONES.map((stone) => [Math.min(pool[stone], HAND_SIZE), hitDamage[stone]])].join();
  const style = known.get(key) ?? { weapon, hands: handsFrom(pool), hitDamage, flee };
  if (known.size >= REMEMBERED) known.clear();
  known.set(key, style);
  return style;
}

const standing = derived((_pool: PerStone) => derived((_hitDamage: PerStone) => new Map<Weapon, Style>()));

/** For a round's damage, to be disarmed is to have no weapon. */
export function styleOf(fighter: SeenFighter, flee = false, disarmed = fighter.disarmed): Style {
  const { pool = ANY_POOL, hitDamage = USUAL_HITS } = fighter;
  const weapon = disarmed ? "none" : fighter.weapon;
  if (flee) return intern(weapon, pool, hitDamage, true);
  const byWeapon = standing(pool)(hitDamage);
  let style = byWeapon.get(weapon);
  if (!style) byWeapon.set(weapon, (style = intern(weapon, pool, hitDamage, false)));
  return style;
}

/** What one hand deals to another, with no hit given up for a disarm. */
export function damageOf(striker: Style, hand: Hand, enemy: Style, against: Hand): number {
  const showing = ({ weapon }: Style, stones: Hand): Duellist => ({ id: "", weapon, disarmed: false, stones });
  const orders = striker.flee ? { flee: true as const } : {};
  return strike(showing(striker, hand), showing(enemy, against), orders, striker.hitDamage)?.damage ?? 0;
}
