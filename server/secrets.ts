import { createHash, timingSafeEqual } from "node:crypto";
import { customAlphabet } from "nanoid";
import { newKey } from "../lib/client/keys.ts";
import { CODE_ALPHABET, CODE_LENGTH } from "../lib/room/codes.ts";
import type { World } from "../lib/room/draft.ts";

const LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

export const WATCH_ID_LENGTH = 10;
export const newCode = customAlphabet(CODE_ALPHABET, CODE_LENGTH);
export const newWatchId = customAlphabet(LETTERS, WATCH_ID_LENGTH);
const newId = customAlphabet(LETTERS, 4);

function sha256(text: string): Buffer {
  return createHash("sha256").update(text).digest();
}

/** Keys are random and long, so a fast hash with no salt is enough. */
export function hashKey(key: string): string {
  return sha256(key).toString("base64url");
}

export function isSameSecret(a: string, b: string): boolean {
  return timingSafeEqual(sha256(a), sha256(b));
}

export function worldAt(now: number, emptySince: number | null = null): World {
  return { now, emptySince, newSeed: newKey, newId, hashKey };
}
