import { join } from "node:path";
import { PrismaPg } from "@prisma/adapter-pg";
import pg from "pg";
import { messageOf } from "../errors.ts";
import type { PrismaClient } from "./generated/client.ts";
import { PrismaClient as PostgresClient } from "./generated/postgres/client.ts";
import { insertion, valuesOf } from "./insertion.ts";
import { migrate, MIGRATIONS, type Plan } from "./migrate.ts";
import { sharedStore, type Store } from "./store.ts";

/** Any number will do, so long as every node takes the same. */
const MIGRATION_LOCK = 3_570_635;

/** A database that has gone silent must fail like one that has gone away. */
export function connectionTo(url: string): pg.PoolConfig {
  return { connectionString: url, connectionTimeoutMillis: 3000, query_timeout: 10_000, keepAlive: true };
}

/** The URL without its password. */
export function nameOf(url: string): string {
  const { protocol, host, pathname } = new URL(url);
  return `${protocol}//${host}${pathname}`;
}

export async function migratePostgres(url: string, plan: Plan = {}): Promise<void> {
  const client = new pg.Client({ ...connectionTo(url), query_timeout: undefined }).on("error", () => undefined);
  const rows = async (text: string): Promise<unknown[][]> => (await client.query({ text, rowMode: "array" })).rows;
  await client.connect();
  try {
    const [[encoding, syncs] = []] = await rows(`SELECT current_setting('server_encoding'),
      current_setting('fsync')::boolean AND current_setting('synchronous_commit') <> 'off'`);
    if (encoding !== "UTF8") throw new Error(`its encoding is ${String(encoding)}, and names need UTF8`);
    if (!syncs) throw new Error("it has fsync or synchronous_commit off, and would lose confirmed choices in a crash");
    // Nodes that start together take turns. The lock ends with the connection.
    await client.query("SELECT pg_advisory_lock($1)", [MIGRATION_LOCK]);
    await migrate(
      { rows, transact: (script) => client.query(script) },
      { folder: join(MIGRATIONS, "postgres"), ...plan },
    );
  } finally {
    await client.end();
  }
}

/** Brings the database up to this release. Its client is generated from the same models as SQLite's. */
export async function openPostgres(url: string, plan?: Plan): Promise<PrismaClient> {
  try {
    await migratePostgres(url, plan);
  } catch (error) {
    // Where a name has several addresses, Node gives a cause for each and no message.
    const [cause] = error instanceof AggregateError ? (error.errors as unknown[]) : [error];
    throw new Error(`Cannot open the database ${nameOf(url)}: ${messageOf(cause)}`, { cause: error });
  }
  return new PostgresClient({ adapter: new PrismaPg(connectionTo(url)) }) as unknown as PrismaClient;
}

export function postgresStore(prisma: PrismaClient, url: string): Store {
  const shared = sharedStore(prisma);
  // Commits follow one another, and on a connection of their own none waits behind readers.
  const appender = new pg.Pool({ ...connectionTo(url), max: 1 }).on("error", () => undefined);
  return {
    ...shared,

    async append(rows) {
      // Two nodes that took the same rooms in different orders would deadlock.
      const sorted = rows.toSorted((a, b) => (a.code < b.code ? -1 : 1));
      const sql = `${insertion(rows.length, (number) => `$${number}`)} RETURNING "code"`;
      const { rows: stored } = await appender.query<{ code: string }>(sql, valuesOf(sorted));
      if (stored.length === rows.length) return [];
      return rows.map(({ code }) => code).filter((code) => !stored.some((row) => row.code === code));
    },

    async checkWritable() {
      await prisma.$executeRaw`UPDATE "Migration" SET "name" = "name"`;
    },

    async close() {
      await Promise.all([shared.close(), appender.ending || appender.end()]);
    },
  };
}
