import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { monitorEventLoopDelay } from "node:perf_hooks";
import { pino } from "pino";
import { connect, createRoom, importRoom, type Client } from "../lib/client/index.ts";
import { shortenRoomFile } from "../lib/room/history/shorten.ts";
import { rulesetFor } from "../lib/rules/registry.ts";
import { startServer } from "../server/server.ts";
import { openDatabase } from "../server/store/database.ts";
import { prismaStore } from "../server/store/store.ts";
import type { Figure, Section } from "./report.ts";

// Times history, export and import over loopback. The client shares the server's loop, so its stalls count too.

const ROOMS = [
  { system: "feldra", size: 6, rounds: 10, sheet: { maxHp: 1e6, hp: 1e6 } },
  { system: "feldra", size: 2, rounds: 1000, sheet: { maxHp: 1e6, hp: 1e6 } },
  { system: "feldra", size: 200, rounds: 20, sheet: { maxHp: 1e6, hp: 1e6 } },
  { system: "wheel", size: 200, rounds: 20, sheet: { maxLife: 1e6, life: 1e6 } },
];

async function played(url: string, { system, size, rounds, sheet }: (typeof ROOMS)[number]): Promise<Client> {
  const { code, gmKey } = await createRoom(url, { system });
  const gm = await connect(url, { code, key: gmKey });
  const base = { ...rulesetFor(system).readyMade[0]?.sheet, ...sheet };
  for (const side of ["Red", "Blue"])
    await gm.send({ type: "add", sheet: { ...base, name: side, side }, bot: true, count: size / 2 });
  await gm.send({ type: "start" });
  while (gm.view.round <= rounds && gm.view.step !== "over") await gm.send({ type: "reveal" });
  return gm;
}

async function timeHistory(url: string, gm: Client): Promise<Figure[]> {
  const figures: Figure[] = [];
  const delay = monitorEventLoopDelay({ resolution: 1 });
  async function time<Result>(name: string, task: () => Promise<Result>): Promise<Result> {
    delay.reset();
    delay.enable();
    const began = performance.now();
    const result = await task();
    figures.push([
      name,
      Math.round(performance.now() - began),
      `ms, loop held for at most ${Math.round(delay.max / 1e6)}`,
    ]);
    delay.disable();
    return result;
  }
  await time("list", () => gm.listFights());
  await time("summary", () => gm.readSummary(1));
  await time("last round", () => gm.readRound(1, gm.view.round - 1));
  await time("Markdown", () => gm.export({ format: "markdown" }));
  const json = Buffer.from(await time("JSON", () => gm.export({ format: "json" })));
  const { file } = shortenRoomFile(json);
  await time("import", () => importRoom(url, file));
  return [...figures, ["size of the JSON", Math.round(json.length / 1024), "KiB"]];
}

export const historySection: Section = async (_settings, print) => {
  const folder = mkdtempSync(join(tmpdir(), "threestone-"));
  const store = prismaStore(await openDatabase(join(folder, "bench.db")));
  const server = await startServer({ host: "127.0.0.1", port: 0, rateLimits: false }, store, pino({ enabled: false }));
  const url = `http://127.0.0.1:${server.port}`;
  try {
    for (const room of ROOMS) {
      const gm = await played(url, room);
      const title = `History of ${room.system}, ${room.size} combatants × ${gm.view.round - 1} rounds`;
      print(title, await timeHistory(url, gm).finally(() => gm.close()));
    }
  } finally {
    await server.close();
    rmSync(folder, { recursive: true });
  }
};
