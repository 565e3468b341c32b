export interface Fault {
  /** As a spreadsheet numbers it. In JSON, the character's place in the list. */
  row: number;
  /** Null when several columns are at odds. */
  column: string | null;
  message: string;
}

const QUOTED_LENGTH = 40;

/** A file's own text, cut to a length that a message can carry. */
export function clipped(text: string): string {
  const start = Array.from(text.slice(0, 2 * QUOTED_LENGTH + 1).replace(/[\s\p{Cc}]/gu, " "));
  return start.length > QUOTED_LENGTH ? `${start.slice(0, QUOTED_LENGTH).join("")}…` : start.join("");
}

export function quoted(text: string): string {
  return `"${clipped(text)}"`;
}

export function faultInWords({ row, column, message }: Fault): string {
  return `Row ${row}${column === null ? "" : `, column ${column}`}: ${message}`;
}
