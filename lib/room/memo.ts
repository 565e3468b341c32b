import { mapSome } from "./by-id.ts";
import type { ById } from "./state.ts";

// Each maps a collection as it changes, and only the items that are new. Those that map to undefined are left out.
// They remember the last collection alone: a weak map would make every round's garbage outlive the young generation.

export function itemByItem<T, U>(map: (item: T) => U | undefined): (items: ById<T>) => ById<U> {
  let [last, mapped]: [ById<T>, ById<U>] = [{}, {}];
  return (items) => {
    if (items !== last) mapped = mapSome(items, (item, id) => (Object.is(item, last[id]) ? mapped[id] : map(item)));
    last = items;
    return mapped;
  };
}

export function oneByOne<T, U>(map: (item: T) => U | undefined): (queue: readonly T[]) => readonly U[] {
  let [last, all, mapped]: [readonly T[], (U | undefined)[], U[]] = [[], [], []];
  return (queue) => {
    if (queue === last) return mapped;
    const gone = last.indexOf(queue[0] as T);
    all = queue.map((item, place) => (Object.is(item, last[gone + place]) ? all[gone + place] : map(item)));
    last = queue;
    return (mapped = all.filter((one) => one !== undefined));
  };
}
