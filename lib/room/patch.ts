import { hasFields } from "../rules/has-fields.ts";

/**
 * A change to a JSON value. An object patches its fields, `[value]` replaces, `[]` deletes, `[from, to, items]` keeps a
 * slice of a list and adds to it, and any other value stands for itself. JSON Merge Patch would not do, since it cannot
 * set a field to null.
 */
export type Patch = string | number | boolean | null | [] | [unknown] | [number, number, unknown[]] | FieldPatches;

export interface FieldPatches {
  [field: string]: Patch;
}

/** For a collection that fills and is emptied again all the time. To or from this very one, a patch replaces it whole. */
export const NONE: Readonly<Record<string, never>> = Object.freeze({});

type Fields = Record<string, unknown>;

/** A field may be called "constructor" or "__proto__", which plain indexing would take for something else. */
function read(fields: Fields, field: string): unknown {
  return Object.hasOwn(fields, field) ? fields[field] : undefined;
}

export function setField(fields: Fields, field: string, value: unknown): void {
  if (field !== "__proto__") fields[field] = value;
  else Object.defineProperty(fields, field, { value, enumerable: true, writable: true, configurable: true });
}

function isEmpty(fields: unknown): boolean {
  for (const _ in fields as Fields) return false;
  return true;
}

function diffFields(before: Fields, after: Fields): Patch | undefined {
  let patch: FieldPatches | undefined;
  let gone = 0;
  for (const field in before) if (before[field] !== undefined) gone += 1;
  for (const field in after) {
    const value = after[field];
    if (value === undefined) continue;
    // Unlike ===, this does not look into a value that is the very same, which would mostly be a miss of the CPU's cache.
    const isSame = Object.is(value, before[field]);
    const was = isSame ? value : read(before, field);
    if (was !== undefined) gone -= 1;
    const change = isSame ? undefined : diff(was, value);
    if (change !== undefined) setField((patch ??= {}), field, change);
  }
  if (gone === 0) return patch;
  for (const field in before)
    if (before[field] !== undefined && read(after, field) === undefined) setField((patch ??= {}), field, []);
  return patch;
}

/** A queue of records loses some at either end, and gains at the back. */
function diffLists(before: readonly unknown[], after: readonly unknown[]): Patch | undefined {
  const from = hasFields(after[0]) ? before.indexOf(after[0]) : -1;
  let kept = 0;
  while (from >= 0 && kept < after.length && Object.is(after[kept], before[from + kept])) kept += 1;
  const isSame =
    from <= 0 &&
    before.length === after.length &&
    after.every((item, index) => diff(before[index], item) === undefined);
  if (isSame) return undefined;
  return kept === 0 ? [after] : [from, from + kept, after.slice(kept)];
}

/** Undefined when nothing changed. Values are immutable, so a part that both share is never looked into. */
export function diff(before: unknown, after: unknown): Patch | undefined {
  if (before === after) return undefined;
  if (typeof after !== "object" || after === null) return after as Patch;
  if (hasFields(after)) {
    const isRefilled = (before === NONE && !isEmpty(after)) || (after === NONE && !isEmpty(before));
    return hasFields(before) && !isRefilled ? diffFields(before, after) : [after];
  }
  return Array.isArray(before) ? diffLists(before, after as unknown[]) : [after];
}

export function applyPatch<T>(before: T, patch: Patch | undefined): T {
  if (patch === undefined) return before;
  if (Array.isArray(patch)) {
    if (patch.length !== 3) return patch[0] as T;
    return (Array.isArray(before) ? before.slice(patch[0], patch[1]) : []).concat(patch[2]) as T;
  }
  if (!hasFields(patch)) return patch as T;
  const after: Fields = { ...(before as Fields) };
  for (const field in patch) {
    const value = applyPatch(read(after, field), patch[field]);
    if (value === undefined) Reflect.deleteProperty(after, field);
    else setField(after, field, value);
  }
  return after as T;
}
