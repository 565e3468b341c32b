import * as z from "zod";
import { parse } from "./parse.ts";
import type { Ruleset, SystemTypes } from "./ruleset.ts";

const NAME_LENGTH = 60;
const SHEET_NUMBER = 1_000_000;

/** Control characters, half surrogates and the marks that reverse the text around a name. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]/gu;
const VISIBLE = /[^\s\p{Default_Ignorable_Code_Point}]/u;

export const nameSchema = z
  .string("must be text")
  .overwrite((text) => text.replace(UNPRINTABLE, " ").replace(/\s+/g, " ").trim().normalize())
  .refine((text) => VISIBLE.test(text), "must not be empty")
  .refine((text) => Array.from(text).length <= NAME_LENGTH, `must be at most ${NAME_LENGTH} characters`);

export function wholeNumber(min = -SHEET_NUMBER, max = SHEET_NUMBER): z.ZodNumber {
  return z
    .int("must be a whole number")
    .min(min, `must be at least ${min.toLocaleString("en")}`)
    .max(max, `must be at most ${max.toLocaleString("en")}`);
}

export const jsonObject = z.custom<Record<string, unknown>>(
  (value) => typeof value === "object" && value !== null && !Array.isArray(value),
  "must be an object",
);

const identitySchema = z.object({ name: nameSchema, side: nameSchema.nullable().default(null) });

export interface NamedSheet<T extends SystemTypes = SystemTypes> {
  name: string;
  /** Null for a side of its own. */
  side: string | null;
  sheet: T["sheet"];
}

/** Reads a sheet as people write it, with its name and side among the system's own fields. */
export function readSheet<T extends SystemTypes>(
  ruleset: Ruleset<T>,
  input: Record<string, unknown>,
  subject: string,
): NamedSheet<T> {
  const { name, side, ...fields } = input;
  return { ...parse(identitySchema, { name, side }, subject), sheet: parse(ruleset.schemas.sheet, fields, subject) };
}
