import type { Logger } from "pino";
import { nextDeadline, runClocks } from "../../lib/room/clocks.ts";
import type { Applied, World } from "../../lib/room/draft.ts";
import type { Entry } from "../../lib/room/entries.ts";
import type { Room } from "../../lib/room/state.ts";
import type { Refusal } from "../../lib/rules/refusal.ts";
import { worldAt } from "../secrets.ts";
import { commitRow, type CommitRow, type Version } from "../store/records.ts";
import type { RoomIdentity, Store, StoredRoom } from "../store/store.ts";
import { Audience, SNAPSHOT_ENTRIES } from "./audience.ts";
import type { Viewer } from "./viewer.ts";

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
  /** Whether another writer is known to have moved the room on, so that it must be reloaded first. */
  isBehind: boolean;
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
  #emptySince: number | null;
  #failingSince: number | null = null;
  #clockRestsUntil = 0;
  #isBehind = false;
  #closedBy: Refusal | null = null;

  constructor(
    { code, watchId, state, sequence, changedAt }: StoredRoom,
    recent: readonly Entry[],
    services: RoomServices,
  ) {
    this.identity = { code, watchId };
    this.audience = new Audience(this.identity, state, recent);
    this.#services = services;
    this.#stored = { state, sequence };
    this.#working = state;
    // After a crash, the last write is the last time at which anyone is known to have been there.
    this.#emptySince = changedAt;
    this.#windClock(0);
  }

  get state(): Room {
    return this.#stored.state;
  }

  get isIdle(): boolean {
    return this.audience.isEmpty && this.#jobs.length === 0 && this.#working === this.#stored.state;
  }

  admit(viewer: Viewer): void {
    if (this.#closedBy) return viewer.link.close(this.#closedBy);
    this.audience.admit(viewer);
    this.#windClock(0);
  }

  dismiss(viewer: Viewer): void {
    this.audience.dismiss(viewer);
    this.#windClock(0);
  }

  submit(job: Job): void {
    if (this.#closedBy) return job.failed();
    this.#run(job);
    this.#services.schedule(this);
  }

  /** Resolves once every overdue clock has run, or has failed to be stored. */
  catchUp(): Promise<void> {
    return this.#nextDeadline > Date.now() ? Promise.resolve() : this.#nextCommit();
  }

  /** Takes in whatever another writer has stored, such as a new GM link from the command line. */
  async refresh(): Promise<void> {
    if ((await this.#services.store.lastSequence(this.identity.code)) <= this.#stored.sequence) return;
    this.#isBehind = true;
    await this.#nextCommit();
  }

  takeBatch(): Batch {
    const [state, entries, jobs, isBehind] = [this.#working, this.#entries, this.#jobs, this.#isBehind];
    this.#entries = [];
    this.#jobs = [];
    this.#isBehind = false;
    const row = commitRow(this.identity.code, this.#stored, state, entries);
    return { room: this, state, entries, jobs, row, isBehind };
  }

  confirm({ state, entries, jobs, row }: Batch): void {
    this.#stored = { state, sequence: row?.sequence ?? this.#stored.sequence };
    this.#failingSince = null;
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
    this.#failingSince ??= Date.now();
    this.#deadline = Infinity;
    this.#windClock(CLOCK_RETRY_MS);
  }

  /** It takes no more jobs. Those still connected are told why. */
  close(why: Refusal): void {
    this.#closedBy = why;
    clearTimeout(this.#clock);
    this.audience.shutOut(() => why);
  }

  /** While writes fail, nobody's choice can count, so timers stand still as they do in an empty room. */
  get #unattendedSince(): number | null {
    const since = Math.min(this.#emptySince ?? Infinity, this.#failingSince ?? Infinity);
    return since === Infinity ? null : since;
  }

  get #nextDeadline(): number {
    return nextDeadline(this.state, { emptySince: this.#unattendedSince });
  }

  #nextCommit(): Promise<void> {
    return new Promise((done) => this.submit({ run: (room) => ({ room, entries: [] }), stored: done, failed: done }));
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
    const world = worldAt(Date.now(), this.#unattendedSince);
    this.#runClocks(world);
    try {
      this.#accept(job.run(this.#working, world));
      this.#jobs.push(job);
    } catch (error) {
      this.#services.log.error({ err: error, room: this.identity.code }, "a change could not be applied");
      job.failed();
    }
  }

  /** A clock that throws must not keep the GM from mending what it trips over. */
  #runClocks(world: World): void {
    try {
      if (nextDeadline(this.#working, world) <= world.now) this.#accept(runClocks(this.#working, world));
    } catch (error) {
      this.#services.log.error({ err: error, room: this.identity.code }, "a clock could not be run");
      this.#clockRestsUntil = world.now + CLOCK_RETRY_MS;
    }
  }

  #accept({ room, entries }: Applied): void {
    this.#working = room;
    this.#entries.push(...entries);
  }

  #windClock(leastDelay: number): void {
    this.#emptySince = this.audience.hasPlayersOrGm ? null : (this.#emptySince ?? Date.now());
    const deadline = this.#nextDeadline;
    if (deadline === this.#deadline || this.#closedBy) return;
    this.#deadline = deadline;
    clearTimeout(this.#clock);
    if (deadline === Infinity) return;
    const ring = async (): Promise<void> => {
      this.#deadline = Infinity;
      await this.catchUp();
      // A timer can ring a moment before the wall clock agrees.
      this.#windClock(this.#nextDeadline === deadline ? CLOCK_RETRY_MS / 10 : 0);
    };
    const delay = Math.max(leastDelay, Math.max(deadline, this.#clockRestsUntil) - Date.now());
    this.#clock = setTimeout(() => void ring(), delay).unref();
  }
}
