import type { SystemTypes, Vitality } from "./ruleset.ts";

type NumberField<T extends SystemTypes> = {
  [Field in keyof T["sheet"]]: T["sheet"][Field] extends number ? Field : never;
}[keyof T["sheet"]];

/** For a system in which damage comes off one field of the sheet. */
export function onePool<T extends SystemTypes>(
  name: string,
  pool: NumberField<T>,
  maxPool: NumberField<T>,
  lowest = 0,
): Vitality<T> {
  const of = (sheet: T["sheet"]) => ({ now: sheet[pool] as number, max: sheet[maxPool] as number });
  const movedBy = (sheet: T["sheet"], amount: number): Partial<T["sheet"]> => {
    const { now, max } = of(sheet);
    return { [pool]: Math.max(lowest, Math.min(max, now + amount)) } as Partial<T["sheet"]>;
  };
  return { name, of, harm: (sheet, amount) => movedBy(sheet, -amount), heal: movedBy };
}

const ROUGH_WORDS = ["Near defeat", "Bloodied", "Hurt", "Hurt"];

/** All that players learn of an NPC whose numbers are shown roughly. Nothing, once none is left. */
export function roughWord({ now, max }: ReturnType<Vitality["of"]>): string | undefined {
  return now >= max ? "Unhurt" : ROUGH_WORDS[Math.ceil((now / max) * ROUGH_WORDS.length) - 1];
}
