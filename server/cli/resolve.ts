import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import { resolveScenario, type Scenario, type ScenarioResult } from "../../lib/rules/index.ts";
import { readJson } from "../../lib/rules/json-file.ts";
import { messageOf } from "../errors.ts";

export async function readScenarioFile(file: string): Promise<Scenario> {
  const source = file === "-" ? "standard input" : file;
  let bytes: Buffer;
  try {
    bytes = await buffer(file === "-" ? process.stdin : createReadStream(file));
  } catch (error) {
    throw new Error(`Cannot read ${source}: ${messageOf(error)}`, { cause: error });
  }
  return readJson(bytes, source) as Scenario;
}

function outcomeInWords({ combatants, over }: ScenarioResult): string[] {
  const lines = Object.entries(combatants).map(([name, fields]) => {
    const values = Object.entries(fields).map(
      ([field, value]) => `${field} ${typeof value === "string" ? value : JSON.stringify(value)}`,
    );
    return `${name}: ${values.join(", ")}`;
  });
  return over ? lines : [...lines, "The fight goes on."];
}

export async function resolve(file: string, json: boolean): Promise<void> {
  const result = resolveScenario(await readScenarioFile(file));
  console.log(json ? JSON.stringify(result, null, 2) : [...result.log, "", ...outcomeInWords(result)].join("\n"));
}
