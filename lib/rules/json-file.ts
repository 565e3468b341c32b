import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { Refusal } from "./refusal.ts";

export function readJson(bytes: Uint8Array, source: string): unknown {
  try {
    return JSON.parse(legacyHookDecode(bytes));
  } catch (error) {
    throw new Refusal("invalid", `Cannot read ${source} as JSON: ${(error as Error).message}`);
  }
}
