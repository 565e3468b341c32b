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
import { pastRows, type LogRow } from "../store/records.ts";
import type { Store } from "../store/store.ts";
import { Archive } from "./archive.ts";
import { Committer } from "./committer.ts";
import { storageDown } from "./jobs.ts";
import { LiveRoom, loadRoom, type RoomServices } from "./live-room.ts";

const IDLE_MS = 60_000;
const LOG_PAGE = 30;
const AWAY = new Refusal("unavailable", "The server has put this room away. Connect again.");

interface Open {
  room: LiveRoom;
  idle: NodeJS.Timeout;
}

/** The rooms in memory. One is loaded when someone asks for it, and dropped when nobody has for a while. */
export class Rooms {
  readonly #open = new Map<string, Open>();
  readonly #loading = new Map<string, Promise<Open | null>>();
  /** It lasts as long as the room is in memory. */
  readonly archiveOf = derived((room: LiveRoom) => new Archive(room.identity.code, (question) => this.#ask(question)));
  readonly #committer: Committer;
  readonly #services: RoomServices;

  constructor(store: Store, log: Logger) {
    this.#committer = new Committer(store, log);
    this.#services = { store, log, schedule: (room) => this.#committer.schedule(room) };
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

  async open(code: string): Promise<LiveRoom | null> {
    const open = this.#open.get(code) ?? (await this.#load(code));
    open?.idle.refresh();
    await open?.room.catchUp();
    return open?.room ?? null;
  }

  async openByWatchId(watchId: string): Promise<LiveRoom | null> {
    const code = await this.#ask((store) => store.findCode({ watchId }));
    return code === null ? null : this.open(code);
  }

  readLog(room: LiveRoom, before: number): Promise<Entry[]> {
    const end = Math.min(before, room.state.logLength + 1);
    return this.#ask((store) => store.readLog(room.identity.code, end, LOG_PAGE));
  }

  refresh(room: LiveRoom): Promise<void> {
    return this.#ask(() => room.refresh());
  }

  /** Everyone hears of it only once it is done. */
  async delete({ identity: { code } }: LiveRoom): Promise<void> {
    await this.#ask((store) => store.delete(code));
    this.#drop(code, new Refusal("not-found", "The GM has deleted this room."));
  }

  async close(): Promise<void> {
    await this.#committer.drain();
    for (const code of this.#open.keys()) this.#drop(code, AWAY);
  }

  async #found(state: Room, creatorKeyHash: string, past: readonly LogRow[]): Promise<string> {
    for (;;) {
      const identity = { code: newCode(), watchId: newWatchId() };
      if (await this.#ask((store) => store.create(identity, creatorKeyHash, state, past))) return identity.code;
      const earlier = await this.#ask((store) => store.findCode({ creatorKeyHash }));
      if (earlier) return earlier;
    }
  }

  #drop(code: string, why: Refusal): void {
    const open = this.#open.get(code);
    this.#open.delete(code);
    clearTimeout(open?.idle);
    open?.room.close(why);
  }

  async #ask<T>(question: (store: Store) => Promise<T>): Promise<T> {
    try {
      return await question(this.#services.store);
    } catch (error) {
      this.#services.log.error({ cause: messageOf(error) }, "a query failed");
      throw error instanceof Refusal ? error : storageDown();
    }
  }

  #load(code: string): Promise<Open | null> {
    const loading =
      this.#loading.get(code) ??
      this.#ask((store) => loadRoom(store, code))
        .then((loaded) => loaded && this.#keep(new LiveRoom(...loaded, this.#services)))
        .finally(() => this.#loading.delete(code));
    this.#loading.set(code, loading);
    return loading;
  }

  #keep(room: LiveRoom): Open {
    const idle = setTimeout(() => {
      if (room.isIdle) this.#drop(room.identity.code, AWAY);
      else idle.refresh();
    }, IDLE_MS).unref();
    const open = { room, idle };
    this.#open.set(room.identity.code, open);
    return open;
  }
}
