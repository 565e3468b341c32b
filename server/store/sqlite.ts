import { mkdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { PrismaLibSql } from "@prisma/adapter-libsql";
import { messageOf } from "../errors.ts";
import { databaseOn, type Database } from "./database.ts";
import { PrismaClient } from "./generated/client.ts";
import { insertion, withItsCause } from "./insertion.ts";
import { migrate, MIGRATIONS, type Plan } from "./migrate.ts";
import { sharedStore, type Store } from "./store.ts";

/** Zeroing whatever is moved or freed must begin with the first write, and rarer checkpoints hold up fewer commits. */
const EACH_CONNECTION = "PRAGMA secure_delete=ON; PRAGMA wal_autocheckpoint=4000;";

class Libsql extends PrismaLibSql {
  override createClient(...config: Parameters<PrismaLibSql["createClient"]>): ReturnType<PrismaLibSql["createClient"]> {
    const client = super.createClient(...config);
    const [execute, transaction] = [client.execute.bind(client), client.transaction.bind(client)];
    const setUp = (): void => void client.executeMultiple(EACH_CONNECTION).catch(() => undefined);
    client.execute = (statement: Parameters<typeof execute>[0]) =>
      execute(statement).catch((error: unknown) => {
        // libsql leaves a statement that met a lock unfinished. From then on that connection's writes report success,
        // but are not committed until the statement is garbage collected.
        if ((error as { code?: string }).code?.startsWith("SQLITE_BUSY")) {
          client.reconnect();
          setUp();
        }
        throw error;
      });
    // A transaction takes the connection with it, and the client opens another.
    client.transaction = (mode?: "deferred") => transaction(mode).finally(setUp);
    setUp();
    return client;
  }
}

/** `timeout` is how many milliseconds it waits for another writer, with its thread blocked. */
export function adapterFor(file: string, timeout = 5000): PrismaLibSql {
  return new Libsql({ url: pathToFileURL(file).href, timeout });
}

export function makeFolderFor(file: string): void {
  try {
    mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  } catch (error) {
    throw new Error(`Cannot create the data folder ${dirname(file)}: ${messageOf(error)}`, { cause: error });
  }
}

/** Takes the database as it is. */
export async function connectTo(file: string, timeout?: number): Promise<Database> {
  const database = await databaseOn(adapterFor(file, timeout), (adapter) => new PrismaClient({ adapter }));
  await database.prisma.$executeRaw`PRAGMA synchronous=FULL`;
  return database;
}

export async function migrateSqlite(file: string, plan: Plan = {}): Promise<void> {
  const database = await adapterFor(file).connect();
  try {
    // Rebuilding a table would otherwise cascade and delete its children. The pragma does nothing in a transaction.
    await database.executeScript("PRAGMA journal_mode=WAL; PRAGMA foreign_keys=OFF;");
    await migrate(
      {
        rows: async (sql) => (await database.queryRaw({ sql, args: [], argTypes: [] })).rows,
        transact: (script) => database.executeScript(`BEGIN IMMEDIATE; ${script}; COMMIT;`),
      },
      { folder: join(MIGRATIONS, "sqlite"), ...plan },
    );
  } finally {
    await database.dispose();
  }
}

/** Makes the database if there is none, and brings it up to this release. */
export async function openDatabase(file: string, plan?: Plan): Promise<Database> {
  makeFolderFor(file);
  try {
    await migrateSqlite(file, plan);
    return await connectTo(file);
  } catch (error) {
    throw new Error(`Cannot open the database ${file} for writing: ${messageOf(error)}`, { cause: error });
  }
}

export function sqliteStore({ prisma, driver }: Database): Store {
  const shared = sharedStore(prisma);
  const insert = insertion(() => "?");
  return {
    ...shared,

    // A loss is too rare here to be worth asking whose it was.
    async append(rows) {
      const stored = await driver.executeRaw(insert(rows)).catch(withItsCause);
      return stored === rows.length ? [] : rows.map(({ code }) => code);
    },

    // The WAL would keep copies of their pages.
    async delete(codes, idleSince) {
      const count = await shared.delete(codes, idleSince);
      await prisma.$queryRaw`PRAGMA wal_checkpoint(TRUNCATE)`;
      return count;
    },

    // It rewrites the file's header, which belongs to no room.
    async checkWritable() {
      await prisma.$executeRaw`PRAGMA user_version=0`;
    },
  };
}
