import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import type { Logger } from "pino";
import { messageOf } from "../errors.ts";
import type { Store } from "../store/store.ts";
import { Alarm } from "./alarm.ts";
import type { LiveRoom } from "./live-room.ts";

/** Bounds one statement, and the updates that follow it in one turn of the loop. */
const ROOMS_PER_COMMIT = 110;
/**
 * A commit costs as much as some ten rows. So each room in one, beyond the first few, puts off the next by a millisecond,
 * up to a limit. Below a thousand rows a second the gaps die away by themselves.
 */
const FEW_ROOMS = 2;
const LONGEST_GAP_MS = 16;
/** A commit that takes longer holds up play, whether or not it fails in the end. */
const STUCK_MS = 1500;
/** Rooms try again more often than this, so storage that has not failed for so long is in order. */
const FAILING_MS = 3000;

/** Writes what all rooms accepted in one turn of the event loop as one commit, and so with one sync. */
export class Committer {
  readonly #waiting = new Set<LiveRoom>();
  readonly #writing = new Set<LiveRoom>();
  readonly #store: Store;
  readonly #log: Logger;
  readonly #watch = new Alarm(() => this.#lookForStuck());
  #running: Promise<void> | null = null;
  #lastSize = 0;
  #beganAt = 0;
  #fault: { cause: string; at: number } | null = null;

  constructor(store: Store, log: Logger) {
    this.#store = store;
    this.#log = log;
  }

  get isFailing(): boolean {
    return this.#fault !== null && Date.now() - this.#fault.at < FAILING_MS;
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
      const gap = Math.min(this.#lastSize - FEW_ROOMS, LONGEST_GAP_MS) - Math.abs(Date.now() - this.#beganAt);
      await (gap > 0 ? sleep(gap) : nextTurn());
      for (const room of this.#waiting) {
        this.#waiting.delete(room);
        if (this.#writing.add(room).size === ROOMS_PER_COMMIT) break;
      }
      this.#lastSize = this.#writing.size;
      this.#beganAt = Date.now();
      this.#watch.setIfOff(this.#beganAt + STUCK_MS);
      await this.#commit([...this.#writing]);
      this.#writing.clear();
    }
    this.#running = null;
  }

  async #commit(rooms: readonly LiveRoom[]): Promise<void> {
    const behind = rooms.filter(({ isBehind }) => isBehind);
    if (behind.length > 0) await Promise.all(behind.map((room) => this.#orAbandon(room, room.catchUp())));
    try {
      await this.#write(rooms.filter((room) => this.#writing.has(room)));
    } catch {
      // The fault may be one room's, such as having been deleted.
      for (const room of rooms.filter((one) => this.#writing.has(one))) {
        await this.#orAbandon(
          room,
          room.catchUp().then(() => this.#write([room])),
        );
      }
    }
  }

  async #write(rooms: readonly LiveRoom[]): Promise<void> {
    const batches = rooms.map((room) => room.takeBatch());
    const rows = batches.flatMap(({ row }) => row ?? []);
    let lost: string[] = [];
    try {
      if (rows.length > 0) lost = await this.#store.append(rows);
    } catch (error) {
      for (const batch of batches) batch.room.putBack(batch);
      throw error;
    }
    if (this.#fault && rows.length > 0) {
      this.#log.info("writes work again");
      this.#fault = null;
    }
    for (const batch of batches) {
      const { room } = batch;
      this.#writing.delete(room);
      if (!lost.includes(room.identity.code)) room.confirm(batch);
      else {
        room.putBack(batch);
        this.schedule(room);
      }
    }
  }

  async #orAbandon(room: LiveRoom, work: Promise<void>): Promise<void> {
    try {
      await work;
    } catch (error) {
      this.#fail(messageOf(error));
      this.#writing.delete(room);
      room.abandon();
    }
  }

  #lookForStuck(): void {
    if (this.#writing.size === 0) return;
    const isStuck = Date.now() - this.#beganAt >= STUCK_MS;
    this.#watch.set(isStuck ? Date.now() + STUCK_MS / 3 : this.#beganAt + STUCK_MS);
    if (!isStuck) return;
    this.#fail(this.#fault?.cause ?? "A write has not come back.");
    for (const room of [...this.#writing, ...this.#waiting]) room.holdPlay();
  }

  /** Every room that is held tries again each second, so a cause is logged only when it is new. */
  #fail(cause: string): void {
    if (cause !== this.#fault?.cause) this.#log.error({ cause }, "writes are failing");
    this.#fault = { cause, at: Date.now() };
  }
}
