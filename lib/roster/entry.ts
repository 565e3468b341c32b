import * as z from "zod";
import { identitySchema, wholeNumber, type NamedSheet } from "../rules/fields.ts";
import type { Ruleset } from "../rules/ruleset.ts";
import { TEMPERAMENTS } from "../rules/temperament.ts";
import { groupOf, shapeOf, type GroupShape } from "./shape.ts";

export const ROSTER_LIMITS = { mebibytes: 2, characters: 200, listed: 1000, columns: 16_384, faults: 5000 } as const;

const NPCS_ONLY = "must be left empty for a player's character";

/** How a character is played. What a row leaves out is the importer's to decide. */
export const playSchema = z
  .object({
    playedBy: z.enum(["player", "gm", "bot"]).optional(),
    temperament: z.enum(TEMPERAMENTS).optional(),
    numbers: z.enum(["exact", "rough", "none"]).optional(),
    hidden: z.boolean().optional(),
  })
  .refine(({ playedBy, numbers = "exact" }) => playedBy !== "player" || numbers === "exact", {
    path: ["numbers"],
    error: NPCS_ONLY,
  })
  .refine(({ playedBy, hidden }) => playedBy !== "player" || !hidden, { path: ["hidden"], error: NPCS_ONLY });

export const copiesSchema = z.object({ count: wholeNumber(1, ROSTER_LIMITS.characters).default(1) });

export type Play = z.output<typeof playSchema>;

/** One character of a roster. */
export interface Entry extends NamedSheet {
  play: Play;
}

/** A system, with the house rules that give its sheets their defaults, and in some their fields. */
export interface Rules {
  ruleset: Ruleset;
  options: object;
}

export function usualRules(ruleset: Ruleset): Rules {
  return { ruleset, options: ruleset.schemas.options.parse({}) };
}

export function sheetShape({ ruleset, options }: Rules): GroupShape {
  return groupOf([shapeOf(ruleset.schemas.sheet(options))]);
}

export function rowShape(rules: Rules): GroupShape {
  return groupOf([shapeOf(identitySchema), sheetShape(rules), shapeOf(playSchema), shapeOf(copiesSchema)]);
}

/** The sheet as people write it, with its name and side among the system's own fields. */
export function flatSheet({ name, side, sheet }: NamedSheet): Record<string, unknown> {
  return { name, side, ...sheet };
}
