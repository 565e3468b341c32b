import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import { flatSheet, ROSTER_LIMITS, usualRules, type Entry, type Rules } from "../../lib/roster/entry.ts";
import { faultInWords, type Fault } from "../../lib/roster/faults.ts";
import { faultsOf, readRoster } from "../../lib/roster/read.ts";
import { rosterColumns } from "../../lib/roster/write.ts";
import { Refusal } from "../../lib/rules/refusal.ts";
import { rulesetFor } from "../../lib/rules/registry.ts";
import { messageOf } from "../errors.ts";

export interface RosterOptions {
  system: string;
  json?: boolean;
}

const FAULTS_NAMED = 50;

/** One byte past the limit is enough to refuse a file, however large it is. */
async function bytesOf(file: string): Promise<Buffer> {
  try {
    return await buffer(createReadStream(file, { end: ROSTER_LIMITS.mebibytes * 2 ** 20 }));
  } catch (error) {
    throw new Error(`Cannot read ${file}: ${messageOf(error)}`, { cause: error });
  }
}

function faultsInWords(faults: readonly Fault[]): string {
  const more = faults.length > FAULTS_NAMED ? [`And ${faults.length - FAULTS_NAMED} more`] : [];
  return `${[...faults.slice(0, FAULTS_NAMED).map(faultInWords), ...more].join(". ")}.`;
}

function sheetsInWords(rules: Rules, entries: readonly Entry[]): string {
  const columns = rosterColumns(rules, entries).filter(({ header }) => header !== "name");
  const lines = (row: number): string[] =>
    columns.flatMap(({ header, cells }) => (cells[row] === "" ? [] : `  ${header}: ${cells[row] ?? ""}`));
  return entries.map(({ name }, row) => [name, ...lines(row)].join("\n")).join("\n\n");
}

export async function roster(file: string, { system, json }: RosterOptions): Promise<void> {
  const rules = usualRules(rulesetFor(system));
  const read = readRoster(rules, await bytesOf(file), file);
  const faults = faultsOf(read);
  if (faults.length > 0) throw new Refusal("invalid", `${file}: ${faultsInWords(faults)}`);
  const entries = read.rows.flatMap((row) => row.entries);
  console.log(json ? JSON.stringify(entries.map(flatSheet), null, 2) : sheetsInWords(rules, entries));
}
