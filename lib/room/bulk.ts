import { derived } from "../rules/derived.ts";
import { Refusal } from "../rules/refusal.ts";
import { bytesInWords, LIMITS } from "./limits.ts";
import type { Room } from "./state.ts";

/** In characters of JSON. */
export const bulkOf = derived((part: object) => JSON.stringify(part).length);

function bulkOfSheets({ characters }: Room): number {
  return Object.values(characters).reduce((sum, { sheet }) => sum + bulkOf(sheet), 0);
}

/** Every screen is sent all the sheets. Play or an import can take them past the limit, which must not stop a cut. */
export function checkSheetsFit(room: Room, before: Room): void {
  if (room.characters === before.characters) return;
  const bulk = bulkOfSheets(room);
  if (bulk > LIMITS.sheetBytes && bulk > bulkOfSheets(before))
    throw new Refusal("limit", `A room's sheets can come to at most ${bytesInWords(LIMITS.sheetBytes)} in all.`);
}
