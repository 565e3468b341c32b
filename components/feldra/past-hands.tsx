import { useEffect, type ReactNode } from "react";
import type { EntryView } from "../../lib/client/index.ts";
import { undoneIn } from "../../lib/room/entries.ts";
import { derived } from "../../lib/rules/derived.ts";
import type { Hand } from "../../lib/rules/feldra/stones.ts";
import type { FeldraEvent } from "../../lib/rules/feldra/types.ts";
import type { Id } from "../../lib/rules/ruleset.ts";
import { useRoom, useTable } from "../room/room-context.ts";
import type { CombatantProps, FightProps } from "../system-ui.ts";
import { MiniHand } from "./stone.tsx";

const HANDS_SHOWN = 4;
const PAGES_READ = 3;

/** By encounter and combatant, oldest first. */
const handsIn = derived((log: readonly EntryView[]): Map<string, Hand[]> => {
  const [hands, undone] = [new Map<string, Hand[]>(), undoneIn(log)];
  for (const entry of log) {
    if (entry.type !== "round" || undone.has(entry.n)) continue;
    for (const event of entry.events as FeldraEvent[]) {
      const key = keyOf(entry.encounter, event.who);
      if (event.type === "hand" && event.stones) hands.set(key, [...(hands.get(key) ?? []), event.stones]);
    }
  }
  return hands;
});

function keyOf(encounter: Id | null | undefined, combatant: Id | undefined): string {
  return [encounter, combatant].join();
}

/** After a reload, or among many fights, the last few rounds lie further back than the log at hand. */
export function usePastRounds({ id, round }: FightProps["fight"]): void {
  const { store } = useTable();
  useEffect(() => {
    const oldest = Math.max(1, round - HANDS_SHOWN);
    const isAtHand = (): boolean =>
      round === 1 ||
      store.getState().log.some((entry) => entry.type === "round" && entry.encounter === id && entry.round <= oldest);
    void (async () => {
      for (let page = 0; page < PAGES_READ && !isAtHand(); page++) await store.readEarlier();
    })();
  }, [store, id, round]);
}

export function PastHands({ combatant: { id, encounter } }: CombatantProps): ReactNode {
  const hands = handsIn(useRoom(({ log }) => log)).get(keyOf(encounter, id));
  if (!hands) return null;
  return (
    <span className="mt-1 flex items-center gap-x-2.5 overflow-hidden text-xs font-normal whitespace-nowrap text-faint">
      {hands.length > 1 ? "Latest first" : "Last hand"}
      {hands
        .slice(-HANDS_SHOWN)
        .reverse()
        .map((stones, index) => (
          <MiniHand key={index} stones={stones} className="size-3.5" />
        ))}
    </span>
  );
}
