import { setTimeout as sleep } from "node:timers/promises";
import type { WebSocket } from "ws";
import { connect } from "../../lib/client/index.ts";
import { LIMITS } from "../../lib/room/limits.ts";
import { costOf, lastWrite, type Span } from "../meter.ts";
import { percentile, type Figure, type Section } from "../report.ts";
import { screenOf, serveOurs, type Ours } from "../tables/ours.ts";
import { Table, type Reveal } from "../tables/table.ts";
import { lightSpectator } from "./light-spectator.ts";
import { inParallel } from "./parallel.ts";

const ROUNDS = { warmUp: 3, flatOut: 5, paced: 2 };
/** A step's hundred choices take five seconds. */
const GAP_MS = 50;
/** Nobody moves for this long after a reveal, so whatever is written meanwhile is the reveal. */
const WATCHING_MS = 500;

/** Three heartbeats. */
const IDLE_MS = 12_000;

interface Crowd {
  table: Table;
  seated: Span;
  everyone: Span;
}

async function play({ meter }: Ours, crowd: Crowd, rounds: number, gapMs: number): Promise<Figure[]> {
  const { table, seated, everyone } = crowd;
  const reveals: Reveal[] = [];
  const end = table.round + rounds;
  await meter("watchWrites");
  const { ms, cpuMs, sentBytes } = await costOf(meter, async () => {
    while (table.round < end) {
      const revealed = table.move();
      if (revealed) reveals.push(await revealed);
      if (revealed ?? gapMs) await sleep(revealed ? WATCHING_MS : gapMs);
    }
  });
  table.check();
  const writes = await meter("takeWrites");
  // The probe cannot tell whose a new socket is.
  const reconnections = (await meter("read")).accepted - everyone[1];
  function timeTo(whom: string, places: Span, count: number): Figure[] {
    const times = reveals.map(([sentAt, shownAt]) => {
      const { at, reached } = lastWrite(writes, places, [sentAt, shownAt + WATCHING_MS - GAP_MS]);
      if (reached + reconnections < count) throw new Error(`A reveal was written to ${reached} sockets of ${count}.`);
      return at - sentAt;
    });
    return [
      [`last choice to ${whom}, median`, percentile(times, 50), "ms"],
      [`last choice to ${whom}, slowest`, Math.max(...times), "ms"],
    ];
  }
  return [
    ["reveals timed", reveals.length],
    ["reconnections so far", reconnections],
    ...timeTo("players", seated, LIMITS.players + 1),
    ...timeTo("everyone", everyone, LIMITS.players + 1 + LIMITS.spectators),
    ["a round takes", ms / rounds / 1000, "s"],
    ["server CPU a round", cpuMs / rounds, "ms"],
    ["sent a round", sentBytes / rounds / 1e6, "MB"],
  ];
}

/** One room that is as full as a room can be. */
export const crowdSection: Section = async ({ seed, profile }, print) => {
  const server = await serveOurs("crowd", { profile });
  const accepted = async (): Promise<number> => (await server.meter("read")).accepted;
  let seated: Span = [0, 0];
  let light: WebSocket[] = [];
  let table: Table | undefined;
  const seat: Ours["seat"] = async (url, sheets) => {
    const seating = await server.seat(url, sheets, 0);
    const { code } = seating.room;
    seated = [0, await accepted()];
    light = await inParallel(LIMITS.spectators - 1, () => lightSpectator(url, code));
    // The last to come is a whole client, whose screen is checked.
    seating.screens.push(screenOf(await connect(url, { code, watch: true })));
    return seating;
  };
  try {
    table = await Table.set({ url: server.url, seat }, { players: LIMITS.players, spectators: 0, seed }, 0);
    const crowd: Crowd = { table, seated, everyone: [0, await accepted()] };
    await sleep(WATCHING_MS);
    await play(server, crowd, ROUNDS.warmUp, 0);
    const title = `One room of ${LIMITS.players} players, a GM and ${LIMITS.spectators} spectators`;
    print(`${title}, all choosing at once`, await play(server, crowd, ROUNDS.flatOut, 0));
    print(`${title}, moves ${GAP_MS} ms apart`, await play(server, crowd, ROUNDS.paced, GAP_MS));
    const { cpuMs, ms } = await costOf(server.meter, () => sleep(IDLE_MS));
    print(`${title}, with nobody moving`, [["server CPU a second", (1000 * cpuMs) / ms, "ms"]]);
  } finally {
    table?.close();
    for (const socket of light) socket.terminate();
    await server.stop();
  }
};
