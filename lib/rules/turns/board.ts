import type { Id } from "../ruleset.ts";
import type { Piece } from "./types.ts";
import { ZONES } from "./zones.ts";

/** A set of places in the roster, 32 to a word. */
type Bits = number[];

function flip(bits: Bits, index: number): void {
  while (bits.length <= index >> 5) bits.push(0);
  bits[index >> 5] = (bits[index >> 5] ?? 0) ^ (1 << (index & 31));
}

export function isFighting(piece: Pick<Piece, "state"> | undefined): boolean {
  return piece?.state === "fighting";
}

/**
 * Who is fighting where. It keeps them as bit sets by zone and by side, so that neither the first enemy in reach nor
 * the victory test takes a walk through the roster. A piece's `zone` and `state` must change only through it.
 */
export class Board<P extends Piece> {
  readonly roster: readonly P[];
  readonly #indexOf = new Map<Id, number>();
  readonly #zones: Bits[] = ZONES.map(() => []);
  readonly #sides = new Map<string, Bits>();

  constructor(roster: readonly P[]) {
    this.roster = roster;
    for (const [index, piece] of roster.entries()) {
      this.#indexOf.set(piece.id, index);
      this.#toggle(piece);
    }
  }

  /** Enters a fighting piece in its sets, or takes it out again. */
  #toggle(piece: P): void {
    const index = this.#indexOf.get(piece.id);
    if (index === undefined || !isFighting(piece)) return;
    flip(this.#zones[piece.zone - 1] ?? [], index);
    const side = this.#sides.get(piece.side) ?? [];
    flip(side, index);
    if (side.some(Boolean)) this.#sides.set(piece.side, side);
    else this.#sides.delete(piece.side);
  }

  get(id: Id): P | undefined {
    const index = this.#indexOf.get(id);
    return index === undefined ? undefined : this.roster[index];
  }

  moveTo(piece: P, zone: number): void {
    this.#toggle(piece);
    piece.zone = zone;
    this.#toggle(piece);
  }

  setState(piece: P, state: P["state"]): void {
    this.#toggle(piece);
    piece.state = state;
    this.#toggle(piece);
  }

  /** Whether at most one side has anyone fighting. */
  isDecided(): boolean {
    return this.#sides.size <= 1;
  }

  /** The enemies of `side` who are fighting in the zones that pass the test, in roster order. */
  *enemies(side: string, isIncluded: (zone: number) => boolean): Generator<P, undefined> {
    const zones = this.#zones.filter((_, index) => isIncluded(index + 1));
    const allies = this.#sides.get(side);
    for (let word = 0; word << 5 < this.roster.length; word++) {
      let bits = zones.reduce((all, zone) => all | (zone[word] ?? 0), 0) & ~(allies?.[word] ?? 0);
      for (; bits !== 0; bits &= bits - 1) {
        const piece = this.roster[(word << 5) + 31 - Math.clz32(bits & -bits)];
        if (piece) yield piece;
      }
    }
  }
}
