import { derived } from "../rules/derived.ts";
import { rulesetFor } from "../rules/registry.ts";
import { campOf, combatantOf } from "./cast.ts";
import { Draft, type Applied, type World } from "./draft.ts";
import type { ById, Character, Room } from "./state.ts";
import { rememberUndo } from "./undo.ts";

const soonestDeadline = derived((characters: ById<Character>, system: string): number => {
  const ruleset = rulesetFor(system);
  return Math.min(...Object.values(characters).map((one) => ruleset.deadline(combatantOf(one)) ?? Infinity));
});

/** Infinity when no clock is running. */
export function nextDeadline(room: Room): number {
  return soonestDeadline(room.characters, room.system);
}

export function settle(draft: Draft, at: number): void {
  const { changed, events } = draft.ruleset.settle(campOf(draft.room, at));
  draft.putCombatants(changed);
  if (events.length > 0) draft.log({ type: "aftermath", events, byGm: false }, undefined, at);
}

/** Settles apart from any edit or round, so that undoing what came before takes this back with it. */
export function settleApart(draft: Draft, at: number): void {
  const before = draft.room;
  settle(draft, at);
  rememberUndo(draft, before, "aftermath");
}

/** Runs every overdue clock in order, each at its own time, however long the room lay closed. */
export function runClocks(room: Room, world: World): Applied {
  const draft = new Draft(room, world);
  for (let due = nextDeadline(room); due <= world.now; due = nextDeadline(draft.room)) {
    settleApart(draft, due);
    if (nextDeadline(draft.room) <= due) throw new Error(`${room.system} did not settle a deadline that it set.`);
  }
  return draft;
}
