import { useEffect, useState } from "react";
import type { RoundEntry } from "../../lib/client/room-store.ts";

const ORDERS_MS = 1500;
const READING_MS = 2300;
/** A larger fight plays several turns to a beat. */
const MOST_BEATS = 9;

function paceOf({ events }: RoundEntry): { beats: number; turnsEach: number; beatMs: number } {
  const turns = events.filter(({ type }) => type === "turn").length;
  const turnsEach = Math.max(1, Math.ceil(turns / MOST_BEATS));
  const beats = Math.ceil(turns / turnsEach);
  return { beats, turnsEach, beatMs: Math.min(1000, 4500 / beats) };
}

export function revealMs(entry: RoundEntry): number {
  const { beats, beatMs } = paceOf(entry);
  return ORDERS_MS + beats * beatMs + READING_MS;
}

/** Counts of turns. Both are Infinity once the round is over. */
export interface Progress {
  /** Those whose dice are on the table. */
  rolled: number;
  /** Those that have had their effect on the field, half a beat later. */
  landed: number;
}

export function useProgress(entry: RoundEntry): Progress {
  const { beats, turnsEach, beatMs } = paceOf(entry);
  const [half, setHalf] = useState(() => (matchMedia("(prefers-reduced-motion: reduce)").matches ? Infinity : 0));
  const isOver = half > 2 * beats;
  useEffect(() => {
    if (isOver) return;
    const timer = setTimeout(() => setHalf(half + 1), half === 0 ? ORDERS_MS : beatMs * (half % 2 ? 0.7 : 0.3));
    return () => clearTimeout(timer);
  }, [half, isOver, beatMs]);
  if (isOver) return { rolled: Infinity, landed: Infinity };
  return { rolled: Math.ceil(half / 2) * turnsEach, landed: Math.floor(half / 2) * turnsEach };
}
