import { campOf } from "./cast.ts";
import type { Draft } from "./draft.ts";
import { rememberUndo } from "./undo.ts";

/** The hidden settle by themselves, so that nothing which befalls the others can hang on them. */
export function settle(draft: Draft, at: number): void {
  for (const isHidden of [false, true]) {
    const camp = campOf(draft.room, at, ({ hidden = false }) => hidden === isHidden);
    const { changed, events } = draft.ruleset.settle(camp);
    draft.putCombatants(changed);
    if (events.length > 0) draft.log({ type: "aftermath", events, byGm: false }, undefined, at);
  }
}

/** Settles apart from any edit or round, so that undoing what came before takes this back with it. */
export function settleApart(draft: Draft, at: number): void {
  const before = draft.room;
  settle(draft, at);
  rememberUndo(draft, before, "aftermath");
}
