import type { Id } from "../ruleset.ts";
import { isFighting, type Board } from "./board.ts";
import type { CommonLapse, Lapse, Move, Piece } from "./types.ts";
import { reaches, stepToward, type Reach, type ZoneOptions } from "./zones.ts";

// To aim an action is to read it against the field as it stands: it lapses, or it has a target or a zone. Resolving
// and previewing both aim first.

export interface Field<P extends Piece, Options extends ZoneOptions = ZoneOptions> {
  board: Board<P>;
  options: Options;
}

export interface Target<P> {
  target: P;
  /** Whether it has turned from someone who is out of the fight. */
  retargeted?: boolean;
}

export function lapses<Reason extends string>(aimed: object | Lapse<Reason>): aimed is Lapse<Reason> {
  return "lapse" in aimed;
}

function beyond(reach: Reach): CommonLapse {
  return reach === "close" ? "too-far" : "too-close";
}

/** For healing and effects, which may also target oneself or someone who is down. */
export function aimAt<P extends Piece>(field: Field<P>, self: Piece, id: Id, reach: Reach): Target<P> | Lapse {
  const target = field.board.get(id);
  if (!target) return { lapse: "gone" };
  if (reaches(field.options, reach, self.zone, target.zone)) return { target };
  return { lapse: beyond(reach) };
}

/** What an attack can get at. */
export interface Range<P, Reason extends string> {
  covers(zone: number): boolean;
  /** Why a zone that it does not cover is out of reach. */
  beyond: CommonLapse;
  /** What, beside distance, keeps it from a target. */
  whyNot?(target: P): Reason | null;
}

/** The enemies whom an attack can get at, in roster order. */
export function* enemiesWithin<P extends Piece, Reason extends string>(
  { board }: Field<P>,
  self: Piece,
  range: Range<P, Reason>,
): Generator<P, undefined> {
  for (const enemy of board.enemies(self.side, (zone) => range.covers(zone))) if (!range.whyNot?.(enemy)) yield enemy;
}

/** With its own target gone, an attack goes down the roster to the earliest enemy within range. */
export function aimWithin<P extends Piece, Reason extends string>(
  field: Field<P>,
  self: Piece,
  id: Id | undefined,
  range: Range<P, Reason>,
): Target<P> | Lapse<Reason> {
  const named = id === undefined ? undefined : field.board.get(id);
  if (named && isFighting(named)) {
    const lapse = range.covers(named.zone) ? range.whyNot?.(named) : range.beyond;
    return lapse ? { lapse } : { target: named };
  }
  const [target] = enemiesWithin(field, self, range);
  return target ? { target, retargeted: true } : { lapse: "no-enemy" };
}

/** For an attack that nothing but distance can keep from its target. */
export function aimAttack<P extends Piece>(
  field: Field<P>,
  self: Piece,
  id: Id | undefined,
  reach: Reach,
): Target<P> | Lapse {
  const covers = (zone: number): boolean => reaches(field.options, reach, self.zone, zone);
  return aimWithin<P, never>(field, self, id, { covers, beyond: beyond(reach) });
}

export interface AimedMove {
  do: "move";
  zone: number;
}

export function aimMove(
  { board }: Field<Piece>,
  self: Piece,
  { to, toward }: Omit<Move, "do">,
  pace: number,
): AimedMove | Lapse {
  const goal = toward === undefined ? to : board.get(toward)?.zone;
  if (goal === undefined) return { lapse: "gone" };
  return goal === self.zone ? { lapse: "already-there" } : { do: "move", zone: stepToward(self.zone, goal, pace) };
}
