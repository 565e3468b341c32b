import type { Shape } from "./shape.ts";

/** A field's name, or an item's number counted from 1. */
export type Step = string | number;

export interface Place {
  path: readonly Step[];
  shape: Shape;
}

const GAP = /[\s._-]/;
const GAPS = /[\s._-]+/g;
const LEADING_GAP = /^[\s._-]+/;
const ONE_GAP = /^\s*[._-]?\s*/;
const LONGEST_HEADER = 200;

/** Letter case, spaces, dots, hyphens and underscores do not tell two words apart. */
export function fold(text: string): string {
  return text.toLowerCase().replace(GAPS, "");
}

/** What follows `field` at the start of a header, if it is there. */
function after(header: string, field: string): string | undefined {
  let at = 0;
  for (const letter of fold(field)) {
    while (GAP.test(header.charAt(at))) at += 1;
    if (!header.startsWith(letter, at)) return undefined;
    at += letter.length;
  }
  return header.slice(at);
}

function within(step: Step, shape: Shape, rest: string): Place | undefined {
  const place = follow(shape, rest);
  return place && { path: [step, ...place.path], shape: place.shape };
}

function follow(shape: Shape, header: string): Place | undefined {
  const text = header.replace(LEADING_GAP, "");
  if (text === "") return { path: [], shape };
  switch (shape.kind) {
    case "group": {
      // Two house stats may differ by no more than a space.
      const exact = shape.fields.get(text);
      if (exact) return { path: [text], shape: exact };
      for (const [field, inner] of shape.fields) {
        const rest = after(text, field);
        const place = rest === undefined ? undefined : within(field, inner, rest);
        if (place) return place;
      }
      return undefined;
    }
    case "list": {
      const [number] = /^\d{1,4}(?!\d)/.exec(text) ?? [];
      return number === undefined ? undefined : within(Number(number), shape.item, text.slice(number.length));
    }
    case "named":
      // Any name will do here, so without a gap "mentality" would pass for the mental ability "ity".
      return text === header ? undefined : { path: [header.replace(ONE_GAP, "")], shape: shape.value };
    default:
      return undefined;
  }
}

/** The field that a header names: `pool.power`, `Pool Power`, `weapons.1.name`, `Max HP`. */
export function placeOf(shape: Shape, header: string): Place | undefined {
  if (header.length > LONGEST_HEADER) return undefined;
  const place = follow(shape, header.trim().normalize().toLowerCase());
  return place?.path.length ? place : undefined;
}
