import { Refusal } from "../rules/refusal.ts";
import { RULESETS } from "../rules/registry.ts";
import type { Ruleset } from "../rules/ruleset.ts";
import { rowShape, usualRules } from "./entry.ts";
import { clipped, quoted } from "./faults.ts";
import { fold, placeOf } from "./headers.ts";
import type { Shape } from "./shape.ts";
import type { Table } from "./table.ts";

/** One column that another system has is more likely a slip than a sign. */
const TELLING_COLUMNS = 2;
const COLUMNS_NAMED = 4;
const COLUMNS_WEIGHED = 500;

/** Refuses a file that says it is for another system, or whose columns fit another better. */
export function checkSystem({ system, headers, strays }: Table, ruleset: Ruleset, shape: Shape, source: string): void {
  if (system !== undefined) {
    const named = RULESETS.find(({ id, name }) => [id, name].map(fold).includes(fold(system)));
    if (named?.id === ruleset.id) return;
    throw new Refusal(
      "invalid",
      `${source} is a roster for ${named?.name ?? quoted(system)}, not for ${ruleset.name}.`,
    );
  }
  const [first] = strays;
  if (!first) return;
  const weighed = [...headers].slice(0, COLUMNS_WEIGHED);
  const unknownTo = (known: Shape): string[] => weighed.filter((header) => !placeOf(known, header));
  const unknown = unknownTo(shape);
  const [best] = RULESETS.map((other) => ({ other, count: unknownTo(rowShape(usualRules(other))).length })).sort(
    (a, b) => a.count - b.count,
  );
  if (!best || best.other.id === ruleset.id || unknown.length - best.count < TELLING_COLUMNS) return;
  const columns =
    unknown.slice(0, COLUMNS_NAMED).map(clipped).join(", ") + (unknown.length > COLUMNS_NAMED ? ", …" : "");
  throw new Refusal(
    "invalid",
    `${source} looks like a roster for ${best.other.name}, not for ${ruleset.name}. Row ${first.row} has columns that ${ruleset.name} lacks: ${columns}`,
  );
}
