import type * as z from "zod";
import { identitySchema, nameSchema } from "../rules/fields.ts";
import { branchesOf, fieldsOf, type Branch, type Reader } from "./assemble.ts";
import { copiesSchema, playSchema, type Entry, type Rules } from "./entry.ts";
import { clipped, quoted, type Fault } from "./faults.ts";
import type { Step } from "./headers.ts";
import type { GroupShape } from "./shape.ts";
import type { Row } from "./table.ts";

export interface ReadRow {
  number: number;
  /** As far as it can be read, to show beside the faults. */
  name: string;
  /** One, or its numbered copies. None when it has faults. */
  entries: Entry[];
  faults: Fault[];
}

const MOST_WORDS = 200;

/** Puts a schema's issue in the file's own terms. */
function explain(root: Branch, { path, message }: z.core.$ZodIssue): { branch: Branch; message: string } {
  let branch = root;
  for (const step of path) {
    const inner = branch.inner.get(step as Step);
    if (!inner) {
      const column = [branch.column, String(step)].filter(Boolean).join(".");
      return {
        branch: { column, inner: new Map() },
        message: /given|max/.test(message) ? message : "must be filled in",
      };
    }
    branch = inner;
  }
  const [, extra] = /^Unrecognized keys?: (.*)/.exec(message) ?? [];
  if (extra !== undefined) return { branch, message: `${extra} cannot go with its other columns` };
  const words = message.replace(/^Invalid (input: |key in record)/, (_, what) =>
    what === "input: " ? "" : "has a name that is empty or too long",
  );
  const subject = branch.value !== undefined && words.startsWith("must") ? `${quoted(String(branch.value))} ` : "";
  return { branch, message: subject + words.replace(/\.$/, "").slice(0, MOST_WORDS) };
}

export function readRow({ ruleset, options }: Rules, shape: GroupShape, row: Row, commaIsDecimal: boolean): ReadRow {
  const faults = [...row.faults];
  const blamed = new Set<Branch>();
  const reader: Reader = {
    commaIsDecimal,
    complain(branch, message) {
      blamed.add(branch);
      faults.push({ row: row.number, column: clipped(branch.column) || null, message });
    },
  };
  const root = branchesOf(row.cells, reader);
  const { name, side, count, ...rest } = fieldsOf(shape, root, reader);
  const fields = Object.fromEntries(Object.entries(rest).filter(([field]) => !(field in playSchema.shape)));
  const check = <T>(schema: z.ZodType<T>, input: unknown): T | undefined => {
    const { data, error } = schema.safeParse(input);
    for (const { branch, message } of error?.issues.map((issue) => explain(root, issue)) ?? []) {
      const isKnown = blamed.has(branch) || row.faults.some(({ column }) => column === branch.column);
      if (!isKnown) reader.complain(branch, message);
    }
    return data;
  };
  const unread = { number: row.number, name: typeof name === "string" ? clipped(name) : "", entries: [], faults };
  if (row.cells.length === 0 && faults.length > 0) return unread;

  const identity = check(identitySchema, { name, side });
  const sheet = check(ruleset.schemas.sheet(options), fields);
  const play = check(playSchema, rest);
  const copies = check(copiesSchema, { count })?.count ?? 1;
  if (identity && copies > 1 && !nameSchema.safeParse(`${identity.name} ${copies}`).success)
    faults.push({ row: row.number, column: "name", message: "is too long to take its copies' numbers" });
  if (!identity || !sheet || !play || faults.length > 0) return unread;
  const entries = Array.from({ length: copies }, (_, index) => ({
    name: copies > 1 ? `${identity.name} ${index + 1}` : identity.name,
    side: identity.side,
    sheet,
    play,
  }));
  return { number: row.number, name: identity.name, entries, faults };
}
