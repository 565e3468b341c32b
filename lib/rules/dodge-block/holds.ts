import { roll } from "../roll.ts";
import { move } from "../turns/round.ts";
import { beats, grappleCheck } from "./checks.ts";
import type { Fighter, Play, State } from "./types.ts";

export function noteHold({ holding }: Play, held: Fighter): void {
  if (!held.hold) return;
  const others = holding.get(held.hold.by);
  if (others) others.push(held);
  else holding.set(held.hold.by, [held]);
}

/** One holder at a time: the newer takes over. */
export function takeHold(play: Play, holder: Fighter, target: Fighter): void {
  target.hold = { by: holder.id, zone: holder.zone };
  noteHold(play, target);
  play.events.push({ type: "held", who: target.id, whom: holder.id });
}

function free({ events }: Play, held: Fighter): void {
  held.hold = null;
  events.push({ type: "freed", who: held.id });
}

function letGo(play: Play, holder: Fighter): void {
  for (const held of play.holding.get(holder.id) ?? []) if (held.hold?.by === holder.id) free(play, held);
  play.holding.delete(holder.id);
}

export function changeZone(play: Play, self: Fighter, zone: number): void {
  if (zone === self.zone) return;
  move(play, self, zone);
  letGo(play, self);
}

export function putOut(play: Play, self: Fighter, state: Exclude<State, "fighting">): void {
  if (state !== "surrendered") self.out = state;
  play.board.setState(self, state);
  play.events.push({ type: "out", who: self.id, state });
  letGo(play, self);
}

function wrestle(
  { dice, options, events }: Play,
  type: "grapple" | "break-free",
  self: Fighter,
  other: Fighter,
): boolean {
  const own = roll(dice, self.id, grappleCheck(options, self));
  const against = roll(dice, other.id, grappleCheck(options, other));
  const won = beats(own.total, against.total);
  events.push({ type, who: self.id, whom: other.id, roll: own, against, won });
  return won;
}

export function grapple(play: Play, self: Fighter, target: Fighter): void {
  if (wrestle(play, "grapple", self, target)) takeHold(play, self, target);
}

export function breakFree(play: Play, self: Fighter, holder: Fighter): void {
  if (wrestle(play, "break-free", self, holder)) free(play, self);
}
