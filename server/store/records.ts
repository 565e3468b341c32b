import type { Entry } from "../../lib/room/entries.ts";
import { markOf, type Mark } from "../../lib/room/history/outline.ts";
import { applyPatch, diff, type Patch } from "../../lib/room/patch.ts";
import type { Room } from "../../lib/room/state.ts";
import { hasFields } from "../../lib/rules/has-fields.ts";
import { Refusal } from "../../lib/rules/refusal.ts";
import type { Work } from "../../lib/rules/work.ts";

/** The version of the JSON in every row. */
export const FORMAT = 4;

/** Loading replays at most this many changes. */
const CHECKPOINT_EVERY = 256;
const PAST_ROW_BYTES = 8 * 1024;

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
  outline: string | null;
  change: string;
  entries: string | null;
}

/** Where some of the log's entries are kept, and how much there is to read. */
export interface Shelf {
  sequence: number;
  bytes: number;
  marks: readonly Mark[];
}

function logColumns(logged: readonly Entry[]): Pick<CommitRow, "firstEntry" | "outline" | "entries"> {
  if (!logged[0]) return { firstEntry: null, outline: null, entries: null };
  const entries = JSON.stringify(logged);
  const outline = JSON.stringify({ bytes: entries.length, marks: logged.map(markOf) });
  return { firstEntry: logged[0].n, outline, entries };
}

function rowAfter(code: string, last: Version, state: Room, change: Patch, entries: readonly Entry[]): CommitRow {
  const sequence = last.sequence + 1;
  const checkpoint = sequence % CHECKPOINT_EVERY === 0;
  return { code, sequence, checkpoint, change: JSON.stringify(checkpoint ? [state] : change), ...logColumns(entries) };
}

/** Rows hold what happened to the state, never commands, so no later change to the rules can rewrite a fight. */
export function commitRow(code: string, last: Version, state: Room, entries: readonly Entry[]): CommitRow | null {
  const change = diff(last.state, state);
  return change === undefined ? null : rowAfter(code, last, state, change, entries);
}

export function emptyRow(code: string, last: Version): CommitRow {
  return rowAfter(code, last, last.state, {}, []);
}

export function damaged(): Refusal {
  return new Refusal("internal", "This room's stored data is damaged.");
}

export type LogRow = Omit<CommitRow, "code">;

/** An imported room opens with its state whole, so the rows that hold its past change nothing. */
export function* pastRows(entries: readonly Entry[]): Work<LogRow[]> {
  const rows: LogRow[] = [];
  let [first, bytes] = [0, 0];
  for (const [index, entry] of entries.entries()) {
    bytes += JSON.stringify(entry).length;
    if (bytes < PAST_ROW_BYTES && index < entries.length - 1) continue;
    const columns = logColumns(entries.slice(first, index + 1));
    rows.push({ sequence: rows.length + 1, checkpoint: false, change: "{}", ...columns });
    [first, bytes] = [index + 1, 0];
    yield;
  }
  return rows;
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
    throw damaged();
  }
}

export function openingOf({ opening, format }: { opening: string; format: number }): Version {
  return { state: read(opening, format) as Room, sequence: 0 };
}

/** `commits` follow on from that version, or begin with a checkpoint. */
export function replay(
  from: Version,
  commits: readonly { sequence: number; checkpoint: boolean; change: string; format: number }[],
): Version {
  let { state, sequence: last } = from;
  for (const { sequence, checkpoint, change, format } of commits) {
    if (!checkpoint && sequence !== last + 1) throw damaged();
    [state, last] = [applyPatch(state, read(change, format) as Patch), sequence];
  }
  if (!hasFields(state) || !Number.isInteger(state.logLength)) throw damaged();
  return { state, sequence: last };
}

export function readShelf({
  sequence,
  outline,
  format,
}: Pick<CommitRow, "sequence" | "outline"> & { format: number }): Shelf {
  return { sequence, ...(read(outline ?? "", format) as Omit<Shelf, "sequence">) };
}

export function readEntries({ entries, format }: { entries: string | null; format: number }): Entry[] {
  const logged = entries === null ? [] : read(entries, format);
  if (!Array.isArray(logged)) throw damaged();
  return logged as Entry[];
}
