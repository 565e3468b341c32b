import { mkdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { PrismaLibSql } from "@prisma/adapter-libsql";
import { messageOf } from "../errors.ts";
import { Appender, EACH_CONNECTION } from "./appender.ts";
import { PrismaClient } from "./generated/client.ts";
import { migrate, MIGRATIONS, type Plan } from "./migrate.ts";
import { sharedStore, type Store } from "./store.ts";

/** How many milliseconds a connection waits for another writer, with its thread blocked. */
const USUAL_TIMEOUT = 5000;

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

export function adapterFor(file: string, timeout = USUAL_TIMEOUT): PrismaLibSql {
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
export async function connectTo(file: string, timeout?: number): Promise<PrismaClient> {
  const prisma = new PrismaClient({ adapter: adapterFor(file, timeout) });
  await prisma.$executeRaw`PRAGMA synchronous=FULL`;
  return prisma;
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
export async function openDatabase(file: string, plan?: Plan): Promise<PrismaClient> {
  makeFolderFor(file);
  try {
    await migrateSqlite(file, plan);
    return await connectTo(file);
  } catch (error) {
    throw new Error(`Cannot open the database ${file} for writing: ${messageOf(error)}`, { cause: error });
  }
}

export function sqliteStore(prisma: PrismaClient, file: string, timeout = USUAL_TIMEOUT): Store {
  const shared = sharedStore(prisma);
  const appender = new Appender(file, timeout);
  let writing: Promise<unknown> = Promise.resolve();
  /** The appender would block the very thread that a transaction of Prisma's needs in order to end. */
  const oneAtATime = <Result>(write: () => Result | Promise<Result>): Promise<Result> =>
    (writing = writing.then(write, write));
  return {
    ...shared,
    create: (...room) => oneAtATime(() => shared.create(...room)),

    // A loss is too rare here to be worth asking whose it was.
    append: (rows) => oneAtATime(() => (appender.append(rows) === rows.length ? [] : rows.map(({ code }) => code))),

    // The WAL would keep copies of their pages.
    delete: (codes, idleSince) =>
      oneAtATime(async () => {
        const count = await shared.delete(codes, idleSince);
        await prisma.$queryRaw`PRAGMA wal_checkpoint(TRUNCATE)`;
        return count;
      }),

    // It rewrites the file's header, which belongs to no room.
    async checkWritable() {
      await prisma.$executeRaw`PRAGMA user_version=0`;
    },

    close: () => oneAtATime(() => appender.close()).then(() => shared.close()),
  };
}
