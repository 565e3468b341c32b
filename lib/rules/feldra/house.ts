/** The numbers that Feldra's rules leave open. */
export const HOUSE = {
  maxHp: 10,
  pool: { power: 3, skill: 3, speed: 3 },
  killSeconds: 15,
} as const;
