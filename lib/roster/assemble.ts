import { NONE, splitItems } from "./cell-text.ts";
import { ROSTER_LIMITS } from "./entry.ts";
import { clipped, quoted } from "./faults.ts";
import type { Step } from "./headers.ts";
import { fitsInCell, type GroupShape, type ListShape, type NamedShape, type Shape } from "./shape.ts";
import type { Cell } from "./table.ts";
import { readValue, type Scalar } from "./values.ts";

/** A field, with what the row gives for it and for the fields inside it. */
export interface Branch {
  column: string;
  value?: Scalar;
  /** Once assembled, they are keyed as a schema's issues name them. */
  inner: Map<Step, Branch>;
}

export interface Reader {
  commaIsDecimal: boolean;
  complain: (branch: Branch, message: string) => void;
}

export function branchesOf(cells: readonly Cell[], { complain }: Reader): Branch {
  const root: Branch = { column: "", inner: new Map() };
  for (const { path, column, value } of cells) {
    let branch = root;
    for (const [depth, step] of path.entries()) {
      const next = branch.inner.get(step) ?? { column: path.slice(0, depth + 1).join("."), inner: new Map() };
      branch.inner.set(step, next);
      branch = next;
    }
    if (value === null) continue;
    if (branch.value === undefined) Object.assign(branch, { column, value });
    else if (branch.value !== value)
      complain(branch, `it is given twice, as ${quoted(String(branch.value))} and ${quoted(String(value))}. Keep one`);
  }
  return root;
}

function itemsIn(branch: Branch, { complain }: Reader): string[] {
  const items = splitItems(String(branch.value ?? NONE).trim(), ROSTER_LIMITS.listed + 1);
  if (items.length + branch.inner.size <= ROSTER_LIMITS.listed) return items;
  complain(branch, `must list at most ${ROSTER_LIMITS.listed}`);
  branch.inner.clear();
  return [];
}

function leaf({ column }: Branch, value: string): Branch {
  return { column, value, inner: new Map() };
}

/** A list's own cell comes first, then its numbered columns. Gaps in the numbers close up. */
function listOf({ item }: ListShape, branch: Branch, reader: Reader): unknown[] {
  const inCell = itemsIn(branch, reader).map((text) => leaf(branch, text));
  if (inCell.length > 0 && !fitsInCell(item)) {
    reader.complain(branch, `each needs columns of its own, such as ${exampleIn(item, `${branch.column}.1`)}`);
    return [];
  }
  const numbered = [...branch.inner].sort(([a], [b]) => Number(a) - Number(b)).map(([, one]) => one);
  branch.inner = new Map([...inCell, ...numbered].entries());
  return [...branch.inner.values()].map((one) => assemble(item, one, reader));
}

function namedOf({ key, value }: NamedShape, branch: Branch, reader: Reader): object {
  const inCell = itemsIn(branch, reader).flatMap((text): [string, Branch][] => {
    const at = Math.max(text.lastIndexOf(":"), text.lastIndexOf("="));
    if (at > 0) return [[text.slice(0, at), leaf(branch, text.slice(at + 1))]];
    const example = key.kind === "word" ? key.words[0] : "name";
    reader.complain(branch, `${quoted(text)} needs a name, a colon and a value, as in "${example ?? ""}: 3"`);
    return [];
  });
  const all = [...inCell, ...branch.inner];
  branch.inner = new Map();
  for (const [written, one] of all) {
    const name = String(assemble(key, leaf(one, String(written)), reader));
    // The schema would drop this one without a word.
    if (name === "__proto__") reader.complain(one, `${quoted(name)} cannot be used as a name here`);
    else if (branch.inner.has(name)) reader.complain(one, `${quoted(name)} is given twice. Keep one`);
    else branch.inner.set(name, one);
  }
  return Object.fromEntries([...branch.inner].map(([name, one]) => [name, assemble(value, one, reader)]));
}

function exampleIn(shape: Shape, column: string): string {
  const [field] = shape.kind === "group" ? shape.fields.keys() : [];
  return [clipped(column), field].filter(Boolean).join(".");
}

export function fieldsOf({ fields }: GroupShape, branch: Branch, reader: Reader): Record<string, unknown> {
  return Object.fromEntries(
    [...fields].flatMap(([field, shape]) => {
      const inner = branch.inner.get(field);
      return inner ? [[field, assemble(shape, inner, reader)]] : [];
    }),
  );
}

/** What cannot be read is passed on as it is, so that the schema does not judge the other fields by a default. */
function assemble(shape: Shape, branch: Branch, reader: Reader): unknown {
  if (shape.kind === "list") return listOf(shape, branch, reader);
  if (shape.kind === "named") return namedOf(shape, branch, reader);
  if (shape.kind === "group" && branch.value === undefined) return fieldsOf(shape, branch, reader);
  const { value = "", column, inner } = branch;
  const [part] = inner.values();
  const reading = readValue(shape, value, reader.commaIsDecimal);
  if (!part && "value" in reading) return reading.value;
  const fix = shape.kind === "group" ? `. Use columns such as ${exampleIn(shape, column)}` : "";
  const fault = "fault" in reading ? reading.fault : `${quoted(String(value))} cannot go with ${part?.column ?? ""}`;
  reader.complain(branch, fault + fix);
  return value;
}
