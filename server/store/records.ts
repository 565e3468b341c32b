import type { Entry } from "../../lib/room/entries.ts";
import { applyPatch, diff, type Patch } from "../../lib/room/patch.ts";
import type { Room } from "../../lib/room/state.ts";
import { Refusal } from "../../lib/rules/refusal.ts";

/** The version of the JSON in every row. */
export const FORMAT = 2;

/** Loading replays at most this many changes. */
const CHECKPOINT_EVERY = 256;

/** A room's state at one point in its history. */
export interface Version {
  state: Room;
  sequence: number;
}

export interface CommitRow {
  code: string;
  sequence: number;
  checkpoint: boolean;
  firstEntry: number | null;
  change: string;
  entries: string | null;
}

/** Rows hold what happened to the state, never commands, so no later change to the rules can rewrite a fight. */
export function commitRow(code: string, last: Version, state: Room, entries: readonly Entry[]): CommitRow | null {
  const change = diff(last.state, state);
  if (change === undefined) return null;
  const sequence = last.sequence + 1;
  const checkpoint = sequence % CHECKPOINT_EVERY === 0;
  return {
    code,
    sequence,
    checkpoint,
    firstEntry: entries[0]?.n ?? null,
    change: JSON.stringify(checkpoint ? [state] : change),
    entries: entries.length > 0 ? JSON.stringify(entries) : null,
  };
}

function read(text: string, format: number): unknown {
  if (format !== FORMAT) {
    const writer = format > FORMAT ? "a newer release" : "an unreleased version";
    throw new Refusal("outdated", `This room was stored by ${writer} of Threestone.`);
  }
  try {
    return JSON.parse(text);
  } catch {
    // The parser's own message quotes the text, which may hold a secret choice.
    throw new Refusal("internal", "This room's stored data is damaged.");
  }
}

export function replay(
  room: { opening: string; format: number },
  commits: readonly { sequence: number; change: string; format: number }[],
): Version {
  let state = read(room.opening, room.format) as Room;
  for (const { change, format } of commits) state = applyPatch(state, read(change, format) as Patch);
  return { state, sequence: commits.at(-1)?.sequence ?? 0 };
}

export function readEntries({ entries, format }: { entries: string | null; format: number }): Entry[] {
  return entries === null ? [] : (read(entries, format) as Entry[]);
}
