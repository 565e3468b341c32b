export const EXHAUSTED_AT = 4;

export interface Pools {
  pap: number;
  map: number;
}

export interface Stamina extends Pools {
  fatigue: number;
}

export interface Abilities {
  attack: number;
  agility: number;
  strength: number;
  health: number;
  physical: Readonly<Record<string, number>>;
  mental: Readonly<Record<string, number>>;
}

export const FREE: Pools = { pap: 0, map: 0 };

/** With no fatigue. */
export function maxPools({ attack, agility, strength, health, physical, mental }: Abilities): Pools {
  return {
    pap: Object.values(physical).reduce((sum, value) => sum + value, attack + agility + strength + health),
    map: Object.entries(mental).reduce((sum, [name, value]) => sum + (name.toLowerCase() === "ego" ? 0 : value), 0),
  };
}

/** What the pools are set to on reaching that many counters. */
export function fullPools(abilities: Abilities, fatigue: number): Pools {
  if (fatigue >= EXHAUSTED_AT) return { pap: 0, map: 0 };
  const max = maxPools(abilities);
  const share = (pool: number): number => Math.max(1, Math.floor(pool / 2 ** fatigue));
  return fatigue === 0 ? max : { pap: share(max.pap), map: share(max.map) };
}

export function isExhausted({ fatigue }: Pick<Stamina, "fatigue">): boolean {
  return fatigue >= EXHAUSTED_AT;
}

export function staminaOf({ pap, map, fatigue }: Stamina): Stamina {
  return { pap, map, fatigue };
}

/** Emptying either pool, or both at once, earns one counter. What is overspent is forgiven. */
export function afterPaying(self: Abilities & Stamina, cost: Pools): Stamina {
  const [pap, map] = [self.pap - cost.pap, self.map - cost.map];
  const empties = (cost.pap > 0 && pap <= 0) || (cost.map > 0 && map <= 0);
  if (!empties) return { pap, map, fatigue: self.fatigue };
  const fatigue = Math.min(EXHAUSTED_AT, self.fatigue + 1);
  return { ...fullPools(self, fatigue), fatigue };
}
