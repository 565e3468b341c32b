import { setField } from "./patch.ts";

/**
 * JSON values written with one character for each word that both ends already know. A fight says the same few dozen ids,
 * fields and stones over and over, so a round takes a sixth of the bytes. Deflate gets near that only with a window for
 * each connection, and costs more CPU than all the rest of a round.
 *
 * A text is a run of passages, each one value. A passage learns the words that it spells out, and forgets them at its end
 * unless it is marked to teach them.
 */

export type Word = string | number | boolean | null;

/** A character below `SHORT_LIST` opens an object with that many fields, and one below `LONG_OBJECT` a list. */
export const SHORT_LIST = 12;
export const LONG_OBJECT = 20;
export const LONG_LIST = 21;
export const END = 22;
/** These two are followed by JSON and a line break. */
export const SPELL = 23;
export const SPELL_AND_LEARN = 24;
export const TEACH = 25;
export const FORGET = 26;
export const FIRST_WORD = 27;

/** What is said often in passages that only some get, and so could never be taught. */
export const KNOWN: readonly Word[] = [
  ...[true, false, null, "table", "locked", "online", "log"],
  ...["own", "choices", "answers", "gm", "undos", "entry", "touches"],
];

export class ShorthandReader {
  readonly #words = [...KNOWN];
  #text = "";
  #at = 0;

  /** The values of a text's passages. */
  read(text: string): unknown[] {
    const values: unknown[] = [];
    [this.#text, this.#at] = [text, 0];
    if (this.#skips(FORGET)) this.#words.length = KNOWN.length;
    while (this.#at < text.length) {
      const [known, teaches] = [this.#words.length, this.#skips(TEACH)];
      values.push(this.#take());
      if (!teaches) this.#words.length = known;
    }
    return values;
  }

  #skips(code: number): boolean {
    const isThere = this.#text.charCodeAt(this.#at) === code;
    if (isThere) this.#at += 1;
    return isThere;
  }

  #take(): unknown {
    const code = this.#text.charCodeAt(this.#at++);
    if (code >= FIRST_WORD) return this.#words[code - FIRST_WORD];
    if (code < SHORT_LIST || code === LONG_OBJECT) {
      const fields: Record<string, unknown> = {};
      for (let left = code; code === LONG_OBJECT ? !this.#skips(END) : left > 0; left -= 1)
        setField(fields, this.#take() as string, this.#take());
      return fields;
    }
    if (code <= LONG_LIST) {
      const items: unknown[] = [];
      while (code === LONG_LIST ? !this.#skips(END) : items.length < code - SHORT_LIST) items.push(this.#take());
      return items;
    }
    // Past the end of a text that was cut short, this throws.
    const json = this.#text.slice(this.#at, this.#text.indexOf("\n", this.#at));
    const word = JSON.parse(json) as Word;
    this.#at += json.length + 1;
    if (code === SPELL_AND_LEARN) this.#words.push(word);
    return word;
  }
}
