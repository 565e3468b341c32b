export const DICE_LIMITS = { count: 100, sides: 1000, bonus: 1_000_000 } as const;

/** `count` dice of `sides` sides, plus `bonus`. A flat number has no dice. */
export interface Notation {
  count: number;
  sides: number;
  bonus: number;
}

const NOTATION = /^(?:(\d+)|(\d*)\s*d\s*(\d+)(?:\s*([+\-−])\s*(\d+))?)$/i;

/** Reads the likes of `2d6`, `d20`, `1d4-1` and `3`. Anything else gets the reason, as text. */
export function readDice(text: string): Notation | string {
  const match = NOTATION.exec(text.trim());
  if (!match) return "must be dice, such as 2d6+1, or a whole number";
  const [, flat, count, sides, sign, bonus] = match;
  const size = Number(flat ?? bonus ?? 0);
  if (size > DICE_LIMITS.bonus) return `must add at most ${DICE_LIMITS.bonus.toLocaleString("en")}`;
  if (flat !== undefined) return { count: 0, sides: 0, bonus: size };
  const dice = { count: Number(count || 1), sides: Number(sides), bonus: sign === "+" ? size : 0 - size };
  if (dice.count < 1 || dice.count > DICE_LIMITS.count) return `must roll from 1 to ${DICE_LIMITS.count} dice`;
  if (dice.sides < 1 || dice.sides > DICE_LIMITS.sides)
    return `must have from 1 to ${DICE_LIMITS.sides.toLocaleString("en")} sides`;
  return dice;
}

const REMEMBERED = 1000;
const known = new Map<string, Notation>();

/** For notation that a schema has already checked. Every roll reads some, so what it has read is kept. */
export function diceOf(text: string): Readonly<Notation> {
  const kept = known.get(text);
  if (kept) return kept;
  const dice = readDice(text);
  if (typeof dice === "string") throw new RangeError(`"${text}" ${dice}.`);
  if (known.size >= REMEMBERED) known.clear();
  known.set(text, dice);
  return dice;
}

export function writeDice({ count, sides, bonus }: Notation): string {
  if (count === 0) return String(bonus);
  return `${count}d${sides}${bonus > 0 ? "+" : ""}${bonus || ""}`;
}

export function die(sides: number): Notation {
  return { count: 1, sides, bonus: 0 };
}
