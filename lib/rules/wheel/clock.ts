export const SLOTS = 20;

export interface Moment {
  round: number;
  /** From 20, which goes first, down to 1. */
  slot: number;
}

export function clockOf({ round, slot }: Moment): number {
  return SLOTS * (round - 1) + (SLOTS - slot);
}

export function momentOf(clock: number): Moment {
  return { round: Math.floor(clock / SLOTS) + 1, slot: SLOTS - (clock % SLOTS) };
}

/** The next turn after one at `clock`. Any turn but an attack has speed 0. */
export function clockAfter(clock: number, speed: number): number {
  return clock + SLOTS - speed;
}

export function sameSlotIn(round: number, clock: number): number {
  return clockOf({ round, slot: momentOf(clock).slot });
}

export function fallsIn(round: number, clock: number | null): boolean {
  return clock !== null && momentOf(clock).round === round;
}
