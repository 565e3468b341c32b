import { nameSchema } from "../rules/fields.ts";

function fold(name: string): string {
  return name
    .normalize("NFKC")
    .replace(/\p{Default_Ignorable_Code_Point}/gu, "")
    .toLowerCase();
}

/** A numbered name must still pass as a name, or its sheet could never be edited. */
function numbered(stem: string, number: number): string {
  const name = `${stem} ${number}`;
  return nameSchema.safeParse(name).success ? name : numbered(Array.from(stem).slice(0, -1).join("").trimEnd(), number);
}

/** "Sam", then "sam 2", then "Sam 3". Numbering goes on from the highest, so a gap is not filled. */
export function uniqueName(wanted: string, taken: readonly { name: string }[]): string {
  const names = taken.map(({ name }) => fold(name));
  if (!names.includes(fold(wanted))) return wanted;
  const stem = wanted.replace(/ \d{1,6}$/, "");
  const prefix = `${fold(stem)} `;
  const numbers = names.filter((name) => name.startsWith(prefix)).map((name) => name.slice(prefix.length));
  let next = Math.max(1, ...numbers.filter((number) => /^\d{1,6}$/.test(number)).map(Number)) + 1;
  while (names.includes(fold(numbered(stem, next)))) next += 1;
  return numbered(stem, next);
}
