import type { Driver } from "./database.ts";
import { FORMAT, type CommitRow } from "./records.ts";

type Query = Parameters<Driver["executeRaw"]>[0];

const COLUMNS = ["code", "sequence", "at", "format", "checkpoint", "firstEntry", "outline", "change", "entries"];
const AS_IT_IS: Query["argTypes"][number] = { scalarType: "unknown", arity: "scalar" };

/**
 * The one raw statement that every dialect has. It goes straight to the driver adapter: Prisma's client would turn the
 * rows into JSON and back, which costs as much as storing them, and `createMany` several times that.
 */
export function insertion(placeholder: (number: number) => string, tail = ""): (rows: readonly CommitRow[]) => Query {
  const bySize: Omit<Query, "args">[] = [];

  function statement(size: number): Omit<Query, "args"> {
    const places = (row: number): string[] =>
      COLUMNS.map((_, column) => placeholder(row * COLUMNS.length + column + 1));
    const values = Array.from({ length: size }, (_, row) => `(${places(row).join()})`);
    return {
      sql: `INSERT INTO "Commit" ("${COLUMNS.join('","')}") VALUES ${values.join()} ON CONFLICT DO NOTHING${tail}`,
      argTypes: Array<typeof AS_IT_IS>(size * COLUMNS.length).fill(AS_IT_IS),
    };
  }

  return (rows) => {
    const at = Date.now();
    const args: unknown[] = [];
    for (const { code, sequence, checkpoint, firstEntry, outline, change, entries } of rows)
      args.push(code, sequence, at, FORMAT, checkpoint, firstEntry, outline, change, entries);
    return { ...(bySize[rows.length] ??= statement(rows.length)), args };
  };
}

/** The adapter's own message is often no more than a kind, such as "SocketTimeout" for a database that is locked. */
export function withItsCause(error: unknown): never {
  const { originalMessage } = ((error as Error).cause ?? {}) as { originalMessage?: string };
  throw originalMessage === undefined ? error : new Error(originalMessage, { cause: error });
}
