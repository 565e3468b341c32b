import { STONES, tally, type Hand, type Stone } from "./stones.ts";
import type { Weapon } from "./types.ts";

export const STONE_NAMES: Record<Stone, string> = { power: "Power", skill: "Skill", speed: "Speed" };

export const WEAPONS: Record<Weapon, { name: string; benefit: string }> = {
  power: { name: "Broadsword", benefit: "A Power hit adds 1 damage." },
  skill: { name: "Rapier", benefit: "A Skill hit can disarm instead of hurting." },
  speed: { name: "Dagger", benefit: "A Speed hit cancels that enemy's hits." },
  plain: { name: "Plain weapon", benefit: "Deals its damage and nothing more." },
  none: { name: "Unarmed", benefit: "Deals no damage." },
};

/** "2 Power", "1 Speed": one phrase for each colour present. */
export function stonesInWords(stones: Hand): string[] {
  const counts = tally(stones);
  return STONES.filter((stone) => counts[stone] > 0).map((stone) => `${counts[stone]} ${STONE_NAMES[stone]}`);
}
