import * as z from "zod";
import { jsonObject } from "./fields.ts";
import { readJson } from "./json-file.ts";
import { parse } from "./parse.ts";
import { Refusal } from "./refusal.ts";
import type { Ruleset } from "./ruleset.ts";

const MOST_MIB = 2;

/** Other fields are passed over, so a scenario's options can be loaded as they are. */
const fileSchema = z.object({
  system: z.string("must name a rule system").trim().toLowerCase().max(60),
  options: jsonObject,
});

export function writeHouseFile({ id }: Ruleset, options: object): string {
  return `${JSON.stringify({ system: id, options }, null, 2)}\n`;
}

export function checkHouseFileSize({ name, size }: { name: string; size: number }): void {
  if (size > MOST_MIB * 2 ** 20)
    throw new Refusal("limit", `${name} is too large: a file can be at most ${MOST_MIB} MiB.`);
}

/** A whole set of options: what the file leaves out takes its default. */
export function readHouseFile(ruleset: Ruleset, bytes: Uint8Array, name: string): object {
  const { system, options } = parse(fileSchema, readJson(bytes, name), name);
  if (system !== ruleset.id)
    throw new Refusal("invalid", `${name} holds house rules for "${system}", and this room plays ${ruleset.name}.`);
  return parse(ruleset.schemas.options, options, name);
}
