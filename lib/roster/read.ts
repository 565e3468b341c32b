import { Refusal } from "../rules/refusal.ts";
import { RULESETS } from "../rules/registry.ts";
import type { Ruleset } from "../rules/ruleset.ts";
import { csvTable } from "./csv-table.ts";
import { decode } from "./decode.ts";
import { rowShape, usualRules, type Rules } from "./entry.ts";
import { clipped, quoted, type Fault } from "./faults.ts";
import { fold, placeOf } from "./headers.ts";
import { jsonTable } from "./json-table.ts";
import { readRow, type ReadRow } from "./read-row.ts";
import { checkCharacterCount, checkRosterSize } from "./refusals.ts";
import type { Shape } from "./shape.ts";
import type { Table } from "./table.ts";

export interface Roster {
  rows: ReadRow[];
  /** Columns that name no field. The rows are read without them. */
  strays: Fault[];
}

/** A title such as "[Draft]" may start with a bracket too. */
const JSON_START = /^\s*(?:\{\s*(?:["'}/]|\w+\s*:|$)|\[\s*(?:[[{"\]/]|(?:\d+|null)\s*[,\]]|$))/;
/** One column that another system has is more likely a slip than a sign. */
const TELLING_COLUMNS = 2;
const COLUMNS_NAMED = 4;
const COLUMNS_WEIGHED = 500;

function checkSystem({ system, headers, strays }: Table, ruleset: Ruleset, shape: Shape, source: string): void {
  if (system !== undefined) {
    const named = RULESETS.find(({ id, name }) => [id, name].map(fold).includes(fold(system)));
    if (named?.id === ruleset.id) return;
    throw new Refusal(
      "invalid",
      `${source} is a roster for ${named?.name ?? quoted(system)}, not for ${ruleset.name}.`,
    );
  }
  const [first] = strays;
  if (!first) return;
  const weighed = [...headers].slice(0, COLUMNS_WEIGHED);
  const unknownTo = (known: Shape): string[] => weighed.filter((header) => !placeOf(known, header));
  const unknown = unknownTo(shape);
  const [best] = RULESETS.map((other) => ({ other, count: unknownTo(rowShape(usualRules(other))).length })).sort(
    (a, b) => a.count - b.count,
  );
  if (!best || best.other.id === ruleset.id || unknown.length - best.count < TELLING_COLUMNS) return;
  const columns =
    unknown.slice(0, COLUMNS_NAMED).map(clipped).join(", ") + (unknown.length > COLUMNS_NAMED ? ", …" : "");
  throw new Refusal(
    "invalid",
    `${source} looks like a roster for ${best.other.name}, not for ${ruleset.name}. Row ${first.row} has columns that ${ruleset.name} lacks: ${columns}`,
  );
}

/** A merge goes by name, so each may stand only once. */
function withoutNamesakes(rows: readonly ReadRow[]): ReadRow[] {
  const taken = new Map<string, number>();
  return rows.map((row) => {
    for (const { name } of row.entries) {
      const other = taken.get(name.toLowerCase());
      if (other === undefined) continue;
      const message = `${quoted(name)} is also in row ${other}. Rename one, or ask for copies in a "count" column`;
      return { ...row, entries: [], faults: [{ row: row.number, column: "name", message }] };
    }
    for (const { name } of row.entries) taken.set(name.toLowerCase(), row.number);
    return row;
  });
}

/** Reads CSV or JSON, whatever the file is called. Throws a `Refusal` when the file as a whole will not do. */
export function readRoster(rules: Rules, bytes: Uint8Array, source: string): Roster {
  checkRosterSize({ name: source, size: bytes.length });
  const text = decode(bytes, source);
  if (!/[^\s,;"]/.test(text)) throw new Refusal("invalid", `${source} is empty.`);
  const shape = rowShape(rules);
  const table = (JSON_START.test(text) ? jsonTable : csvTable)(text, shape, source);
  checkSystem(table, rules.ruleset, shape, source);
  if (table.rows.length === 0) throw new Refusal("invalid", `${source} has no characters in it.`);
  const rows = table.rows.map((row) => readRow(rules, shape, row, table.commaIsDecimal));
  checkCharacterCount(rows.flatMap(({ entries }) => entries).length, source);
  return { rows: withoutNamesakes(rows), strays: table.strays };
}

export function faultsOf({ rows, strays }: Roster): Fault[] {
  return [...strays, ...rows.flatMap(({ faults }) => faults)].sort((a, b) => a.row - b.row);
}
