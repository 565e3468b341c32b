import * as z from "zod";
import { diceSchema, wholeNumber } from "./fields.ts";
import type { HouseRow, HouseTable, OwnRow } from "./house.ts";

type HouseShape<Table extends HouseTable> = {
  [Field in keyof Table as Table[Field] extends OwnRow ? never : Field]: z.ZodType<Table[Field]["value"]>;
};

function schemaOf(row: Exclude<HouseRow, OwnRow>): z.ZodType {
  switch (row.kind) {
    case "number":
      return wholeNumber(row.min, row.max).default(row.value);
    case "switch":
      return z.boolean("must be true or false").default(row.value);
    case "dice":
      return diceSchema.default(row.value);
  }
}

/** The schemas of a table's rows, but for those that are the system's own. */
export function houseShape<Table extends HouseTable>(table: Table): HouseShape<Table> {
  const fields = Object.entries(table).flatMap(([field, row]) => (row.kind === "own" ? [] : [[field, schemaOf(row)]]));
  return Object.fromEntries(fields) as HouseShape<Table>;
}
