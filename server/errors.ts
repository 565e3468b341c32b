import type { Logger } from "pino";
import { Refusal } from "../lib/rules/refusal.ts";

export function messageOf(error: unknown): string {
  return (error instanceof Error ? error.message : String(error)).replace(/\s+/g, " ").trim();
}

/** What to tell a person about an error. One that is not a refusal goes to the log, and no further. */
export function asRefusal(error: unknown, log: Logger): Refusal {
  if (error instanceof Refusal) return error;
  log.error({ err: error }, "unexpected error");
  return new Refusal("internal", "Something went wrong on the server. Nothing was changed.");
}
