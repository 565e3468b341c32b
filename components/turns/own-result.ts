import type { RoundEntry } from "../../lib/client/room-store.ts";
import { namerOf } from "../../lib/room/narrate.ts";
import type { GameEvent, Id } from "../../lib/rules/ruleset.ts";
import { countOf } from "../../lib/rules/words.ts";
import { damageInWords } from "../room/own-result.ts";

type Damage = GameEvent & { who: Id; whom: Id; amount: number };

/** The damage given and taken, and then whatever `fate` makes of the combatant's own events. */
export function turnResult(
  { events, names }: RoundEntry,
  id: Id,
  fate: (event: GameEvent) => string | null,
): string | null {
  const own = events.filter(({ who }) => who === id);
  if (own.every(({ type }) => type === "turn")) return null;
  const damage = events.filter(({ type }) => type === "damage") as Damage[];
  const nameOf = namerOf({ names });
  const taken = damage.filter(({ who }) => who === id).map(({ whom, amount }) => [nameOf(whom), amount] as const);
  const dealt = damage.filter(({ whom }) => whom === id).map(({ who, amount }) => [nameOf(who), amount] as const);
  const hasAttacked = own.some(({ type }) => type === "attack");
  const lapses = own.filter(({ type }) => type === "lapse").length;
  const sentences = [
    damageInWords("took", taken) ?? "You took no damage.",
    damageInWords("dealt", dealt) ?? (hasAttacked && "You dealt none."),
    lapses > 0 && `${countOf(lapses, "order")} lapsed.`,
    ...own.map(fate),
  ];
  return [...new Set(sentences)].filter(Boolean).join(" ");
}
