import type { ZodType } from "zod";
import { parse } from "../../rules/parse.ts";
import { Refusal } from "../../rules/refusal.ts";
import type { Ruleset } from "../../rules/ruleset.ts";
import { bytesInWords } from "../limits.ts";
import { applyPatch, diff } from "../patch.ts";
import { Interruption } from "../patience.ts";
import type { Figure } from "../state.ts";

const DEEPEST = 16;
const LONGEST = 2000;
const MOST_EVENTS = 20_000;
/** A round's few bytes can stand for 200 changed sheets, so a file's size alone does not bound the work. */
const SHEET_BYTES = 32 * 2 ** 20;

export function insist(holds: unknown, subject: string, fault: string): asserts holds {
  if (!holds) throw new Refusal("invalid", `${subject}: ${fault}.`);
}

/** Comes before any schema, since those recurse, and report on every item of a list. */
export function checkBulk(value: unknown, subject: string, depth = 0, longest = LONGEST): void {
  if (typeof value !== "object" || value === null) return;
  insist(depth < DEEPEST, subject, "it is nested too deeply");
  const size = Array.isArray(value) ? value.length : Object.keys(value).length;
  insist(size <= longest, subject, `it has a list of more than ${longest.toLocaleString("en")}`);
  for (const [field, part] of Object.entries(value))
    checkBulk(part, subject, depth + 1, depth === 0 && field === "events" ? MOST_EVENTS : LONGEST);
}

/** What the schema makes of it, with its fields in the order that they came in, so that it exports as it was. */
export function tidied<T>(schema: ZodType<T>, input: unknown, subject: string): T {
  return applyPatch(input, diff(input, parse(schema, input, subject))) as T;
}

/** For what is well formed, and yet trips up the rules. */
export function tryOut(subject: string, attempt: () => void): void {
  try {
    attempt();
  } catch (error) {
    if (error instanceof Interruption) throw error;
    throw new Refusal("invalid", `${subject}: it does not fit the rules.`);
  }
}

/** Reads the sheets and statuses of one file, within one budget. */
export class Inspector {
  readonly ruleset: Ruleset;
  #bytesLeft = SHEET_BYTES;

  constructor(ruleset: Ruleset) {
    this.ruleset = ruleset;
  }

  spend(bytes: number): void {
    this.#bytesLeft -= bytes;
    if (this.#bytesLeft < 0)
      throw new Refusal("limit", `A file's history can stand for at most ${bytesInWords(SHEET_BYTES)} of sheets.`);
  }

  figure<One extends Figure>(schema: ZodType<One>, input: unknown, options: object, subject: string): One {
    const figure = tidied(schema, input, subject);
    this.spend(JSON.stringify(figure).length);
    const { schemas, recordSchemas } = this.ruleset;
    return {
      ...figure,
      sheet: tidied(schemas.sheet(options), figure.sheet, `${subject}: ${figure.name}'s sheet`),
      status: tidied(recordSchemas.status, figure.status, `${subject}: ${figure.name}'s status`),
    };
  }
}
