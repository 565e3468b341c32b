import { derived } from "../rules/derived.ts";
import { nameSchema } from "../rules/fields.ts";
import { fold, stemOf } from "./namesakes.ts";

/** A numbered name must still pass as a name, or its sheet could never be edited. */
function numbered(stem: string, number: number): string {
  const name = `${stem} ${number}`;
  return nameSchema.safeParse(name).success ? name : numbered(Array.from(stem).slice(0, -1).join("").trimEnd(), number);
}

type Named = readonly { name: string }[];

/** Naming a whole roster compares each name with every other. */
export const partsOf = derived(({ name }: { name: string }) => {
  const stem = stemOf(name);
  return { whole: fold(name), stem: fold(stem), number: Number(name.slice(stem.length)) || 1 };
});

/** Numbering goes on from the highest, so a gap is not filled. A name with no number counts as the first. */
function nextNames(wanted: string, count: number, taken: Named): string[] {
  const stem = stemOf(wanted);
  const [parts, folded] = [taken.map((one) => partsOf(one)), fold(stem)];
  const names = new Set(parts.map(({ whole }) => whole));
  const numbers = parts.filter((one) => one.stem === folded).map(({ number }) => number);
  const next: string[] = [];
  for (let number = Math.max(0, ...numbers) + 1; next.length < count; number++) {
    const name = numbered(stem, number);
    if (!names.has(fold(name))) next.push(name);
  }
  return next;
}

/** "Sam", then "sam 2", then "Sam 3". */
export function uniqueName(wanted: string, taken: Named): string {
  const folded = fold(wanted);
  return taken.some((one) => partsOf(one).whole === folded) ? (nextNames(wanted, 1, taken)[0] ?? wanted) : wanted;
}

/** Three "Bandit"s are "Bandit 1" to "Bandit 3", and one more is "Bandit 4". One of a kind needs no number. */
export function copyNames(wanted: string, count: number, taken: Named): string[] {
  const folded = fold(wanted);
  const isCopy = count > 1 || (wanted === stemOf(wanted) && taken.some((one) => partsOf(one).stem === folded));
  return isCopy ? nextNames(wanted, count, taken) : [uniqueName(wanted, taken)];
}
