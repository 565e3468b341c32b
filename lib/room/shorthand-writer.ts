import {
  END,
  FIRST_WORD,
  KNOWN,
  LONG_LIST,
  LONG_OBJECT,
  SHORT_LIST,
  SPELL,
  SPELL_AND_LEARN,
  TEACH,
  type Word,
} from "./shorthand.ts";

/** UTF-8 writes these in at most two bytes. */
const MOST_WORDS = 0x800 - FIRST_WORD;
const LONGEST_WORD = 64;
const LINE_BREAK = 10;
const SHEET_BYTES = 32 * 1024;

/** Passages are written one after another on a sheet that all rooms share, since a buffer of its own costs more than most. */
let sheet = new Uint8Array(SHEET_BYTES);
let [start, end] = [0, 0];
const utf8 = new TextEncoder();

function makeRoomFor(bytes: number): void {
  if (end + bytes <= sheet.length) return;
  const begun = sheet.subarray(start, end);
  sheet = new Uint8Array(Math.max(SHEET_BYTES, 2 * (begun.length + bytes)));
  sheet.set(begun);
  [start, end] = [0, begun.length];
}

function put(character: number): void {
  makeRoomFor(2);
  if (character >= 0x80) sheet[end++] = 0xc0 | (character >> 6);
  sheet[end++] = character < 0x80 ? character : 0x80 | (character & 0x3f);
}

function putJson(word: Word): void {
  const json = JSON.stringify(word);
  makeRoomFor(3 * json.length);
  if (typeof word === "string") end += utf8.encodeInto(json, sheet.subarray(end)).written;
  else for (let index = 0; index < json.length; index += 1) sheet[end++] = json.charCodeAt(index);
  put(LINE_BREAK);
}

function isWorthLearning(word: Word): boolean {
  return typeof word === "string"
    ? word.length <= LONGEST_WORD
    : Number.isInteger(word) && Math.abs(Number(word)) < 100;
}

/** Writes shorthand as UTF-8. A passage that is to be kept for long should be copied, or it keeps its whole sheet. */
export class ShorthandWriter {
  /** Goes up whenever it forgets. A reader that last heard an earlier one is to be sent `FORGET` first. */
  generation = 0;
  readonly #words = [...KNOWN];
  readonly #marks = new Map(KNOWN.map((word, index) => [word, FIRST_WORD + index]));

  get isNearlyFull(): boolean {
    return this.#words.length > MOST_WORDS * 0.75;
  }

  forget(): void {
    if (this.#words.length > KNOWN.length) this.generation += 1;
    this.#keepOnly(KNOWN.length);
  }

  /** For a passage that only some readers get. */
  write(value: object): Uint8Array {
    const known = this.#words.length;
    start = end;
    this.#put(value);
    this.#keepOnly(known);
    return sheet.subarray(start, end);
  }

  /** Every reader must get it, before any passage that is written later. */
  teach(value: object): Uint8Array {
    start = end;
    put(TEACH);
    this.#put(value);
    return sheet.subarray(start, end);
  }

  #keepOnly(count: number): void {
    while (this.#words.length > count) this.#marks.delete(this.#words.pop() as Word);
  }

  #put(value: unknown): void {
    if (typeof value !== "object" || value === null) this.#putWord(value as Word);
    else if (Array.isArray(value)) this.#putList(value);
    else this.#putFields(value as Record<string, unknown>);
  }

  #putList(items: readonly unknown[]): void {
    const isShort = SHORT_LIST + items.length < LONG_OBJECT;
    put(isShort ? SHORT_LIST + items.length : LONG_LIST);
    // Lists of every kind come here, so an iterator would not be optimized away.
    for (let index = 0; index < items.length; index += 1) this.#put(items[index] ?? null);
    if (!isShort) put(END);
  }

  #putFields(fields: Record<string, unknown>): void {
    const opening = end - start;
    let count = 0;
    put(LONG_OBJECT);
    for (const field in fields) {
      const value = fields[field];
      if (value === undefined) continue;
      this.#putWord(field);
      this.#put(value);
      count += 1;
    }
    if (count < SHORT_LIST) sheet[start + opening] = count;
    else put(END);
  }

  #putWord(word: Word): void {
    const mark = this.#marks.get(word);
    if (mark !== undefined) return put(mark);
    const learns = this.#words.length < MOST_WORDS && isWorthLearning(word);
    if (learns) this.#marks.set(word, FIRST_WORD + this.#words.push(word) - 1);
    put(learns ? SPELL_AND_LEARN : SPELL);
    putJson(word);
  }
}
