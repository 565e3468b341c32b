import { once } from "node:events";
import { join } from "node:path";
import { openDatabase } from "../../server/store/database.ts";
import { prismaStore } from "../../server/store/store.ts";
import type { ServerProcess } from "../../server/testing/process.ts";

export const PROBE = new URL("../probe.js", import.meta.url).href;

interface Probed {
  cpuMs: number;
  sentBytes: number;
}

export interface Reading extends Probed {
  storedBytes: number;
  /** Rounds that the database holds as resolved. */
  rounds: number;
}

async function readDatabase(folder: string, codes: readonly string[]): Promise<Omit<Reading, keyof Probed>> {
  const prisma = await openDatabase(join(folder, "threestone.db"));
  const store = prismaStore(prisma);
  try {
    let rounds = 0;
    for (const code of codes) {
      const room = await store.load(code);
      for (const { round } of Object.values(room?.state.encounters ?? {})) rounds += round - 1;
    }
    const [{ bytes }] = await prisma.$queryRaw<[{ bytes: bigint }]>`
      SELECT page_count * page_size AS bytes FROM pragma_page_count, pragma_page_size`;
    return { rounds, storedBytes: Number(bytes) };
  } finally {
    await store.close();
  }
}

async function probe({ child }: ServerProcess): Promise<Probed> {
  child.send("read");
  const [probed] = (await once(child, "message", { signal: AbortSignal.timeout(10_000) })) as [Probed];
  return probed;
}

/** What `work` cost the server. The database is read outside the span that is timed. */
export async function measure(
  server: ServerProcess,
  codes: readonly string[],
  work: () => Promise<void>,
): Promise<Reading & { seconds: number }> {
  const before = { ...(await readDatabase(server.data, codes)), ...(await probe(server)) };
  const began = performance.now();
  await work();
  const seconds = (performance.now() - began) / 1000;
  const after = { ...(await probe(server)), ...(await readDatabase(server.data, codes)) };
  return {
    seconds,
    cpuMs: after.cpuMs - before.cpuMs,
    sentBytes: after.sentBytes - before.sentBytes,
    storedBytes: after.storedBytes - before.storedBytes,
    rounds: after.rounds - before.rounds,
  };
}
