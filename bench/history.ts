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

// Times history, export and import over loopback. The client shares the server's loop, so its stalls count too.

const ROOMS = [
  { system: "feldra", size: 6, rounds: 10, sheet: { maxHp: 1e6, hp: 1e6 } },
  { system: "feldra", size: 2, rounds: 1000, sheet: { maxHp: 1e6, hp: 1e6 } },
  { system: "feldra", size: 200, rounds: 20, sheet: { maxHp: 1e6, hp: 1e6 } },
  { system: "wheel", size: 200, rounds: 20, sheet: { maxLife: 1e6, life: 1e6 } },
];

const folder = mkdtempSync(join(tmpdir(), "threestone-"));
const store = prismaStore(await openDatabase(join(folder, "bench.db")));
const server = await startServer({ host: "127.0.0.1", port: 0, rateLimits: false }, store, pino({ enabled: false }));
const url = `http://127.0.0.1:${server.port}`;

async function played({ system, size, rounds, sheet }: (typeof ROOMS)[number]): Promise<Client> {
  const { code, gmKey } = await createRoom(url, { system });
  const gm = await connect(url, { code, key: gmKey });
  const base = { ...rulesetFor(system).readyMade[0]?.sheet, ...sheet };
  for (const side of ["Red", "Blue"])
    await gm.send({ type: "add", sheet: { ...base, name: side, side }, bot: true, count: size / 2 });
  await gm.send({ type: "start" });
  while (gm.view.round <= rounds && gm.view.step !== "over") await gm.send({ type: "reveal" });
  return gm;
}

const table: Record<string, Record<string, string>> = {};
for (const room of ROOMS) {
  const gm = await played(room);
  const column = `${room.system}, ${room.size} × ${gm.view.round - 1}`;
  const time = async <Result>(name: string, task: () => Promise<Result>): Promise<Result> => {
    const delay = monitorEventLoopDelay({ resolution: 1 });
    delay.enable();
    const began = performance.now();
    const result = await task();
    const took = performance.now() - began;
    delay.disable();
    const size = typeof result === "string" ? `, ${Math.round(Buffer.byteLength(result) / 1024)} KiB` : "";
    (table[name] ??= {})[column] = `${took.toFixed(0)} ms (${(delay.max / 1e6).toFixed(0)})${size}`;
    return result;
  };
  await time("List", () => gm.listFights());
  await time("Summary", () => gm.readSummary(1));
  await time("Last round", () => gm.readRound(1, gm.view.round - 1));
  await time("Markdown", () => gm.export({ format: "markdown" }));
  const { file } = shortenRoomFile(Buffer.from(await time("JSON", () => gm.export({ format: "json" }))));
  await time("Import", () => importRoom(url, file));
  gm.close();
}
console.log("Combatants × rounds. In brackets, the longest that the event loop was held, in ms.");
console.table(table);
await server.close();
rmSync(folder, { recursive: true });
