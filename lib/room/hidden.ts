import type { Id } from "../rules/ruleset.ts";
import type { Draft } from "./draft.ts";
import { copyNames, partsOf, uniqueName } from "./names.ts";
import { stemOf } from "./namesakes.ts";
import type { Character, Room } from "./state.ts";

/** The hidden are named apart from the shown, or a gap in the numbering would give them away. */
export function peersOf({ characters }: Room, { id, hidden }: { id?: Id; hidden?: boolean }): Character[] {
  return Object.values(characters).filter((other) => other.id !== id && Boolean(other.hidden) === Boolean(hidden));
}

/** Copies are numbered afresh as they are shown, so that "Wolf 3" does not tell of two more. */
export function show(draft: Draft, characters: readonly Character[]): void {
  const everyone = Object.values(draft.room.characters);
  const hidden = characters.filter((one) => one.hidden);
  for (const [index, one] of hidden.entries()) {
    const shown = peersOf(draft.room, {});
    const { stem } = partsOf(one);
    const isNamesake = (other: Character): boolean => other.id !== one.id && partsOf(other).stem === stem;
    const isCopy = everyone.some(isNamesake);
    const toCome = hidden.slice(index).some(isNamesake) ? 2 : 1;
    const [name = one.name] = isCopy ? copyNames(stemOf(one.name), toCome, shown) : [];
    draft.putCharacters([{ ...one, name: uniqueName(name, shown), hidden: undefined }]);
  }
}
