import { derived } from "../rules/derived.ts";
import { rulesetFor } from "../rules/registry.ts";
import { combatantOf } from "./cast.ts";
import { Draft, type Applied, type World } from "./draft.ts";
import { callTime } from "./rounds.ts";
import { settleApart } from "./settle.ts";
import type { ById, Character, Room } from "./state.ts";
import { endOf, windTimer } from "./timers.ts";

const soonestDeadline = derived((characters: ById<Character>, system: string): number => {
  const ruleset = rulesetFor(system);
  return Math.min(...Object.values(characters).map((one) => ruleset.deadline(combatantOf(one)) ?? Infinity));
});

/** When `runClocks` next has work to do: at once if timers must stop or start, and Infinity if never. */
export function nextDeadline(room: Room, { emptySince }: Pick<World, "emptySince">): number {
  let deadline = soonestDeadline(room.characters, room.system);
  if (room.settings.stepSeconds === null) return deadline;
  for (const step of Object.values(room.steps)) {
    if (!step.timer || step.pause) continue;
    const isRunning = endOf(step) < Infinity;
    deadline = Math.min(deadline, isRunning === (emptySince === null) ? endOf(step) : 0);
  }
  return deadline;
}

/** Runs every overdue clock in order, each at its own time, however long the room lay closed. */
export function runClocks(room: Room, world: World): Applied {
  const draft = new Draft(room, world);
  const soonest = (): number => soonestDeadline(draft.room.characters, room.system);
  for (let due = soonest(); due <= world.now; due = soonest()) {
    settleApart(draft, due);
    if (soonest() <= due) throw new Error(`${room.system} did not settle a deadline that it set.`);
  }
  for (const id in room.steps) {
    windTimer(draft, id);
    const step = draft.room.steps[id];
    if (step && endOf(step) <= world.now) callTime(draft, id, step);
  }
  return draft;
}
