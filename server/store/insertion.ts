import { FORMAT, type CommitRow } from "./records.ts";

// The one statement that goes to the database's driver itself. Prisma's client would turn the rows into JSON and back, and
// prepare it anew each time, which costs more than storing them. `createMany` costs several times that.

const COLUMNS = ["code", "sequence", "at", "format", "checkpoint", "firstEntry", "outline", "change", "entries"];

/** For so many rows. Placeholders are numbered from 1. */
export function insertion(count: number, placeholder: (number: number) => string): string {
  const places = (row: number): string[] => COLUMNS.map((_, column) => placeholder(row * COLUMNS.length + column + 1));
  const values = Array.from({ length: count }, (_, row) => `(${places(row).join()})`);
  return `INSERT INTO "Commit" ("${COLUMNS.join('","')}") VALUES ${values.join()} ON CONFLICT DO NOTHING`;
}

export function valuesOf(rows: readonly CommitRow[]): (string | number | null)[] {
  const at = Date.now();
  const values: (string | number | null)[] = [];
  for (const { code, sequence, checkpoint, firstEntry, outline, change, entries } of rows)
    values.push(code, sequence, at, FORMAT, Number(checkpoint), firstEntry, outline, change, entries);
  return values;
}
