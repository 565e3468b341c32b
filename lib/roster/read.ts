import { Refusal } from "../rules/refusal.ts";
import { csvTable } from "./csv-table.ts";
import { decode } from "./decode.ts";
import { ROSTER_LIMITS, rowShape, type Entry, type Rules } from "./entry.ts";
import { faultInWords, quoted, type Fault } from "./faults.ts";
import { jsonTable } from "./json-table.ts";
import { checkSystem } from "./other-system.ts";
import { readRow, type ReadRow } from "./read-row.ts";
import { checkCharacterCount, checkRosterSize } from "./refusals.ts";
import type { GroupShape } from "./shape.ts";
import type { Table } from "./table.ts";

export interface Roster {
  rows: ReadRow[];
  /** Columns that name no field. The rows are read without them. */
  strays: Fault[];
}

/** A title such as "[Draft]" may start with a bracket too. */
const JSON_START =
  /^\s*(?:(?:\/[/*]|#).*\r?\n\s*)?(?:\{\s*(?:["'}/]|\w+\s*:|$)|\[\s*(?:[[{"\]/]|(?:\d+|null)\s*[,\]]|$))/;
/** What comes along with text that is copied out of a chat. */
const CODE_FENCE = /^```\w* *$/gm;

/** Naming every fault of a file that holds little else would take seconds, and help nobody. */
function readRows(rules: Rules, shape: GroupShape, { rows, commaIsDecimal }: Table, source: string): ReadRow[] {
  const faults: Fault[] = [];
  return rows.map((row) => {
    const read = readRow(rules, shape, row, commaIsDecimal);
    for (const fault of read.faults) faults.push(fault);
    if (faults[0] && faults.length > ROSTER_LIMITS.faults)
      throw new Refusal("invalid", `${source} has too many faults to list. The first: ${faultInWords(faults[0])}.`);
    return read;
  });
}

/** A room names the hidden apart from the shown. */
function keyOf({ name, play }: Entry): string {
  return `${play.hidden ? "hidden" : "shown"} ${name.toLowerCase()}`;
}

/** A merge goes by name, so each may stand only once. */
function withoutNamesakes(rows: readonly ReadRow[]): ReadRow[] {
  const taken = new Map<string, number>();
  return rows.map((row) => {
    for (const entry of row.entries) {
      const other = taken.get(keyOf(entry));
      if (other === undefined) continue;
      const message = `${quoted(entry.name)} is also in row ${other}. Rename one, or ask for copies in a "count" column`;
      return { ...row, entries: [], faults: [{ row: row.number, column: "name", message }] };
    }
    for (const entry of row.entries) taken.set(keyOf(entry), row.number);
    return row;
  });
}

/** Reads CSV or JSON, whatever the file is called. Throws a `Refusal` when the file as a whole will not do. */
export function readRoster(rules: Rules, bytes: Uint8Array, source: string): Roster {
  checkRosterSize({ name: source, size: bytes.length });
  const text = decode(bytes, source).replace(CODE_FENCE, "");
  if (!/[^\s,;"]/.test(text)) throw new Refusal("invalid", `${source} is empty.`);
  const shape = rowShape(rules);
  const table = (JSON_START.test(text) ? jsonTable : csvTable)(text, shape, source);
  checkSystem(table, rules.ruleset, shape, source);
  if (table.rows.length === 0) throw new Refusal("invalid", `${source} has no characters in it.`);
  const rows = readRows(rules, shape, table, source);
  checkCharacterCount(rows.flatMap(({ entries }) => entries).length, source);
  return { rows: withoutNamesakes(rows), strays: table.strays };
}

export function faultsOf({ rows, strays }: Roster): Fault[] {
  return [...strays, ...rows.flatMap(({ faults }) => faults)].sort((a, b) => a.row - b.row);
}
