import { setImmediate as nextTurn } from "node:timers/promises";
import type { Logger } from "pino";
import { messageOf } from "../errors.ts";
import type { Store } from "../store/store.ts";
import type { Batch, LiveRoom } from "./live-room.ts";

/** Keeps one statement within Prisma's limit of 999 parameters for SQLite. */
const ROOMS_PER_COMMIT = 110;

/** Writes what all rooms accepted in one turn of the event loop as one commit, and so with one sync. */
export class Committer {
  readonly #waiting = new Set<LiveRoom>();
  readonly #store: Store;
  readonly #log: Logger;
  #running: Promise<void> | null = null;

  constructor(store: Store, log: Logger) {
    this.#store = store;
    this.#log = log;
  }

  schedule(room: LiveRoom): void {
    this.#waiting.add(room);
    this.#running ??= this.#run();
  }

  async drain(): Promise<void> {
    await this.#running;
  }

  async #run(): Promise<void> {
    while (this.#waiting.size > 0) {
      await nextTurn();
      const rooms = [...this.#waiting].slice(0, ROOMS_PER_COMMIT);
      for (const room of rooms) this.#waiting.delete(room);
      const batches = rooms.map((room) => room.takeBatch());
      const isStored = await this.#write(batches.filter(({ isBehind }) => !isBehind));
      for (const batch of batches) {
        if (!batch.isBehind && (isStored || !batch.row)) batch.room.confirm(batch);
        else await this.#retryAlone(batch);
      }
    }
    this.#running = null;
  }

  async #write(batches: readonly Batch[]): Promise<boolean> {
    const rows = batches.flatMap(({ row }) => row ?? []);
    try {
      if (rows.length > 0) await this.#store.append(rows);
      return true;
    } catch (error) {
      this.#log.error({ cause: messageOf(error), rooms: rows.length }, "a write failed");
      return false;
    }
  }

  async #retryAlone(failed: Batch): Promise<void> {
    const { room } = failed;
    let batch: Batch;
    try {
      batch = await room.reloadAndRerun(failed);
    } catch (error) {
      this.#log.error({ cause: messageOf(error), room: room.identity.code }, "a room could not be reloaded");
      return room.abandon(failed);
    }
    if (await this.#write([batch])) room.confirm(batch);
    else room.abandon(batch);
  }
}
