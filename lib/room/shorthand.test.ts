import fc from "fast-check";
import { expect, test } from "vitest";
import { ShorthandWriter } from "./shorthand-writer.ts";
import { FORGET, ShorthandReader } from "./shorthand.ts";

const asJson = (value) => JSON.parse(JSON.stringify(value));
const overTheWire = (bytes) => Buffer.from(bytes).toString();
const word = fc.oneof(
  fc.constantFrom("table", "__proto__", "\n", "\ud800", "\u0017", "7", 7),
  fc.string({ unit: "binary" }),
);
const value = fc.anything({
  key: word.map(String),
  values: [word, fc.double(), fc.constantFrom(true, null, undefined)],
  maxKeys: 14,
  maxDepth: 2,
});

test("readers who get different passages each read what JSON would give them", () => {
  const move = fc.tuple(fc.constantFrom("teach", "teach", "forget", 0, 1), fc.record({ value }));
  fc.assert(
    fc.property(fc.array(move, { maxLength: 20 }), (moves) => {
      const [writer, readers] = [new ShorthandWriter(), [new ShorthandReader(), new ShorthandReader()]];
      for (const [what, passage] of moves) {
        if (what === "forget") writer.forget();
        const bytes = what === "teach" ? writer.teach(passage) : writer.write(passage);
        const text = what === "forget" ? [FORGET, ...bytes] : bytes;
        for (const reader of typeof what === "number" ? [readers[what]] : readers)
          expect(JSON.stringify(reader.read(overTheWire(text)))).toBe(JSON.stringify([asJson(passage)]));
      }
    }),
    { seed: 1, numRuns: 150 },
  );
});

test("a passage that is not taught leaves no trace in the next", () => {
  const [told, untold] = [new ShorthandWriter(), new ShorthandWriter()];
  told.write({ stones: ["power", "power"] });
  expect(told.teach({ stones: ["power"] })).toEqual(untold.teach({ stones: ["power"] }));
});

test("a word that was taught takes one character, and more words than it can hold are still read", () => {
  const [writer, reader] = [new ShorthandWriter(), new ShorthandReader()];
  const words = Array.from({ length: 3000 }, (_, index) => `word ${index}`);
  expect(reader.read(overTheWire(writer.teach([words, words])))).toEqual([[words, words]]);
  expect([writer.isNearlyFull, writer.write(["word 1"]).length]).toEqual([true, 2]);
});

test("a text that was cut short throws", () => {
  const text = overTheWire(new ShorthandWriter().write({ log: Array(20).fill(["ready", 1234]) }));
  for (let length = 1; length < text.length; length += 1)
    expect(() => new ShorthandReader().read(text.slice(0, length))).toThrow();
});

test("a passage stays as it was written, however many and long the later ones are", () => {
  const writer = new ShorthandWriter();
  const values = Array.from({ length: 60 }, (_, index) => ({ log: [{ text: "李".repeat(index ** 2 * 7), n: index }] }));
  const passages = values.map((one) => writer.write(one));
  expect(new ShorthandReader().read(overTheWire(Buffer.concat(passages)))).toEqual(values);
});
