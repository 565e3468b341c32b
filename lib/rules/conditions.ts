import type { Combatant, Id, SystemTypes } from "./ruleset.ts";

interface Settable<T extends SystemTypes, Kind extends string, Read, Written = Read> {
  kind: Kind;
  label: string;
  /** For one that means nothing between fights. */
  needsFight?: true;
  /** From a whole profile. Undefined while it cannot be set. */
  read(profile: T["profile"]): Read | undefined;
  write(combatant: Combatant<T>, value: Written): Combatant<T>;
}

export type Condition<T extends SystemTypes = SystemTypes> =
  | Settable<T, "switch", boolean>
  | (Settable<T, "count", number> & { min: number; max: number })
  /** Names another combatant in the same fight, or nobody. */
  | Settable<T, "someone", Id | null, Combatant<T> | null>;

export type Conditions<T extends SystemTypes = SystemTypes> = Readonly<Record<string, Condition<T>>>;

export function conditionNow(
  condition: Condition,
  profile: SystemTypes["profile"],
  inFight: boolean,
): boolean | number | Id | null | undefined {
  return condition.needsFight && !inFight ? undefined : condition.read(profile);
}
