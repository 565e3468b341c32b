import { setTimeout as sleep } from "node:timers/promises";
import type { Logger } from "pino";
import type { Entry } from "../../lib/room/entries.ts";
import { roomFromFile } from "../../lib/room/history/import.ts";
import { newRoom } from "../../lib/room/seats.ts";
import type { Room } from "../../lib/room/state.ts";
import { derived } from "../../lib/rules/derived.ts";
import { Refusal } from "../../lib/rules/refusal.ts";
import { messageOf } from "../errors.ts";
import { paced } from "../pacing.ts";
import { newCode, newWatchId, worldAt } from "../secrets.ts";
import { damaged, pastRows, type LogRow } from "../store/records.ts";
import type { Store } from "../store/store.ts";
import { Archive } from "./archive.ts";
import { SNAPSHOT_ENTRIES, type Presence } from "./audience.ts";
import { Committer } from "./committer.ts";
import { storageDown } from "./jobs.ts";
import { LiveRoom, type RoomServices } from "./live-room.ts";

const IDLE_MS = 60_000;
const LOG_PAGE = 30;
const POLL_MS = 2000;
const POLLED_AT_ONCE = 100;
const STOPPING = new Refusal("unavailable", "The server is stopping. Connect again when it is back.");
const AWAY = new Refusal("unavailable", "The server has put this room away. Connect again.");

interface Open {
  room: LiveRoom;
  idle: NodeJS.Timeout;
}

export interface RoomWatcher {
  /** Resolves with who is in that room elsewhere. */
  opening(code: string): Promise<Presence>;
  changed(room: LiveRoom): void;
  dropped(code: string): void;
  close(): void;
}

/** The rooms in memory. One is loaded when someone asks for it, and dropped when nobody has for a while. */
export class Rooms {
  readonly #open = new Map<string, Open>();
  readonly #loading = new Map<string, Promise<Open | null>>();
  /** It lasts as long as the room is in memory. */
  readonly archiveOf = derived((room: LiveRoom) => new Archive(room.identity.code, (question) => this.#ask(question)));
  readonly #committer: Committer;
  readonly #services: RoomServices;
  #watcher: RoomWatcher | undefined;
  #isClosing = false;

  constructor(store: Store, log: Logger) {
    this.#committer = new Committer(store, log);
    this.#services = {
      store,
      log,
      schedule: (room) => this.#committer.schedule(room),
      changed: (room) => {
        if (room.isIdle) this.#open.get(room.identity.code)?.idle.refresh();
        this.#watcher?.changed(room);
      },
      discard: (room, why) => this.#drop(room, why),
    };
  }

  /** Whether some room's writes are failing. */
  get isFailing(): boolean {
    return this.#committer.isFailing;
  }

  /** The same key always gets the same room, so a request can be repeated. */
  async create(system: string, options: unknown, creatorKeyHash: string): Promise<string> {
    return this.#found(newRoom(system, options, creatorKeyHash, worldAt(Date.now())), creatorKeyHash, []);
  }

  /** From a GM's export. Nobody is there yet, so its timers wait. */
  async import(file: Uint8Array, creatorKeyHash: string): Promise<string> {
    const now = Date.now();
    const { room, entries } = await paced(roomFromFile(file, creatorKeyHash, worldAt(now, now)));
    return this.#found(room, creatorKeyHash, await paced(pastRows(entries)));
  }

  /** As it is in the database now, with its overdue clocks run. */
  async open(code: string): Promise<LiveRoom | null> {
    if (this.#isClosing) throw STOPPING;
    const held = this.held(code);
    if (held) await this.refresh(held);
    const open = this.#open.get(code) ?? (await this.#load(code));
    open?.idle.refresh();
    await open?.room.runOverdue();
    return open?.room ?? null;
  }

  /** Whether asking for it would cause no new search. */
  isAtHand(code: string): boolean {
    return this.#open.has(code) || this.#loading.has(code);
  }

  held(code: string): LiveRoom | undefined {
    return this.#open.get(code)?.room;
  }

  async openByWatchId(watchId: string): Promise<LiveRoom | null> {
    const code = await this.#ask((store) => store.findCode({ watchId }));
    return code === null ? null : this.open(code);
  }

  readLog(room: LiveRoom, before: number): Promise<Entry[]> {
    const end = Math.min(before, room.state.logLength + 1);
    return this.#ask((store) => store.readLog(room.identity.code, end, LOG_PAGE));
  }

  /** Takes in whatever another writer has stored. */
  async refresh(...rooms: LiveRoom[]): Promise<void> {
    const known = rooms.map(({ identity: { code }, sequence }) => ({ code, sequence }));
    const behind = await this.#ask((store) => store.movedOn(known));
    const reads = rooms.filter(({ identity }) => behind.includes(identity.code)).map((room) => room.readAhead());
    if ((await Promise.all(reads)).includes(false)) throw storageDown();
  }

  /** For a database that other nodes share. Whatever the watcher misses, polling finds. */
  share(watcher: RoomWatcher): void {
    this.#watcher = watcher;
    void this.#poll();
  }

  /** Everyone hears of it only once it is done. */
  async delete(room: LiveRoom): Promise<void> {
    const { code } = room.identity;
    await this.#ask((store) => store.delete([code]));
    this.#services.log.info({ room: code }, "room deleted");
    this.#drop(room, new Refusal("not-found", "The GM has deleted this room."));
  }

  /** What has been accepted is stored and answered first. */
  async close(): Promise<void> {
    this.#isClosing = true;
    this.#watcher?.close();
    for (const { room } of this.#open.values()) room.windDown();
    const longWork = (): Promise<void>[] => [...this.#open.values()].flatMap(({ room }) => room.longWork ?? []);
    do await Promise.all(longWork()).then(() => this.#committer.drain());
    while (longWork().length > 0);
    for (const { room } of this.#open.values()) this.#drop(room, STOPPING);
  }

  async #poll(): Promise<void> {
    while (!this.#isClosing) {
      const rooms = Array.from(this.#open.values(), ({ room }) => room);
      // A failure is in the log, and the next poll tries again.
      while (rooms.length > 0) await this.refresh(...rooms.splice(0, POLLED_AT_ONCE)).catch(() => undefined);
      await sleep(POLL_MS, undefined, { ref: false });
    }
  }

  async #found(state: Room, creatorKeyHash: string, past: readonly LogRow[]): Promise<string> {
    for (;;) {
      const identity = { code: newCode(), watchId: newWatchId() };
      if (await this.#ask((store) => store.create(identity, creatorKeyHash, state, past))) {
        this.#services.log.info({ room: identity.code, system: state.system }, "room created");
        return identity.code;
      }
      const earlier = await this.#ask((store) => store.findCode({ creatorKeyHash }));
      if (earlier) return earlier;
    }
  }

  #drop(room: LiveRoom, why: Refusal): void {
    const open = this.#open.get(room.identity.code);
    if (open?.room === room) {
      this.#open.delete(room.identity.code);
      clearTimeout(open.idle);
      this.#watcher?.dropped(room.identity.code);
    }
    room.close(why);
  }

  async #ask<T>(question: (store: Store) => Promise<T>, room?: string): Promise<T> {
    try {
      return await question(this.#services.store);
    } catch (error) {
      this.#services.log.error({ cause: messageOf(error), room }, "a query failed");
      throw error instanceof Refusal ? error : storageDown();
    }
  }

  #load(code: string): Promise<Open | null> {
    const loading = this.#loading.get(code) ?? this.#read(code).finally(() => this.#loading.delete(code));
    this.#loading.set(code, loading);
    return loading;
  }

  async #read(code: string): Promise<Open | null> {
    const stored = await this.#ask((store) => store.load(code), code);
    if (!stored) return null;
    const recent = await this.#ask((store) => store.readLog(code, stored.state.logLength + 1, SNAPSHOT_ENTRIES), code);
    const elsewhere = await this.#watcher?.opening(code);
    let room: LiveRoom;
    try {
      room = new LiveRoom(stored, recent, this.#services);
    } catch (error) {
      this.#services.log.error({ err: error, room: code }, "a room could not be shown");
      this.#watcher?.dropped(code);
      throw damaged();
    }
    const idle = setTimeout(() => {
      if (room.isIdle) this.#drop(room, AWAY);
      else idle.refresh();
    }, IDLE_MS).unref();
    const open = { room, idle };
    this.#open.set(code, open);
    if (!elsewhere) return open;
    room.hearOfOthers(elsewhere);
    // Other nodes had time to write while they were being asked.
    await this.refresh(room);
    return open;
  }
}
