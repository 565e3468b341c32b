import type { Fault } from "./faults.ts";
import type { Step } from "./headers.ts";
import type { Scalar } from "./values.ts";

/** Something that a file gives for one field. */
export interface Cell {
  path: readonly Step[];
  /** The header, as the file spells it. */
  column: string;
  /** Null only opens a list or a group, which may stay empty. */
  value: Scalar | null;
}

export interface Row {
  number: number;
  cells: Cell[];
  /** Those that show before any value is read. */
  faults: Fault[];
}

/** What CSV and JSON both come down to. */
export interface Table {
  rows: Row[];

  headers: ReadonlySet<string>;
  /** Columns that name no field. */
  strays: Fault[];
  commaIsDecimal: boolean;
  /** The system that the file says it is for. */
  system?: string;
}
