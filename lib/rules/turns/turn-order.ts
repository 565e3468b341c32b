import type { Roll } from "../roll.ts";
import type { Id } from "../ruleset.ts";
import type { TurnEvent } from "./types.ts";

export interface Placed {
  id: Id;
  /** In the turn order, from 1. Null outside a fight. Removals leave gaps. */
  place: number | null;
}

/** Anyone without a place comes last. */
export function inTurnOrder<P extends Placed>(pieces: Iterable<P>): P[] {
  const placeOf = ({ place }: P): number => place ?? Number.MAX_SAFE_INTEGER;
  return [...pieces].sort((first, second) => placeOf(first) - placeOf(second));
}

/** Gives out places from `first` on: highest score first, and ties in the order given, which is the roster's. */
export function givePlaces<P extends Placed>(pieces: readonly P[], scoreOf: (piece: P) => number, first = 1): void {
  const ranked = pieces.toSorted((one, other) => scoreOf(other) - scoreOf(one));
  for (const [index, piece] of ranked.entries()) piece.place = first + index;
}

export function announcePlaces(
  newcomers: readonly Placed[],
  rolls: ReadonlyMap<Id, Roll>,
): Extract<TurnEvent, { type: "turn-order" }>[] {
  return inTurnOrder(newcomers).flatMap(({ id: who, place }) =>
    place === null ? [] : { type: "turn-order", who, place, roll: rolls.get(who) },
  );
}
