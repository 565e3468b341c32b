import * as z from "zod";
import { nameSchema } from "../fields.ts";
import { houseShape } from "../house-schema.ts";
import { REACHES } from "../turns/zones.ts";
import { HOUSE, HOUSE_TABLE, type Stat } from "./house.ts";

const MAX_TERMS = 20;

/** An id becomes a field of every sheet, and a column of a roster, where dots join nested fields. */
function isFitForField(id: string): boolean {
  return /^\p{L}[^.]*$/u.test(id) && !(id in Object.prototype);
}

const term = { id: nameSchema.optional(), name: nameSchema };

function withId<Term extends { id?: string; name: string }>(written: Term): Term & Stat {
  return { ...written, id: (written.id ?? written.name).toLowerCase() };
}

function listOf<Term extends Stat>(schema: z.ZodType<Term>): z.ZodType<readonly Term[]> {
  return z
    .array(
      schema.refine(
        ({ id }) => isFitForField(id),
        "cannot be the name of a sheet field: start with a letter, and use no dot",
      ),
    )
    .min(1, "must list at least one")
    .max(MAX_TERMS, `must list at most ${MAX_TERMS}`)
    .refine((terms) => new Set(terms.map(({ id }) => id)).size === terms.length, "must not list one twice")
    .refine(
      (terms) => new Set(terms.map(({ name }) => name.toLowerCase())).size === terms.length,
      "must not use one name twice",
    );
}

export const optionsSchema = z.strictObject({
  ...houseShape(HOUSE_TABLE),
  stats: listOf(z.strictObject(term).transform(withId)).default(HOUSE.stats),
  tactics: listOf(z.strictObject({ ...term, reach: z.enum(REACHES).default("close") }).transform(withId)).default(
    HOUSE.tactics,
  ),
});
