import { Refusal } from "../rules/refusal.ts";
import { ROSTER_LIMITS } from "./entry.ts";

export function checkRosterSize({ name, size }: { name: string; size: number }): void {
  if (size > ROSTER_LIMITS.mebibytes * 2 ** 20)
    throw new Refusal("limit", `${name} is too large: a roster can be at most ${ROSTER_LIMITS.mebibytes} MiB.`);
}

export function checkCharacterCount(count: number, source: string): void {
  if (count > ROSTER_LIMITS.characters)
    throw new Refusal("limit", `${source} is too long: a roster holds at most ${ROSTER_LIMITS.characters} characters.`);
}

export function checkColumnCount(count: number, source: string): void {
  if (count <= ROSTER_LIMITS.columns) return;
  const most = ROSTER_LIMITS.columns.toLocaleString("en");
  throw new Refusal("limit", `${source} is too wide: a roster has at most ${most} columns.`);
}
