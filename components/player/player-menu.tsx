import { Menu, ScrollText, Users } from "lucide-react";
import { useState, type ReactNode } from "react";
import { Log } from "../room/log.tsx";
import { useIsRevealing, useView } from "../room/room-context.ts";
import { Roster } from "../room/roster.tsx";
import { IconButton } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { later } from "../ui/later.tsx";
import { Empty } from "../ui/panel.tsx";
import { ChatButton } from "./chat-button.tsx";

const RoomMenu = later(async () => (await import("./room-menu.tsx")).RoomMenu);

export function Everyone(): ReactNode {
  const { characters, fight } = useView();
  const shown = fight?.step ? fight.combatants : characters;
  return shown.length > 0 ? <Roster combatants={shown} /> : <Empty>Nobody has a character yet.</Empty>;
}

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
