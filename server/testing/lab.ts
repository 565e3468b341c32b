import { syncBuiltinESMExports } from "node:module";
import timers from "node:timers";
import timerPromises from "node:timers/promises";
import { pino } from "pino";
import { vi } from "vitest";
import * as keys from "../../lib/client/keys.ts";
import { connect, type Client, type Entrance } from "../../lib/client/index.ts";
import { CODE_ALPHABET, CODE_LENGTH } from "../../lib/room/codes.ts";
import { pick, seededRandom } from "../../lib/rules/dice.ts";
import * as secrets from "../secrets.ts";
import { assembleServer } from "../server.ts";
import { Bus } from "./bus.ts";
import { testDisk } from "./disk.ts";
import { Wire } from "./wire.ts";

const LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const PATIENCE_MS = 120_000;

/** Each kind of secret has its own stream, so that one more id leaves the dice as they were. */
function seedEverything(seed: string) {
  const stream = (kind: string, length: number, alphabet = LETTERS) => {
    const random = seededRandom(`${seed} ${kind}`);
    return () => Array.from({ length }, () => pick([...alphabet], random)).join("");
  };
  const draws = { newId: stream("ids", 4), newSeed: stream("seeds", 22) };
  const { worldAt } = secrets;
  vi.spyOn(secrets, "worldAt").mockImplementation((...moment) => ({ ...worldAt(...moment), ...draws }));
  vi.spyOn(secrets, "newCode").mockImplementation(stream("codes", CODE_LENGTH, CODE_ALPHABET));
  vi.spyOn(secrets, "newWatchId").mockImplementation(stream("watch ids", secrets.WATCH_ID_LENGTH));
  vi.spyOn(keys, "newKey").mockImplementation(stream("keys", 22));
  vi.spyOn(keys, "newClientId").mockImplementation(stream("clients", 10));
  const jitter = seededRandom(`${seed} jitter`);
  vi.spyOn(Math, "random").mockImplementation(() => jitter(1000) / 1000);
  return draws;
}

/** Vitest fakes the globals alone, and the server and its libraries also import timers. */
function stopTime() {
  vi.useFakeTimers({ now: Date.UTC(2030, 0, 1) });
  vi.spyOn(timers, "setTimeout").mockImplementation(setTimeout);
  vi.spyOn(timers, "clearTimeout").mockImplementation(clearTimeout);
  vi.spyOn(timerPromises, "setImmediate").mockImplementation(() => new Promise((done) => setImmediate(done)));
  vi.spyOn(timerPromises, "setTimeout").mockImplementation(
    (delay, value) => new Promise((done) => setTimeout(done, delay, value)),
  );
  syncBuiltinESMExports();
}

/** The real server, store and clients in one process, where time, chance and the network are the test's. */
class Lab {
  readonly wire = new Wire();
  /** The server's log, across restarts. */
  readonly logged: string[] = [];
  readonly disk;
  /** The room's sources of ids and dice seeds, which a test may replace. */
  readonly draws;
  readonly #clients: Client[] = [];
  readonly bus = new Bus();
  readonly #kills = [];
  readonly #nodes: number;

  constructor(disk, seed: string, nodes: number) {
    this.#nodes = nodes;
    this.disk = disk;
    this.draws = seedEverything(seed);
    for (let node = 0; node < nodes; node += 1) this.start(node);
  }

  /** Unless it is up. */
  start(node = 0) {
    if (this.wire.servers[node]) return;
    let isDead = false;
    const guarded = Object.entries(this.disk.store).map(([name, method]) => [
      name,
      async (...parameters) => {
        if (name === "close") return;
        if (isDead) throw new Error("The process is dead.");
        return method(...parameters);
      },
    ]);
    const log = pino({ base: null }, { write: (line) => isDead || this.logged.push(line) });
    const { adapter, leave } = this.bus.join();
    const extras = { notices: this.#nodes > 1 ? adapter : undefined };
    const server = assembleServer({ port: 0, rateLimits: true }, Object.fromEntries(guarded), log, extras);
    this.wire.servers[node] = server.http;
    this.#kills[node] = () => {
      isDead = true;
      leave();
      void server.close().catch(() => undefined);
    };
  }

  /** As `kill -9` would, or with `silent` a power cut. A write under way may still land. */
  crash({ node = 0, silent = false } = {}) {
    const http = this.wire.servers[node];
    if (!http) return;
    this.wire.servers[node] = null;
    this.wire.cut({ http, silent });
    this.#kills[node]();
  }

  /** The server's address, as this device dials it. */
  url(device = "anyone") {
    return `http://${device.toLowerCase()}`;
  }

  async enter(device: string, entrance: Entrance): Promise<Client> {
    const client = await this.finish(connect(this.url(device), entrance));
    this.#clients.push(client);
    return client;
  }

  /** Every frame that the server has sent to a device. */
  sentTo(device: string) {
    return this.wire.frames
      .filter((one) => one.direction === "down" && one.device === device.toLowerCase())
      .map(({ frame }) => frame);
  }

  async pass(milliseconds: number) {
    await vi.advanceTimersByTimeAsync(milliseconds);
  }

  /** Lets time pass until the work is done. Nothing that waits for the server ends without this. */
  async finish<T>(work: Promise<T>): Promise<T> {
    let isDone = false;
    const done = () => (isDone = true);
    work.then(done, done);
    for (const deadline = Date.now() + PATIENCE_MS; !isDone;) {
      if (Date.now() > deadline) throw new Error("It never finished.");
      await vi.advanceTimersToNextTimerAsync();
      await this.pass(0);
    }
    return work;
  }

  async end() {
    for (const client of this.#clients) client.close();
    for (let node = 0; node < this.#nodes; node += 1) this.crash({ node });
    await this.pass(10);
  }
}

export type { Lab };

/** Returns what runs an experiment. The same seed and the same doings give the same run, frame for frame. */
export async function openLab() {
  const disk = await testDisk();
  return async function inLab<T>(seed: string | number, experiment: (lab: Lab) => Promise<T>, nodes = 1): Promise<T> {
    disk.forget();
    await disk.prisma.room.deleteMany();
    stopTime();
    const lab = new Lab(disk, String(seed), nodes);
    try {
      return await experiment(lab);
    } finally {
      await lab.end();
      vi.useRealTimers();
      vi.restoreAllMocks();
      syncBuiltinESMExports();
      vi.clearAllMocks();
    }
  };
}
