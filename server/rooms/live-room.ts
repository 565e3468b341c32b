import type { Logger } from "pino";
import type { Entry } from "../../lib/room/entries.ts";
import type { Room } from "../../lib/room/state.ts";
import { Refusal } from "../../lib/rules/refusal.ts";
import { commitRow, damaged, emptyRow, type CommitRow, type Version } from "../store/records.ts";
import type { RoomIdentity, Store, StoredRoom } from "../store/store.ts";
import { Audience, type Presence } from "./audience.ts";
import { Timekeeper } from "./timekeeper.ts";
import type { Viewer } from "./viewer.ts";
import { Workbench, type Done, type Job } from "./workbench.ts";

/** Resends pile up behind a disk that hangs. Those turned away come again. */
const MOST_JOBS = 10_000;
const GONE = new Refusal("unavailable", "This room is no longer as it was in the database. Connect again.");

export interface Batch extends Done {
  room: LiveRoom;
  /** Null when the jobs changed nothing. */
  row: CommitRow | null;
}

export interface RoomServices {
  store: Store;
  log: Logger;
  schedule(room: LiveRoom): void;
  /** It has stored something, or someone has come or gone. */
  changed(room: LiveRoom): void;
  /** Takes it out of memory, and tells those in it why. */
  discard(room: LiveRoom, why: Refusal): void;
}

/** A room in memory. Jobs run ahead of the disk on a working state, while everyone is shown the stored one. */
export class LiveRoom {
  readonly identity: RoomIdentity;
  readonly audience: Audience;
  readonly #services: RoomServices;
  readonly #time: Timekeeper;
  readonly #bench: Workbench;
  #stored: Version;
  #readers: ((hasRead: boolean) => void)[] = [];
  #isBehind = false;
  #isWindingDown = false;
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
    // After a crash, the last write is the last time at which anyone is known to have been there.
    this.#time = new Timekeeper(changedAt, () => void this.#nextCommit());
    this.#time.wind(state);
    this.#bench = new Workbench(state, {
      code,
      time: this.#time,
      log: services.log,
      doneLate: () => services.schedule(this),
    });
  }

  get state(): Room {
    return this.#stored.state;
  }

  get sequence(): number {
    return this.#stored.sequence;
  }

  get isIdle(): boolean {
    return this.audience.isEmpty && this.#bench.jobCount === 0 && this.#bench.state === this.#stored.state;
  }

  /** While it has jobs that the committer does not yet know of. */
  get longWork(): Promise<void> | undefined {
    return this.#bench.underWay;
  }

  /** Whether the disk may hold more, so that it must `catchUp` before it writes. */
  get isBehind(): boolean {
    return this.#isBehind;
  }

  admit(viewer: Viewer): void {
    if (this.#closedBy) return viewer.link.close(this.#closedBy);
    this.#show(() => this.audience.admit(viewer));
    this.#services.changed(this);
  }

  dismiss(viewer: Viewer): void {
    this.#show(() => this.audience.dismiss(viewer));
    this.#services.changed(this);
  }

  hearOfOthers(elsewhere: Presence): void {
    this.#show(() => this.audience.hearOfOthers(elsewhere));
  }

  submit(job: Job): void {
    if (this.#isWindingDown || this.#bench.jobCount >= MOST_JOBS) return job.failed();
    this.#bench.add(job);
    this.#services.schedule(this);
  }

  /** Resolves once every overdue clock has run, or has failed to be stored. */
  runOverdue(): Promise<void> {
    const isDue = !this.#time.isFailing && this.#time.dueAt(this.state) <= Date.now();
    return isDue ? this.#nextCommit() : Promise.resolve();
  }

  /** Says whether it could take in what another node or the command line had stored by now. */
  readAhead(): Promise<boolean> {
    this.#isBehind = true;
    this.#services.schedule(this);
    return new Promise((done) => this.#readers.push(done));
  }

  // The committer calls the next six, one at a time.

  takeBatch(): Batch {
    const { state, entries, jobs } = this.#bench.take();
    const { code } = this.identity;
    // Only a write can show that writes work again, and that the one which failed did not land after all.
    const probe = this.#time.isFailing && !this.#closedBy ? emptyRow(code, this.#stored) : null;
    return { room: this, state, entries, jobs, row: commitRow(code, this.#stored, state, entries) ?? probe };
  }

  confirm({ state, entries, jobs, row }: Batch): void {
    this.#stored = { state, sequence: row?.sequence ?? this.sequence };
    if (row) this.#time.recover();
    for (const job of jobs) job.stored();
    this.#show(() => this.audience.publish(state, entries, this.#time.isFailing));
    if (row) this.#services.changed(this);
  }

  /** For a batch that lost to another writer, or that failed and may yet have reached the disk. */
  putBack({ jobs }: Batch): void {
    this.#bench.putBack(jobs);
    this.#isBehind = true;
  }

  /** Shows everyone what the disk holds, and runs the waiting jobs again on that. */
  async catchUp(): Promise<void> {
    this.#isBehind = false;
    // Whoever asks from now on may mean a commit that this reading is too early for.
    const readers = this.#readers.splice(0);
    let hasRead = false;
    try {
      await this.#readLater();
      hasRead = true;
    } finally {
      for (const done of readers) done(hasRead);
    }
    for (const job of this.#bench.clear(this.state)) {
      if (this.#closedBy) job.failed();
      else this.#bench.add(job);
    }
  }

  abandon(): void {
    for (const job of this.#bench.clear(this.state)) job.failed();
    this.#time.rest();
    this.holdPlay();
  }

  /** Until a write succeeds. Everyone is told. */
  holdPlay(): void {
    this.#time.fail();
    this.#show(() => this.audience.publish(this.state, [], true));
  }

  /** Stops its timers with what they have left, unless players are on other nodes, and takes no more jobs. */
  windDown(): void {
    this.#time.attend(this.audience.isAttendedElsewhere);
    void this.runOverdue();
    this.#isWindingDown = true;
  }

  /** Those still connected are told why. */
  close(why: Refusal): void {
    this.#isWindingDown = true;
    this.#closedBy = why;
    this.#time.stop();
    for (const job of this.#bench.stop()) job.failed();
    this.audience.shutOut(() => why);
  }

  #nextCommit(): Promise<void> {
    return new Promise((done) => this.submit({ run: (room) => ({ room, entries: [] }), stored: done, failed: done }));
  }

  async #readLater(): Promise<void> {
    for (let hasMore = true; hasMore && !this.#closedBy;) {
      const later = await this.#services.store.readLater(this.identity.code, this.#stored).catch((error: unknown) => {
        if (error instanceof Refusal) return error;
        throw error;
      });
      if (!later || later instanceof Refusal) this.#services.discard(this, later ?? GONE);
      else if (later.sequence > this.sequence) this.#takeIn(later);
      hasMore = later !== null && "hasMore" in later && later.hasMore;
    }
  }

  #takeIn({ state, sequence, entries }: Version & { entries: readonly Entry[] }): void {
    const before = this.state;
    this.#stored = { state, sequence };
    this.#show(() => {
      this.audience.publish(state, entries);
      this.#time.deferIfAtOdds(before, state);
    });
  }

  /** A state that cannot be shown closes this room, and no other. */
  #show(tell: () => void): void {
    if (this.#closedBy) return;
    try {
      tell();
      this.#time.attend(this.audience.isAttended);
      this.#time.wind(this.state);
    } catch (error) {
      this.#services.log.error({ err: error, room: this.identity.code }, "a room could not be shown");
      this.#services.discard(this, damaged());
    }
  }
}
