import type { Logger } from "pino";
import { nextDeadline, runClocks } from "../../lib/room/clocks.ts";
import type { Applied, World } from "../../lib/room/draft.ts";
import type { Entry, Room } from "../../lib/room/state.ts";
import { worldAt } from "../secrets.ts";
import { commitRow, type CommitRow, type Version } from "../store/records.ts";
import type { RoomIdentity, Store, StoredRoom } from "../store/store.ts";
import { Audience, SNAPSHOT_ENTRIES } from "./audience.ts";

const CLOCK_RETRY_MS = 1000;

/** A change on its way to the disk. After a failed write it is run again, on the reloaded state. */
export interface Job {
  run(room: Room, world: World): Applied;
  stored(): void;
  failed(): void;
}

export interface Batch {
  room: LiveRoom;
  state: Room;
  entries: readonly Entry[];
  jobs: readonly Job[];
  /** Null when the jobs changed nothing. */
  row: CommitRow | null;
}

export interface RoomServices {
  store: Store;
  log: Logger;
  schedule(room: LiveRoom): void;
}

export async function loadRoom(store: Store, code: string): Promise<[StoredRoom, Entry[]] | null> {
  const stored = await store.load(code);
  return stored && [stored, await store.readLog(code, stored.state.logLength + 1, SNAPSHOT_ENTRIES)];
}

/** A room in memory. Jobs run ahead of the disk on a working state, while everyone is shown the stored one. */
export class LiveRoom {
  readonly identity: RoomIdentity;
  readonly audience: Audience;
  readonly #services: RoomServices;
  #stored: Version;
  #working: Room;
  #entries: Entry[] = [];
  #jobs: Job[] = [];
  #deadline = Infinity;
  #clock: NodeJS.Timeout | undefined;

  constructor({ code, watchId, state, sequence }: StoredRoom, recent: readonly Entry[], services: RoomServices) {
    this.identity = { code, watchId };
    this.audience = new Audience(this.identity, state, recent);
    this.#services = services;
    this.#stored = { state, sequence };
    this.#working = state;
    this.#windClock(0);
  }

  get state(): Room {
    return this.#stored.state;
  }

  get isIdle(): boolean {
    return this.audience.isEmpty && this.#jobs.length === 0 && this.#working === this.#stored.state;
  }

  submit(job: Job): void {
    this.#run(job);
    this.#services.schedule(this);
  }

  /** Resolves once every overdue clock has run, or has failed to be stored. */
  catchUp(): Promise<void> {
    if (nextDeadline(this.state) > Date.now()) return Promise.resolve();
    return new Promise((done) => this.submit({ run: (room) => ({ room, entries: [] }), stored: done, failed: done }));
  }

  takeBatch(): Batch {
    const [state, entries, jobs] = [this.#working, this.#entries, this.#jobs];
    this.#entries = [];
    this.#jobs = [];
    return { room: this, state, entries, jobs, row: commitRow(this.identity.code, this.#stored, state, entries) };
  }

  confirm({ state, entries, jobs, row }: Batch): void {
    this.#stored = { state, sequence: row?.sequence ?? this.#stored.sequence };
    for (const job of jobs) job.stored();
    this.audience.publish(state, entries);
    this.#windClock(0);
  }

  /** After a failed write, which may yet have reached the disk or have lost to another writer. */
  async reloadAndRerun(failed: Batch): Promise<Batch> {
    const loaded = await loadRoom(this.#services.store, this.identity.code);
    if (!loaded) throw new Error("The room is no longer in the database.");
    const [{ state, sequence }, recent] = loaded;
    if (sequence !== this.#stored.sequence) {
      this.#stored = { state, sequence };
      this.audience.startOver(state, recent);
    }
    for (const job of this.#rollBack(failed)) this.#run(job);
    return this.takeBatch();
  }

  abandon(failed: Batch): void {
    for (const job of this.#rollBack(failed)) job.failed();
    this.#deadline = Infinity;
    this.#windClock(CLOCK_RETRY_MS);
  }

  close(): void {
    clearTimeout(this.#clock);
  }

  /** Jobs accepted since the failed batch was taken rest on it, and go back with it. */
  #rollBack(failed: Batch): Job[] {
    const jobs = [...failed.jobs, ...this.#jobs];
    this.#working = this.#stored.state;
    this.#entries = [];
    this.#jobs = [];
    return jobs;
  }

  #run(job: Job): void {
    const world = worldAt(Date.now());
    try {
      if (nextDeadline(this.#working) <= world.now) this.#accept(runClocks(this.#working, world));
      this.#accept(job.run(this.#working, world));
      this.#jobs.push(job);
    } catch (error) {
      this.#services.log.error({ err: error, room: this.identity.code }, "a change could not be applied");
      job.failed();
    }
  }

  #accept({ room, entries }: Applied): void {
    this.#working = room;
    this.#entries.push(...entries);
  }

  #windClock(leastDelay: number): void {
    const deadline = nextDeadline(this.state);
    if (deadline === this.#deadline) return;
    this.#deadline = deadline;
    clearTimeout(this.#clock);
    if (deadline === Infinity) return;
    const ring = async (): Promise<void> => {
      this.#deadline = Infinity;
      await this.catchUp();
      // A timer can ring a moment before the wall clock agrees.
      this.#windClock(nextDeadline(this.state) === deadline ? CLOCK_RETRY_MS / 10 : 0);
    };
    this.#clock = setTimeout(() => void ring(), Math.max(leastDelay, deadline - Date.now())).unref();
  }
}
