import type { Id } from "../rules/ruleset.ts";
import type { Draft } from "./draft.ts";
import type { Room, Step, Timer } from "./state.ts";

/** What a timer starts again with at the least, so that those who come back can still choose. */
const LEAST_MS = 5000;

/** With these, a step's next timer has the whole time. */
export const NO_TIMER: Pick<Step, "timer" | "timeLeft"> = { timer: undefined, timeLeft: undefined };

export function isAwaited(room: Room, step: Step, id: Id): boolean {
  return step.choices[id] === undefined && room.characters[id]?.playedBy !== "bot";
}

export function endOf({ timer }: Step): number {
  return timer && "endsAt" in timer ? timer.endsAt : Infinity;
}

function timerFor({ room, world }: Draft, step: Step, graceMs: number): Timer | undefined {
  const { stepSeconds } = room.settings;
  if (stepSeconds === null || !step.owing.some((one) => isAwaited(room, step, one))) return undefined;
  const stoppedAt = world.emptySince ?? (step.pause ? world.now : null);
  const timer = step.timer ?? { left: step.timeLeft ?? stepSeconds * 1000 + graceMs };
  if ("left" in timer) return stoppedAt === null ? { endsAt: world.now + timer.left } : timer;
  return stoppedAt === null
    ? timer
    : { left: Math.max(Math.min(LEAST_MS, stepSeconds * 1000), timer.endsAt - stoppedAt) };
}

/** A step has a timer while it waits for a person. It runs unless it is paused, or nobody is connected. */
export function windTimer(draft: Draft, id: Id, graceMs = 0): void {
  const step = draft.room.steps[id];
  const timer = step && timerFor(draft, step, graceMs);
  if (!step || timer === step.timer) return;
  const spent = timer ? undefined : step.timer;
  const timeLeft = spent && ("left" in spent ? spent.left : spent.endsAt - draft.world.now);
  draft.putStep(id, { ...step, timer, timeLeft });
}
