import type { Logger } from "pino";
import { runClocks } from "../../lib/room/clocks.ts";
import type { Applied, World } from "../../lib/room/draft.ts";
import type { Entry } from "../../lib/room/entries.ts";
import { patiently } from "../../lib/room/patience.ts";
import type { Room } from "../../lib/room/state.ts";
import type { Work } from "../../lib/rules/work.ts";
import { paced, stamina } from "../pacing.ts";
import { worldAt } from "../secrets.ts";
import type { Timekeeper } from "./timekeeper.ts";

/** A change on its way to the disk. If it takes long, or its write fails or loses, it is run again. */
export interface Job {
  run(room: Room, world: World): Applied;
  stored(): void;
  failed(): void;
}

export interface Done {
  state: Room;
  entries: readonly Entry[];
  jobs: readonly Job[];
}

interface Surroundings {
  code: string;
  time: Timekeeper;
  log: Logger;
  /** A job has been run after `add` returned, and can be stored. */
  doneLate(): void;
}

/** Runs a room's jobs in order, ahead of the disk. A long one gives way to other rooms, and the later ones wait for it. */
export class Workbench {
  readonly #around: Surroundings;
  #state: Room;
  #entries: Entry[] = [];
  #done: Job[] = [];
  /** The first of these is under way. */
  #waiting: Job[] = [];
  #slow: { work: Work<void>; ended: Promise<void> } | undefined;

  constructor(state: Room, around: Surroundings) {
    this.#state = state;
    this.#around = around;
  }

  get state(): Room {
    return this.#state;
  }

  get jobCount(): number {
    return this.#done.length + this.#waiting.length;
  }

  /** While there are jobs still to be run. */
  get underWay(): Promise<void> | undefined {
    return this.#waiting.length > 0 ? this.#slow?.ended : undefined;
  }

  add(job: Job): void {
    if (this.#waiting.push(job) > 1) return;
    const work = this.#workThrough();
    this.#slow = undefined;
    if (!work.next().done) this.#slow = { work, ended: paced(work) };
  }

  take(): Done {
    const done = { state: this.#state, entries: this.#entries, jobs: this.#done };
    [this.#entries, this.#done] = [[], []];
    return done;
  }

  putBack(jobs: readonly Job[]): void {
    this.#done = [...jobs, ...this.#done];
  }

  /** Hands over the jobs that have not been run to their end. */
  stop(): Job[] {
    this.#slow?.work.return();
    return this.#waiting.splice(0);
  }

  /** Goes back to that state, and hands over every job. */
  clear(state: Room): Job[] {
    this.#state = state;
    return [...this.take().jobs, ...this.stop()];
  }

  *#workThrough(): Work<void> {
    const { code, time, log } = this.#around;
    const isTired = stamina();
    for (let job = this.#waiting[0]; job; job = this.#waiting[0]) {
      const world = worldAt(Date.now(), time.unattendedSince);
      try {
        if (time.dueAt(this.#state) <= world.now)
          this.#accept(yield* patiently(world, isTired, (patient) => runClocks(this.#state, patient)));
      } catch (error) {
        // A clock that throws must not keep the GM from mending what it trips over.
        log.error({ err: error, room: code }, "a clock could not be run");
        time.rest();
      }
      try {
        this.#accept(yield* patiently(world, isTired, (patient) => job.run(this.#state, patient)));
        this.#done.push(job);
      } catch (error) {
        log.error({ err: error, room: code }, "a change could not be applied");
        job.failed();
      }
      if (this.#slow) this.#around.doneLate();
      this.#waiting.shift();
      if (this.#waiting.length > 0 && isTired()) yield;
    }
  }

  #accept({ room, entries }: Applied): void {
    this.#state = room;
    this.#entries.push(...entries);
  }
}
