import { setTimeout as sleep } from "node:timers/promises";
import { serveProcess, type ServerProcess } from "../../server/testing/process.ts";
import { percentile, type Figure, type Section } from "../report.ts";
import type { Settings } from "../settings.ts";
import { measure, PROBE } from "./meter.ts";
import { checkScreensAgree, playUntil, setTable, type Table } from "./table.ts";

type Play = (table: Table, deadline: number) => Promise<number>;

async function playFor(seconds: number, tables: readonly Table[], play: Play): Promise<number> {
  const deadline = performance.now() + seconds * 1000;
  const rounds = await Promise.all(tables.map((table) => play(table, deadline)));
  return rounds.reduce((sum, count) => sum + count, 0);
}

async function costs(server: ServerProcess, tables: readonly Table[], seconds: number, play: Play): Promise<Figure[]> {
  const codes = tables.map(({ code }) => code);
  let played = 0;
  const cost = await measure(server, codes, async () => {
    played = await playFor(seconds, tables, play);
  });
  if (played === 0 || cost.rounds !== played) throw new Error(`${played} rounds were played, ${cost.rounds} stored.`);
  tables.forEach(checkScreensAgree);
  return [
    ["rounds resolved and stored", played],
    ["rounds a second", played / cost.seconds],
    ["server CPU a round", cost.cpuMs / played, "ms"],
    ["sent a round", cost.sentBytes / played / 1000, "kB"],
    ["stored a round", cost.storedBytes / played / 1000, "kB"],
  ];
}

async function atHumanPace(server: ServerProcess, tables: readonly Table[], settings: Settings): Promise<Figure[]> {
  const delays: number[] = [];
  const pace = { pause: () => sleep(settings.gapMs), revealed: (delay: number) => delays.push(delay) };
  const figures = await costs(server, tables, settings.paced, async (table, deadline) => {
    // Real tables do not move in step with each other.
    await sleep(table.random(Math.min(settings.gapMs * settings.players, settings.paced * 500)));
    return playUntil(table, deadline, pace);
  });
  return [
    ...figures,
    ["reveals timed", delays.length],
    ["last choice to last screen, p50", percentile(delays, 50), "ms"],
    ["last choice to last screen, p99", percentile(delays, 99), "ms"],
  ];
}

/** Stepwise Feldra against the built server, over real sockets. */
export const tablesSection: Section = async (settings, print) => {
  const profiling = settings.profile ? ["--cpu-prof", "--cpu-prof-dir", settings.profile] : [];
  const server = await serveProcess({ args: ["--no-rate-limits"], nodeArgs: ["--import", PROBE, ...profiling] });
  const tables: Table[] = [];
  try {
    // A server in real use has served pages.
    await (await fetch(server.url)).text();
    while (tables.length < settings.tables) tables.push(await setTable(server.url, settings, tables.length));
    const size = `${settings.tables} tables of ${settings.players} players, a GM and ${settings.spectators} spectators`;
    await playFor(settings.warmUp, tables, playUntil);
    if (settings.flatOut > 0) print(`${size}, flat out`, await costs(server, tables, settings.flatOut, playUntil));
    if (settings.paced > 0) {
      print(`${size}, moves ${settings.gapMs} ms apart`, await atHumanPace(server, tables, settings));
    }
  } finally {
    for (const screen of tables.flatMap(({ screens }) => screens)) screen.close();
    await server.stop();
  }
};
