import type { Id } from "../rules/ruleset.ts";
import type { ById } from "./state.ts";

/** For ids from outside, which may be "constructor". */
export function lookUp<T>(items: ById<T>, id: Id): T | undefined {
  return Object.hasOwn(items, id) ? items[id] : undefined;
}

export function withItem<T>(items: ById<T>, id: Id, item: T): ById<T> {
  const copy: Record<Id, T> = {};
  for (const other in items) copy[other] = items[other] as T;
  copy[id] = item;
  return copy;
}

export function without<T>(items: ById<T>, id: Id): ById<T> {
  const { [id]: _removed, ...rest } = items;
  return rest;
}

export function mapValues<T, U>(items: ById<T>, map: (item: T) => U): ById<U> {
  const mapped: Record<Id, U> = {};
  for (const id in items) mapped[id] = map(items[id] as T);
  return mapped;
}

/** Those that map to undefined are left out. */
export function mapSome<T, U>(items: ById<T>, map: (item: T, id: Id) => U | undefined): ById<U> {
  const mapped: Record<Id, U> = {};
  for (const id in items) {
    const value = map(items[id] as T, id);
    if (value !== undefined) mapped[id] = value;
  }
  return mapped;
}
