import { Refusal } from "../rules/refusal.ts";
import type { Id } from "../rules/ruleset.ts";
import { inCombat } from "./cast.ts";
import type { Draft } from "./draft.ts";
import { LIMITS } from "./limits.ts";
import { applyPatch, diff, hasFields, type Patch } from "./patch.ts";
import type { Room, Undo } from "./state.ts";

type Undoable = Pick<Room, "characters" | "encounters">;

function undoable({ characters, encounters }: Room): Undoable {
  return { characters, encounters };
}

function touchedBy(inverse: Patch, before: Room, after: Room): Id[] {
  const changed = (part: keyof Undoable): Id[] => {
    const patch = hasFields(inverse) ? inverse[part] : undefined;
    return hasFields(patch) ? Object.keys(patch) : [];
  };
  const arriving = changed("encounters").flatMap((id) =>
    [before, after].flatMap(({ encounters }) => encounters[id]?.arriving ?? []),
  );
  const characters = [...changed("characters"), ...arriving];
  // Only a running fight ties its characters together. After it, what befalls one does not rest on the others.
  const fighting = characters.filter((id) => inCombat(before.encounters).has(id));
  const theirEncounters = fighting.flatMap((id) => before.characters[id]?.encounter ?? []);
  return [...new Set([...characters, ...changed("encounters"), ...theirEncounters])];
}

/** Notes how to take the room back to `before`, under the first entry logged since then. */
export function rememberUndo(draft: Draft, before: Room, kind: Undo["kind"]): void {
  const inverse = diff(undoable(draft.room), undoable(before));
  if (inverse === undefined) return;
  const undo: Undo = { entry: before.logLength + 1, kind, touches: touchedBy(inverse, before, draft.room), inverse };
  const place = draft.room.undoCount + 1;
  const kept = Object.entries(draft.room.undos).slice(1 - LIMITS.undos);
  draft.set({ undos: { ...Object.fromEntries(kept), [place]: undo }, undoCount: place });
}

function overlaps(undo: Undo, ids: ReadonlySet<Id>): boolean {
  return undo.touches.some((id) => ids.has(id));
}

function keepUndos(draft: Draft, isKept: (undo: Undo) => boolean): void {
  draft.set({ undos: Object.fromEntries(Object.entries(draft.room.undos).filter(([, undo]) => isKept(undo))) });
}

/** For a change that cannot be undone: nothing that it rests on can be undone any more either. */
export function forgetUndos(draft: Draft, ids: readonly Id[]): void {
  const settled = new Set(ids);
  const forgotten = new Set<Undo>();
  for (const undo of Object.values(draft.room.undos).reverse()) {
    if (!overlaps(undo, settled)) continue;
    forgotten.add(undo);
    for (const id of undo.touches) settled.add(id);
  }
  if (forgotten.size > 0) keepUndos(draft, (undo) => !forgotten.has(undo));
}

export function latestUndo(undos: Room["undos"]): Undo | undefined {
  return Object.values(undos).findLast(({ kind }) => kind !== "aftermath");
}

/** Restores characters and encounters to how they were before that entry, and says what it undid. */
export function revert(draft: Draft, entry: number | undefined): Undo {
  const undos = Object.values(draft.room.undos);
  const target =
    entry === undefined
      ? latestUndo(draft.room.undos)
      : undos.find((undo) => undo.entry === entry && undo.kind !== "aftermath");
  if (!target && entry === undefined) throw new Refusal("illegal", "There is nothing to undo.");
  if (!target) throw new Refusal("stale", "That has already been undone, or can no longer be.");

  const reverted = [target];
  const touched = new Set(target.touches);
  for (const later of undos.slice(undos.indexOf(target) + 1)) {
    if (!overlaps(later, touched)) continue;
    if (later.kind !== "aftermath") throw new Refusal("stale", "More has happened since. Undo that first.");
    reverted.push(later);
    for (const id of later.touches) touched.add(id);
  }
  draft.set(reverted.reduceRight((state, { inverse }) => applyPatch(state, inverse), undoable(draft.room)));
  keepUndos(draft, (undo) => !reverted.includes(undo));
  return target;
}
