import type { Id } from "../ruleset.ts";
import { isFighting, type Board } from "./board.ts";
import type { Lapse, Move, Piece } from "./types.ts";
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

/** For healing and effects, which may also target oneself or someone who is down. */
export function aimAt<P extends Piece>(field: Field<P>, self: Piece, id: Id, reach: Reach): Target<P> | Lapse {
  const target = field.board.get(id);
  if (!target) return { lapse: "gone" };
  if (reaches(field.options, reach, self.zone, target.zone)) return { target };
  return { lapse: reach === "close" ? "too-far" : "too-close" };
}

/** An attack whose target is out of the fight turns to the first enemy in roster order that it can reach. */
export function aimAttack<P extends Piece>(
  field: Field<P>,
  self: Piece,
  id: Id | undefined,
  reach: Reach,
): Target<P> | Lapse {
  const { board, options } = field;
  if (id !== undefined && isFighting(board.get(id))) return aimAt(field, self, id, reach);
  const [target] = board.enemies(self.side, (zone) => reaches(options, reach, self.zone, zone));
  return target ? { target, retargeted: true } : { lapse: "no-enemy" };
}

export interface AimedMove {
  do: "move";
  zone: number;
}

export function aimMove({ board }: Field<Piece>, self: Piece, { to, toward }: Move, pace: number): AimedMove | Lapse {
  const goal = toward === undefined ? to : board.get(toward)?.zone;
  if (goal === undefined) return { lapse: "gone" };
  return goal === self.zone ? { lapse: "already-there" } : { do: "move", zone: stepToward(self.zone, goal, pace) };
}
