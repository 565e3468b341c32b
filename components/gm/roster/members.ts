import type { CombatantView } from "../../../lib/client/index.ts";
import { sheetShape, type Entry, type Play, type Rules } from "../../../lib/roster/entry.ts";
import type { Id } from "../../../lib/rules/ruleset.ts";

/** A character of the room, as a roster holds it. */
export interface Member extends Entry {
  id: Id;
  inCombat: boolean;
}

function playOf({ playedBy, temperament, veiled, hidden }: CombatantView): Play {
  if (playedBy === "player") return { playedBy };
  return {
    playedBy,
    temperament,
    numbers: veiled === "rough" ? "rough" : veiled ? "none" : "exact",
    hidden: hidden ?? false,
  };
}

/** The GM's view of a character holds its whole sheet, among what play has added. */
export function membersOf(rules: Rules, characters: readonly CombatantView[]): Member[] {
  const fields = [...sheetShape(rules).fields.keys()];
  return characters.map((character) => ({
    id: character.id,
    inCombat: character.inCombat,
    name: character.name,
    side: character.isLone ? null : character.side,
    sheet: Object.fromEntries(fields.map((field) => [field, character[field]])),
    play: playOf(character),
  }));
}
