import { randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { open, rename, rm } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { connectTo } from "./sqlite.ts";
import type { PrismaClient } from "./generated/client.ts";
import type { Store } from "./store.ts";

const ROOMS_AT_ONCE = 20;

async function checkIsWhole(prisma: PrismaClient): Promise<void> {
  const [{ fault }] = await prisma.$queryRaw<[{ fault: string }]>`
    SELECT integrity_check AS fault FROM pragma_integrity_check LIMIT 1`;
  if (fault !== "ok") throw new Error(`it is damaged: ${fault}`);
}

/**
 * Copies a database as it stands at one moment, whoever is writing to it, and says how many rooms the copy holds. The
 * copy gets its name only once it has been synced, so half of one is never taken for a whole one.
 */
export async function copyDatabase(from: string, to: string): Promise<number> {
  if (existsSync(to)) throw new Error(`${to} is already there`);
  const draft = `${to}.${randomUUID()}.partial`;
  const [source, file] = [await connectTo(from), await open(draft, "wx", 0o600)];
  try {
    const tables = await source.$queryRaw<unknown[]>`SELECT 1 FROM sqlite_schema WHERE name IN ('Room', 'Migration')`;
    if (tables.length !== 2) throw new Error("it is not a database of Threestone's");
    await checkIsWhole(source);
    const rooms = await source.room.count();
    await source.$executeRaw`VACUUM INTO ${draft}`;
    await file.sync();
    await rename(draft, to);
    return rooms;
  } finally {
    await Promise.all([source.$disconnect(), file.close()]);
    await rm(draft, { force: true });
  }
}

/** A few at a time, with room between for a running server's writes. One that is used meanwhile is kept. */
export async function deleteIdleRooms(store: Store, since: number): Promise<number> {
  const codes = await store.idleRooms(since);
  let deleted = 0;
  while (codes.length > 0) {
    const began = performance.now();
    deleted += await store.delete(codes.splice(0, ROOMS_AT_ONCE), since);
    await sleep(performance.now() - began);
  }
  return deleted;
}
