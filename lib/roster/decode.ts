import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { detect } from "jschardet";
import { Refusal } from "../rules/refusal.ts";

/** A few names are too little text to tell code pages apart: given the choice, the detector reads "Zoë" as Cyrillic. */
const ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"];

/** The decoder's spelling of those that the detector spells otherwise. */
const LABELS = new Map([
  ["UTF-8-SIG", "utf-8"],
  ["utf-16-le", "utf-16le"],
  ["utf-16-be", "utf-16be"],
]);

export function decode(bytes: Uint8Array, source: string): string {
  const { encoding } = detect(bytes, { detectEncodings: ENCODINGS });
  if (encoding === null)
    throw new Refusal("invalid", `${source} is not a text file. In a spreadsheet, save it as CSV first.`);
  return legacyHookDecode(bytes, LABELS.get(encoding) ?? encoding);
}
