import type { EntryView } from "../../lib/client/index.ts";
import { useRoom } from "./room-context.ts";

type ChatLine = Extract<EntryView, { type: "chat" }>;

export function useChat(): ChatLine[] {
  return useRoom((state) => state.log).filter((entry) => entry.type === "chat");
}
