/** Parts of a sheet with which no run of luck drops anyone in a few rounds. */
export const STURDY = {
  feldra: { maxHp: 400 },
  "dodge-block": { maxHealth: 400 },
  rings: { maxHp: 400 },
  wheel: { maxLife: 900 },
};
