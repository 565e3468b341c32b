import { useEffect, type ReactNode } from "react";
import { Chat } from "../room/chat.tsx";
import { useChat } from "../room/use-chat.ts";
import { useTable } from "../room/room-context.ts";
import { Panel } from "../ui/panel.tsx";

export function TableTalk(): ReactNode {
  const { store } = useTable();
  // The snapshot's few entries may all be newer than the last thing said.
  useEffect(() => void store.readEarlier(), [store]);
  if (useChat().length === 0) return null;
  return (
    <Panel title="Chat" className="max-h-52 shrink-0">
      <Chat />
    </Panel>
  );
}
