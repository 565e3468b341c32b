export const TEMPERAMENTS = ["brute", "duellist", "coward"] as const;

export type Temperament = (typeof TEMPERAMENTS)[number];

export const USUAL_TEMPERAMENT: Temperament = "duellist";

export const TEMPERAMENT_WORDS: Record<Temperament, { name: string; about: string }> = {
  brute: { name: "Brute", about: "Goes for the biggest, hits as hard as it can, and never runs" },
  duellist: { name: "Duellist", about: "Weighs every blow, and plays to win" },
  coward: { name: "Coward", about: "Picks on the weak, and runs when hurt" },
};
