import { MessageCircle } from "lucide-react";
import { useState, type ReactNode } from "react";
import { useRoom, useView } from "../room/room-context.ts";
import { useChat } from "../room/use-chat.ts";
import { IconButton } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { later } from "../ui/later.tsx";

const Chat = later(async () => (await import("../room/chat.tsx")).Chat);

/** On a narrow screen, where the chat has no place of its own. */
export function ChatButton(): ReactNode {
  const { seat } = useView();
  const newest = useRoom(({ log }) => log.at(-1)?.n ?? 0);
  const [readUpTo, setReadUpTo] = useState(newest);
  const [isOpen, setOpen] = useState(false);
  const unread = useChat().filter((line) => line.n > readUpTo && line.seat !== seat).length;
  const close = (): void => {
    setReadUpTo(newest);
    setOpen(false);
  };
  return (
    <span className="relative lg:hidden">
      <IconButton
        label={unread > 0 ? `Chat, ${unread} unread` : "Chat"}
        icon={MessageCircle}
        onClick={() => setOpen(true)}
      />
      {unread > 0 && !isOpen && (
        <span
          aria-hidden
          className="pointer-events-none absolute top-2 right-2 size-2.5 animate-rise rounded-full bg-brass"
        />
      )}
      {isOpen && (
        <Dialog title="Chat" onClose={close}>
          <Chat />
        </Dialog>
      )}
    </span>
  );
}
