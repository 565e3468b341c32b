import * as z from "zod";
import { isNone } from "./cell-text.ts";
import { quoted } from "./faults.ts";
import { fold } from "./headers.ts";
import type { Shape, TextShape } from "./shape.ts";

export type Scalar = string | number | boolean;
export type Reading = { value: unknown } | { fault: string };

const FLAGS = new Map([
  ...["true", "yes", "y", "1", "x", "on"].map((word) => [word, true] as const),
  ...["false", "no", "n", "0", "off"].map((word) => [word, false] as const),
]);

/** Letters and digits as an East Asian keyboard types them. */
const FULL_WIDTH = /[！-～]+/g;
const WHOLE = /^([+-]?\d+)(?:[.,]0+)?$/;
const SCIENTIFIC = /^[+-]?\d(?:[.,]\d+)?e\+?\d{1,2}$/i;
const THOUSANDS = /^[+-]?[1-9]\d{0,2}([.,'’\s])\d{3}(?:\1\d{3})*(?=(?:(?!\1)[.,]0+)?$)/;

function readNumber(written: string, commaIsDecimal: boolean): Reading {
  const text = written.replace(/^[−–]/, "-");
  if (SCIENTIFIC.test(text)) return { value: Number(text.replace(",", ".")) };
  const [grouped, mark] = THOUSANDS.exec(text) ?? [];
  if (grouped === undefined) {
    const [, digits] = WHOLE.exec(text) ?? [];
    return digits === undefined
      ? { fault: `${quoted(written)} must be a whole number` }
      : { value: Number(digits) + 0 };
  }
  const value = Number(grouped.replace(/[^\d-]/g, ""));
  const couldBeFraction = /^[+-]?\d+\D\d+$/.test(text) && (mark === "." || (mark === "," && commaIsDecimal));
  if (!couldBeFraction) return { value };
  return { fault: `${quoted(written)} could be ${value} or ${value / 1000}. Write a whole number with digits alone` };
}

/** An id may be written as its words: "Fire Bolt" for `fire-bolt`. */
function readText({ schema }: TextShape, text: string): string {
  if (!text.includes(" ") || z.safeParse(schema, text).success) return text;
  const id = text.replace(/ +/g, "-");
  return z.safeParse(schema, id).success ? id : text;
}

/** One value, as a person or a spreadsheet spells it. Whether it is in range is for the sheet's schema to say. */
export function readValue(shape: Shape, written: Scalar, commaIsDecimal: boolean): Reading {
  const text = String(written).trim();
  if (shape.isNullable && shape.kind !== "text" && isNone(text)) return { value: null };
  const narrow = text.replace(FULL_WIDTH, (letters) => letters.normalize("NFKC"));
  switch (shape.kind) {
    case "number":
      return typeof written === "number" ? { value: written } : readNumber(narrow, commaIsDecimal);
    case "flag": {
      const value = FLAGS.get(narrow.toLowerCase());
      return value === undefined ? { fault: `${quoted(text)} must be yes or no` } : { value };
    }
    case "word": {
      const folded = fold(narrow);
      const value = shape.words.find((word) => fold(word) === folded);
      return value === undefined ? { fault: `${quoted(text)} must be one of ${shape.words.join(", ")}` } : { value };
    }
    case "text":
      return { value: readText(shape, text) };
    default:
      if (shape.kind === "group" && shape.bare) return { value: readText(shape.bare, text) };
      return { fault: `${quoted(text)} cannot stand for several fields` };
  }
}
