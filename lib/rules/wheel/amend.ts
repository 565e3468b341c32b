import { fullPools, maxPools } from "./fatigue.ts";
import { sheetSchemaFor } from "./sheet-schema.ts";
import type { WheelOptions, WheelSheet } from "./types.ts";

/** A pool that an edit leaves alone follows it: a new fatigue resets it, a full one stays full, and none overflows. */
export function amend(
  sheet: WheelSheet,
  changes: Record<string, unknown>,
  options: WheelOptions,
): Record<string, unknown> {
  const written: Record<string, unknown> = { ...sheet, ...changes };
  const { data: refilled } = sheetSchemaFor(options).safeParse({ ...written, pap: undefined, map: undefined });
  if (!refilled) return { ...written, pap: changes.pap, map: changes.map };
  const [full, max] = [fullPools(sheet, sheet.fatigue), maxPools(refilled)];
  for (const pool of ["pap", "map"] as const) {
    if (written[pool] !== sheet[pool]) continue;
    const isReset = refilled.fatigue !== sheet.fatigue || sheet[pool] === full[pool];
    written[pool] = isReset ? refilled[pool] : Math.min(sheet[pool], max[pool]);
  }
  return written;
}
