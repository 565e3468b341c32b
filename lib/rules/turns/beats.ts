import type { GameEvent, Id } from "../ruleset.ts";

export interface PlayedRound<Event> {
  /** Everyone's orders, to turn over together. */
  reveal: Event[];
  /** Each begins with its `turn` event. */
  turns: { who: Id; events: Event[] }[];
  /** What happened at the round's end. */
  end: Event[];
}

/** A round's events in the beats in which a screen plays them. */
export function beatsOf<Event extends GameEvent>(events: readonly Event[]): PlayedRound<Event> {
  const round: PlayedRound<Event> = { reveal: [], turns: [], end: [] };
  let beat = round.reveal;
  for (const event of events) {
    if (event.type === "round-end" || event.type === "untold") beat = round.end;
    if (event.type === "turn" && event.who !== undefined) round.turns.push({ who: event.who, events: (beat = []) });
    beat.push(event);
  }
  return round;
}
