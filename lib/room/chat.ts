import type { Room } from "./state.ts";
import type { Role } from "./views.ts";

/** The server asks this before it sends a line, and a client asks it again of the lines that it holds. */
export function isChatShown(
  { settings, deletedChat }: Pick<Room, "settings" | "deletedChat">,
  n: number,
  role: Role,
): boolean {
  const isDeleted = n <= deletedChat.upTo || deletedChat.lines.includes(n);
  return !isDeleted && (role !== "spectator" || settings.chatForSpectators);
}
