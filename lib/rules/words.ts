import type { Verdict } from "./ruleset.ts";

const conjunction = new Intl.ListFormat("en-GB");

export function listOf(items: readonly string[]): string {
  return conjunction.format(items);
}

export function countOf(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** "life 9 − 4 = 5", or nothing where it stayed as it was. */
export function fallInWords(name: string, before: number, after: number): string[] {
  return before === after ? [] : [`${name} ${before} − ${before - after} = ${after}`];
}

export function verdictInWords({ winner }: Verdict): string {
  return winner === null ? "The fight is a draw." : `Victory for ${winner}.`;
}
