import type { Id } from "../rules/ruleset.ts";
import type { Work } from "../rules/work.ts";
import type { World } from "./draft.ts";

/** Breaks off a change whose work is taking long. Whatever catches a change's errors must let it pass. */
export class Interruption extends Error {
  readonly rest: Work<unknown>;

  constructor(rest: Work<unknown>) {
    super("A change was broken off, and nobody went on with it.");
    this.rest = rest;
  }
}

/** Remembers all that it has told a change, so that the change goes the same way again and finds its work done. */
class PatientWorld implements World {
  readonly now: number;
  readonly emptySince: number | null;
  readonly #world: World;
  readonly #isTired: () => boolean;
  readonly #told: { value?: unknown; fault?: Error }[] = [];
  #place = 0;

  constructor(world: World, isTired: () => boolean) {
    this.now = world.now;
    this.emptySince = world.emptySince;
    this.#world = world;
    this.#isTired = isTired;
  }

  hashKey(key: string): string {
    return this.#world.hashKey(key);
  }

  newSeed(): string {
    return this.#once(() => this.#world.newSeed());
  }

  newId(): Id {
    return this.#once(() => this.#world.newId());
  }

  toil<Result>(work: Work<Result>): Result {
    return this.#once(() => {
      while (!this.#isTired()) {
        const step = work.next();
        if (step.done) return step.value;
      }
      throw new Interruption(work);
    });
  }

  *goOn({ rest }: Interruption): Work<void> {
    try {
      yield;
      this.#told.push({ value: yield* rest });
    } catch (error) {
      this.#told.push({ fault: error as Error });
    }
    this.#place = 0;
    yield;
  }

  #once<Value>(make: () => Value): Value {
    const { value, fault } = (this.#told[this.#place] ??= { value: make() });
    this.#place += 1;
    if (fault) throw fault;
    return value as Value;
  }
}

/**
 * Applies a pure change, and yields only if `isTired` says so in the middle of some long work. The change is then broken
 * off, the work is finished a little at a time, and the change is applied again.
 */
export function* patiently<Result>(
  world: World,
  isTired: () => boolean,
  apply: (world: World) => Result,
): Work<Result> {
  const patient = new PatientWorld(world, isTired);
  for (;;) {
    try {
      return apply(patient);
    } catch (error) {
      if (!(error instanceof Interruption)) throw error;
      yield* patient.goOn(error);
    }
  }
}
