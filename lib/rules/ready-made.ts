import type { ReadyMade, ReadyMadeFight, SystemTypes } from "./ruleset.ts";

/** Ready-made characters on one side of a ready-made fight. Several of a kind are numbered. */
export function lineUp<T extends SystemTypes>(
  characters: readonly ReadyMade<T>[],
  side: string,
  kinds: readonly string[],
  changes: Partial<T["sheet"]> = {},
): ReadyMadeFight<T>["combatants"] {
  return kinds.map((kind, index) => {
    const character = characters.find(({ name }) => name === kind);
    if (!character) throw new RangeError(`There is no ready-made ${kind}.`);
    const number = kinds.slice(0, index + 1).filter((other) => other === kind).length;
    const name = kinds.indexOf(kind) === kinds.lastIndexOf(kind) ? kind : `${kind} ${number}`;
    return { name, side, sheet: { ...character.sheet, ...changes } };
  });
}
