/** In a cell, an empty list, or no armor. An empty cell would take the default instead. */
export const NONE = "none";

/** The name of a spreadsheet's row of sums, which would make a fine giant. */
export const SUMS = /^totals?$/i;

/**
 * What a spreadsheet would run as a formula, or turn into another number, a date or TRUE, and `SUMS`. It is written
 * after an apostrophe, and so is text that already looks as if it were, so that reading can always take one off.
 */
export const NEEDS_GUARD = /^'*(?:[=+\-@＝＋－＠]|0\d|\d{12}|\d+[.,/:e-]\d|(?:true|false|totals?)$)/i;

export function unguarded(cell: string): string {
  return cell.startsWith("'") && NEEDS_GUARD.test(cell) ? cell.slice(1) : cell;
}

export function isNone(text: string): boolean {
  return text.toLowerCase() === NONE;
}

const ITEM = /"((?:[^"]|""){0,2000})" *(?![^,;\n])|[^,;\s][^,;\n]*/g;

/** The items of a list in one cell, but never more than `most`. */
export function splitItems(cell: string, most: number): string[] {
  const items: string[] = [];
  if (isNone(cell)) return items;
  for (const [whole, inQuotes] of cell.matchAll(ITEM)) {
    if (items.push(inQuotes?.replaceAll('""', '"') ?? whole.trim()) === most) break;
  }
  return items;
}

export function joinItems(items: readonly string[]): string {
  const written = items.map((item) => (/[,;"]/.test(item) || isNone(item) ? `"${item.replaceAll('"', '""')}"` : item));
  return items.length === 0 ? NONE : written.join(", ");
}
