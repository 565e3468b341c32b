import { roll } from "../roll.ts";
import type { Id } from "../ruleset.ts";
import { move } from "../turns/move.ts";
import { modified } from "../turns/round.ts";
import { beats, grappleCheck } from "./checks.ts";
import type { Fighter, Play, State } from "./types.ts";

export function noteHold({ holding }: Play, holder: Id, held: Fighter): void {
  holding.set(holder, [...(holding.get(holder) ?? []), held]);
}

/** Several can hold one target, and each hold ends by itself. */
export function takeHold(play: Play, holder: Fighter, target: Fighter): void {
  if (!target.holds.some(({ by }) => by === holder.id)) {
    target.holds = [...target.holds, { by: holder.id, zone: holder.zone }];
    noteHold(play, holder.id, target);
  }
  play.events.push({ type: "held", who: target.id, whom: holder.id });
}

function endHold({ events }: Play, held: Fighter, holder: Fighter): void {
  const holds = held.holds.filter(({ by }) => by !== holder.id);
  if (holds.length === held.holds.length) return;
  held.holds = holds;
  events.push(holds.length > 0 ? { type: "let-go", who: held.id, whom: holder.id } : { type: "freed", who: held.id });
}

function letGo(play: Play, holder: Fighter): void {
  for (const held of play.holding.get(holder.id) ?? []) endHold(play, held, holder);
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

function wrestle(play: Play, type: "grapple" | "break-free", self: Fighter, other: Fighter): boolean {
  const { dice, options, events } = play;
  const own = roll(dice, self.id, modified(play, self, "roll", grappleCheck(options, self)));
  const against = roll(dice, other.id, grappleCheck(options, other));
  const won = beats(own.total, against.total);
  events.push({ type, who: self.id, whom: other.id, roll: own, against, won });
  return won;
}

export function grapple(play: Play, self: Fighter, target: Fighter): void {
  if (wrestle(play, "grapple", self, target)) takeHold(play, self, target);
}

export function breakFree(play: Play, self: Fighter, holder: Fighter): void {
  if (wrestle(play, "break-free", self, holder)) endHold(play, self, holder);
}
