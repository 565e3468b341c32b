import { rulesetFor } from "../../rules/registry.ts";
import { flatSheet } from "../entry.ts";
import { faultInWords } from "../faults.ts";
import { faultsOf, readRoster } from "../read.ts";

export function rulesOf(system: string, options = {}) {
  const ruleset = rulesetFor(system);
  return { ruleset, options: ruleset.schemas.options.parse(options) };
}

export function read(system: string, file: string | Uint8Array, options = {}) {
  const roster = readRoster(rulesOf(system, options), typeof file === "string" ? Buffer.from(file) : file, "party.csv");
  const entries = roster.rows.flatMap((row) => row.entries);
  return { entries, sheets: entries.map(flatSheet), faults: faultsOf(roster).map(faultInWords) };
}
