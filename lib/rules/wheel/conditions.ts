import type { Id } from "../ruleset.ts";
import type { Board } from "../turns/board.ts";
import { move } from "../turns/move.ts";
import { is } from "./fighter.ts";
import type { Condition } from "./terms.ts";
import type { Body, Stage, WheelOptions } from "./types.ts";

type Log = Pick<Stage, "events">;

export function stageOf<P extends Body>(board: Board<P>, options: WheelOptions): Stage<P> {
  const gripped = board.roster.filter((one) => is(one, "held") || is(one, "swallowed"));
  return { board, options, events: [], gripped: new Set(gripped) };
}

export function gain({ events }: Log, self: Body, condition: Condition): void {
  if (is(self, condition)) return;
  self.conditions = [...self.conditions, condition].sort();
  events.push({ type: "condition", who: self.id, condition, gained: true });
}

export function lose({ events }: Log, self: Body, condition: Condition): void {
  if (!is(self, condition)) return;
  self.conditions = self.conditions.filter((one) => one !== condition);
  events.push({ type: "condition", who: self.id, condition, gained: false });
}

export function expose({ events }: Log, self: Body, to: number): void {
  if (self.exposed === to) return;
  events.push({ type: "exposed", who: self.id, from: self.exposed, to });
  self.exposed = to;
}

export function endHold(log: Log, held: Body, holder: Id): void {
  if (!held.heldBy.includes(holder)) return;
  held.heldBy = held.heldBy.filter((id) => id !== holder);
  if (held.heldBy.length === 0) lose(log, held, "held");
  else log.events.push({ type: "let-go", who: held.id, whom: holder });
}

export function letGo<P extends Body>(stage: Stage<P>, holder: Body): void {
  for (const held of stage.gripped) endHold(stage, held, holder.id);
}

/** Against one's own holder, a grapple breaks the hold instead. */
export function grapple<P extends Body>(stage: Stage<P>, self: Body, target: P): void {
  if (self.heldBy.includes(target.id)) return endHold(stage, self, target.id);
  if (!target.heldBy.includes(self.id)) target.heldBy = [...target.heldBy, self.id];
  stage.gripped.add(target);
  gain(stage, target, "held");
}

/** Whoever the victim held goes free, since they could never reach it to break the hold. */
export function swallow<P extends Body>(stage: Stage<P>, self: Body, target: P): void {
  target.heldBy = [];
  target.swallowedBy = self.id;
  lose(stage, target, "held");
  lose(stage, target, "airborne");
  gain(stage, target, "swallowed");
  letGo(stage, target);
}

export function disgorge(log: Log, victim: Body): void {
  victim.swallowedBy = null;
  lose(log, victim, "swallowed");
}

/** A holder who moves lets go, and a swallower takes its victims along. */
export function travel<P extends Body>(stage: Stage<P>, self: P, zone: number): void {
  if (zone !== self.zone) move(stage, self, zone);
  letGo(stage, self);
  for (const victim of stage.gripped) {
    if (victim.swallowedBy === self.id && victim.zone !== zone && stage.options.zones) travel(stage, victim, zone);
  }
}
