import { Menu, ScrollText, Users } from "lucide-react";
import { useState, type ReactNode } from "react";
import { useIsRevealing } from "../room/room-context.ts";
import { IconButton } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { later } from "../ui/later.tsx";
import { ChatButton } from "./chat-button.tsx";

const Everyone = later(async () => (await import("./aside.tsx")).Everyone);
const Log = later(async () => (await import("../room/log.tsx")).Log);
const RoomMenu = later(async () => (await import("./room-menu.tsx")).RoomMenu);

const TITLES = { table: "At the table", log: "Log", room: "This room" };

export function PlayerMenu({ code }: { code: string }): ReactNode {
  const isRevealing = useIsRevealing();
  const [open, setOpen] = useState<keyof typeof TITLES | null>(null);
  const close = (): void => setOpen(null);
  return (
    <>
      <IconButton label={TITLES.table} icon={Users} className="lg:hidden" onClick={() => setOpen("table")} />
      <IconButton label={TITLES.log} icon={ScrollText} className="lg:hidden" onClick={() => setOpen("log")} />
      <ChatButton />
      <IconButton label={TITLES.room} icon={Menu} onClick={() => setOpen("room")} />
      {open && !isRevealing && (
        <Dialog title={TITLES[open]} onClose={close}>
          {open === "table" && <Everyone />}
          {open === "log" && <Log />}
          {open === "room" && <RoomMenu code={code} onDone={close} />}
        </Dialog>
      )}
    </>
  );
}
