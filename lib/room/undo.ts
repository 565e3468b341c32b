import { hasFields } from "../rules/has-fields.ts";
import { Refusal } from "../rules/refusal.ts";
import type { Id } from "../rules/ruleset.ts";
import { bulkOf } from "./bulk.ts";
import { inCombat } from "./in-combat.ts";
import type { Draft } from "./draft.ts";
import { LIMITS } from "./limits.ts";
import { applyPatch, diff, type Patch } from "./patch.ts";
import type { Room, Undo } from "./state.ts";

type Undoable = Pick<Room, "characters" | "encounters">;

const MOST_FOLDED = 100;
/** The rounds of so few are not worth weighing. */
const TABLEFUL = 8;

export function entriesOf({ entry, lastEntry, folded = [] }: Undo): number[] {
  return [...Array.from({ length: entry < 0 ? 0 : lastEntry - entry + 1 }, (_, index) => entry + index), ...folded];
}

function undoable({ characters, encounters }: Room): Undoable {
  return { characters, encounters };
}

function touchedBy(inverse: Patch, before: Room, after: Room): Id[] {
  const changed = (part: keyof Undoable): Id[] => {
    const patch = hasFields(inverse) ? inverse[part] : undefined;
    return hasFields(patch) ? Object.keys(patch) : [];
  };
  const arriving = changed("encounters").flatMap((id) =>
    [before, after].flatMap(({ encounters }) => [
      ...(encounters[id]?.arriving ?? []),
      ...(encounters[id]?.lurking ?? []),
    ]),
  );
  const characters = [...changed("characters"), ...arriving];
  // Only a running fight ties its characters together. After it, what befalls one does not rest on the others.
  const fighting = characters.filter((id) => inCombat(before.encounters).has(id));
  const theirEncounters = fighting.flatMap((id) => before.characters[id]?.encounter ?? []);
  return [...new Set([...characters, ...changed("encounters"), ...theirEncounters])];
}

/**
 * Players can cause any number of aftermaths, which must not crowd out what the GM can undo. One that follows nothing
 * needs no record, and one that follows another about the same characters shares its record.
 */
function foldIn(draft: Draft, before: Room, later: Undo): boolean {
  const touched = new Set(later.touches);
  const earlier = before.undos.findLast((undo) => overlaps(undo, touched));
  if (!earlier) return true;
  const isAlike = earlier.touches.length === touched.size && earlier.touches.every((id) => touched.has(id));
  const folded = [...(earlier.folded ?? []), ...entriesOf(later)];
  if (earlier.kind !== "aftermath" || !isAlike || folded.length > MOST_FOLDED) return false;
  const inverse = diff(undoable(draft.room), applyPatch(undoable(before), earlier.inverse));
  draft.set({
    undos: before.undos.with(before.undos.indexOf(earlier), { ...earlier, folded, inverse: inverse ?? {} }),
  });
  return true;
}

function withinBulk(undos: Undo[]): Undo[] {
  let bulk = 0;
  const tooOld = undos.findLastIndex((undo) => (bulk += bulkOf(undo)) > LIMITS.undoBytes);
  const newest = undos.findLastIndex(({ kind }) => kind !== "aftermath");
  return undos.slice(Math.max(0, Math.min(tooOld + 1, newest)));
}

/** Notes how to take the room back to `before`, under the first entry logged since then. */
export function rememberUndo(draft: Draft, before: Room, kind: Undo["kind"], round?: Undo["round"]): void {
  const inverse = diff(undoable(draft.room), undoable(before));
  if (inverse === undefined) return;
  const [undoCount, lastEntry] = [draft.room.undoCount + 1, draft.room.logLength];
  const entry = lastEntry > before.logLength ? before.logLength + 1 : -undoCount;
  const undo: Undo = { entry, lastEntry, kind, touches: touchedBy(inverse, before, draft.room), inverse, round };
  if (kind === "aftermath" && foldIn(draft, before, undo)) return;
  const undos = [...draft.room.undos.slice(1 - LIMITS.undos), undo];
  const isSlight = round !== undefined && Object.keys(round.rerun.orders).length <= TABLEFUL;
  draft.set({ undos: isSlight ? undos : withinBulk(undos), undoCount });
}

function overlaps(undo: Undo, ids: ReadonlySet<Id>): boolean {
  return undo.touches.some((id) => ids.has(id));
}

function keepUndos(draft: Draft, isKept: (undo: Undo) => boolean): void {
  draft.set({ undos: draft.room.undos.filter(isKept) });
}

/** For a change that cannot be undone: nothing that it rests on can be undone any more either. */
export function forgetUndos(draft: Draft, ids: readonly Id[]): void {
  const settled = new Set(ids);
  const forgotten = new Set<Undo>();
  for (const undo of draft.room.undos.toReversed()) {
    if (!overlaps(undo, settled)) continue;
    forgotten.add(undo);
    for (const id of undo.touches) settled.add(id);
  }
  if (forgotten.size > 0) keepUndos(draft, (undo) => !forgotten.has(undo));
}

/** Once a player has taken a character, it is not the GM's slip to take back any more. */
export function forgetAddition(draft: Draft, id: Id): void {
  keepUndos(draft, ({ kind, touches }) => kind !== "addition" || !touches.includes(id));
}

function latestUndo(undos: Room["undos"]): Undo | undefined {
  return undos.findLast(({ kind }) => kind === "round" || kind === "edit");
}

/**
 * Restores characters and encounters to how they were before that entry, and says what it undid, oldest first. Later
 * rounds and edits that rest on it go too, but only as far as the entry `through`, the newest that the GM knew of.
 */
export function revert(draft: Draft, entry: number | undefined, through: number | undefined): [Undo, ...Undo[]] {
  const { undos } = draft.room;
  const target =
    entry === undefined
      ? latestUndo(draft.room.undos)
      : undos.find((undo) => undo.entry === entry && undo.kind !== "aftermath");
  if (!target && entry === undefined) throw new Refusal("illegal", "There is nothing to undo.");
  if (!target) throw new Refusal("stale", "That has already been undone, or can no longer be.");

  const known = undos.slice(0, undos.findIndex((undo) => undo.entry === through && undo.kind !== "aftermath") + 1);
  const reverted: [Undo, ...Undo[]] = [target];
  const touched = new Set(target.touches);
  for (const later of undos.slice(undos.indexOf(target) + 1)) {
    if (!overlaps(later, touched)) continue;
    if (later.kind !== "aftermath" && !known.includes(later))
      throw new Refusal("stale", "More has happened since. Undo that first.");
    reverted.push(later);
    for (const id of later.touches) touched.add(id);
  }
  draft.set(reverted.reduceRight((state, { inverse }) => applyPatch(state, inverse), undoable(draft.room)));
  keepUndos(draft, (undo) => !reverted.includes(undo));
  return reverted;
}
