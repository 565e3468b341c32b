import type { PrismaClient } from "./generated/client.ts";
import type { Plan } from "./migrate.ts";
import { openDatabase, sqliteStore } from "./sqlite.ts";
import type { Store } from "./store.ts";

/** Where the rooms are: in a SQLite file, or in PostgreSQL. */
export type Place = { file: string; url?: undefined } | { url: string; file?: undefined };

export interface Opened {
  prisma: PrismaClient;
  store: Store;
  /** Fit to print. */
  name: string;
}

export async function openStore({ file, url }: Place, plan?: Plan): Promise<Opened> {
  if (url === undefined) {
    const prisma = await openDatabase(file, plan);
    return { prisma, store: sqliteStore(prisma, file), name: file };
  }
  // A laptop's server never loads it.
  const { nameOf, openPostgres, postgresStore } = await import("./postgres.ts");
  const prisma = await openPostgres(url, plan);
  return { prisma, store: postgresStore(prisma, url), name: nameOf(url) };
}
