import Papa from "papaparse";
import { Refusal } from "../rules/refusal.ts";
import { SUMS, unguarded } from "./cell-text.ts";
import { clipped, quoted, type Fault } from "./faults.ts";
import { placeOf, type Place } from "./headers.ts";
import { checkCharacterCount, checkColumnCount } from "./refusals.ts";
import type { Shape } from "./shape.ts";
import type { Row, Table } from "./table.ts";

const DELIMITERS = [",", ";", "\t", "|"];
const NAME_HEADER = /(?:^|[,;\t|])[ \u00a0"]*name[ \u00a0"]*(?:[,;\t|]|$)/i;

interface Line {
  number: number;
  cells: string[];
}

/** The lines that hold anything, numbered as a spreadsheet does: a cell's own line breaks do not count. */
function split(text: string, first: number, source: string): { lines: Line[]; delimiter: string } {
  const lines: Line[] = [];
  let [number, cursor, delimiter] = [first - 1, 0, ","];
  Papa.parse<string[]>(text, {
    delimitersToGuess: DELIMITERS,
    newline: "\n",
    skipEmptyLines: true,
    step({ data, errors, meta }) {
      for (number += 1; text[cursor] === "\n"; cursor += 1) number += 1;
      ({ cursor, delimiter } = meta);
      if (errors.some(({ type }) => type === "Quotes"))
        throw new Refusal(
          "invalid",
          `${source}: Row ${number}: a cell that opens with a quotation mark must end with one, and double any inside.`,
        );
      checkColumnCount(data.length, source);
      const cells = data.map((cell) => cell.trim());
      if (cells.some(Boolean)) lines.push({ number, cells });
      checkCharacterCount(lines.length - 1, source);
    },
  });
  return { lines, delimiter };
}

/** A, B, … Z, AA. */
function letterOf(index: number): string {
  return (index < 26 ? "" : letterOf(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + (index % 26));
}

function rowOf({ number, cells }: Line, headers: readonly string[], places: readonly (Place | undefined)[]): Row {
  const row: Row = { number, cells: [], faults: [] };
  for (const [index, cell] of cells.entries()) {
    const place = places[index];
    if (place && cell) row.cells.push({ path: place.path, column: headers[index] ?? "", value: unguarded(cell) });
    if (place?.path[0] === "name" && SUMS.test(cell)) {
      const message = `${quoted(cell)} looks like a row of sums. Delete the row, or write '${cell} for a character of that name`;
      row.faults.push({ row: number, column: headers[index] ?? "", message });
    }
  }
  const beyond = cells.findIndex((cell, index) => cell && index >= headers.length);
  if (beyond >= 0) {
    const message = `${quoted(cells[beyond] ?? "")} is past the last header. Put a cell that holds a separator in quotation marks`;
    row.faults.push({ row: number, column: letterOf(beyond), message });
  }
  return row;
}

/** The header is the first row with a `name` column. Whatever stands above it is a title. */
export function csvTable(text: string, shape: Shape, source: string): Table {
  const all = text.split(/\r{0,2}\n|\r/);
  const top = all.findIndex((line) => NAME_HEADER.test(line));
  const { lines, delimiter } = split(top < 0 ? "" : all.slice(top).join("\n"), top + 1, source);
  const [head, ...body] = lines;
  if (!head)
    throw new Refusal("invalid", `${source} has no header: one row must name the columns, with one called "name".`);

  const headers = head.cells.slice(0, head.cells.findLastIndex(Boolean) + 1);
  const places = headers.map((header) => placeOf(shape, header));
  const strays = headers.flatMap((header, index): Fault[] => {
    if (places[index]) return [];
    if (header) return [{ row: head.number, column: clipped(header), message: "there is no such column" }];
    const isUsed = body.some(({ cells }) => cells[index]);
    return isUsed ? [{ row: head.number, column: letterOf(index), message: "it has values, but no header" }] : [];
  });
  // Two lists pasted together bring the header twice.
  const repeatsHeader = ({ cells }: Line): boolean =>
    headers.length > 1 && headers.every((one, at) => one === cells[at]);
  return {
    rows: body.filter((line) => !repeatsHeader(line)).map((line) => rowOf(line, headers, places)),
    headers: new Set(headers.filter(Boolean)),
    strays,
    commaIsDecimal: delimiter === ";",
  };
}
