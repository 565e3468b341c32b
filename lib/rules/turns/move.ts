import type { Field } from "./aim.ts";
import type { Piece, TurnEvent } from "./types.ts";

export function move<P extends Piece>(
  { board, events }: Field<P> & { events: { push(event: Extract<TurnEvent, { type: "move" }>): unknown } },
  self: P,
  to: number,
): void {
  events.push({ type: "move", who: self.id, from: self.zone, to });
  board.moveTo(self, to);
}
