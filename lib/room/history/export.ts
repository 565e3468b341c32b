import { fightNumbered, type Chronicle } from "./chronicle.ts";
import { fightAsJson, roomAsJson } from "./json.ts";
import { fightAsMarkdown, roomAsMarkdown } from "./markdown.ts";
import type { ExportRequest } from "./views.ts";

/** The file's text, piece by piece, so that a long one is never held whole. */
export function exportOf(chronicle: Chronicle, { format, fight }: ExportRequest): AsyncGenerator<string> {
  if (fight === undefined) return (format === "json" ? roomAsJson : roomAsMarkdown)(chronicle);
  return (format === "json" ? fightAsJson : fightAsMarkdown)(chronicle, fightNumbered(chronicle, fight));
}
