import type { GameEvent, Hurt, Id } from "../ruleset.ts";
import type { TurnEvent } from "./types.ts";

type Toll = Extract<TurnEvent, { type: "toll" }>;

/** In all these systems, a `damage` event says that `who` is hurt by `whom`. */
export function hurtsIn(events: readonly (GameEvent & { amount?: number })[]): Hurt[] {
  return events.flatMap((event): Hurt | Hurt[] => {
    const { type, who, whom, amount } = event;
    if (type === "damage" && who !== undefined && whom !== undefined && amount) return { by: whom, to: who, amount };
    if (type !== "toll") return [];
    const { dealt, taken } = event as Toll;
    return [
      { by: who, amount: dealt },
      { to: who, amount: taken },
    ];
  });
}

export interface Told {
  length: number;
  slice(from: number): GameEvent[];
}

/** The last turns of a round that has grown too long to keep or to show. They are played in full, and only summed up. */
export class Untold {
  readonly #tolls = new Map<Id, Toll>();
  #bytesLeft: number;
  #told = 0;
  #turns = 0;

  constructor(mostBytes: number) {
    this.#bytesLeft = mostBytes;
  }

  /** Once there is no room left, it takes the turn that was just played out of the events. */
  afterTurn(events: Told): void {
    const turn = events.slice(this.#told);
    if (this.#bytesLeft > 0) {
      this.#bytesLeft -= JSON.stringify(turn).length;
      this.#told = events.length;
      return;
    }
    events.length = this.#told;
    if (turn.length > 0) this.#turns += 1;
    for (const { by, to, amount } of hurtsIn(turn)) {
      if (by !== undefined) this.#tollOf(by).dealt += amount;
      if (to !== undefined) this.#tollOf(to).taken += amount;
    }
  }

  get events(): TurnEvent<never>[] {
    return this.#turns === 0 ? [] : [{ type: "untold", turns: this.#turns }, ...this.#tolls.values()];
  }

  #tollOf(who: Id): Toll {
    const toll = this.#tolls.get(who) ?? { type: "toll", who, dealt: 0, taken: 0 };
    this.#tolls.set(who, toll);
    return toll;
  }
}
