import type { Id } from "./ruleset.ts";

/**
 * The table's view of a roster, with one veiled combatant as it knows itself. The roster is copied only for someone who
 * walks through it, or a round of 200 veiled NPCs would copy it 200 times.
 */
export class Unveiled<One extends { id: Id }> implements ReadonlyMap<Id, One> {
  readonly table: ReadonlyMap<Id, One>;
  readonly size: number;
  readonly #own: One;
  #copy: Map<Id, One> | undefined;

  constructor(table: ReadonlyMap<Id, One>, own: One) {
    this.table = table;
    this.size = table.size;
    this.#own = own;
  }

  get #whole(): Map<Id, One> {
    return (this.#copy ??= new Map(this.table).set(this.#own.id, this.#own));
  }

  get(id: Id): One | undefined {
    return id === this.#own.id ? this.#own : this.table.get(id);
  }

  has(id: Id): boolean {
    return this.table.has(id);
  }

  keys(): MapIterator<Id> {
    return this.table.keys();
  }

  values(): MapIterator<One> {
    return this.#whole.values();
  }

  entries(): MapIterator<[Id, One]> {
    return this.#whole.entries();
  }

  forEach(visit: (one: One, id: Id, all: ReadonlyMap<Id, One>) => void): void {
    this.#whole.forEach(visit);
  }

  [Symbol.iterator](): MapIterator<[Id, One]> {
    return this.entries();
  }
}

/** The part of a scene's roster that all its viewers share. */
export function atTheTable<One extends { id: Id }>(roster: ReadonlyMap<Id, One>): ReadonlyMap<Id, One> {
  return roster instanceof Unveiled ? (roster as Unveiled<One>).table : roster;
}
