import { Bot, Menu, ScrollText, Smartphone, Users } from "lucide-react";
import { useState, type ReactNode } from "react";
import { Log } from "../room/log.tsx";
import { useIsRevealing, useTable, useView } from "../room/room-context.ts";
import { Roster } from "../room/roster.tsx";
import { SendButton } from "../room/send-button.tsx";
import { CopyLink, Invite, Qr } from "../room/share.tsx";
import { RulesLink } from "../room/top-bar.tsx";
import { Button, IconButton } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Empty } from "../ui/panel.tsx";
import { ChatButton } from "./chat-button.tsx";
import { HostLinks } from "./host-links.tsx";
import { AddAnother } from "./own-characters.tsx";

export function Everyone(): ReactNode {
  const { characters, fight } = useView();
  const shown = fight?.step ? fight.combatants : characters;
  return shown.length > 0 ? <Roster combatants={shown} /> : <Empty>Nobody has a character yet.</Empty>;
}

const TITLES = { table: "At the table", log: "Log", room: "This room", seat: "Move your seat" };

export function PlayerMenu({ code }: { code: string }): ReactNode {
  const { key } = useTable().store.client;
  const isRevealing = useIsRevealing();
  const [combatant, ...also] = useView().characters.flatMap(({ id, isMine, playedBy }) =>
    isMine && playedBy === "player" ? id : [],
  );
  const [open, setOpen] = useState<keyof typeof TITLES | null>(null);
  return (
    <>
      <IconButton label={TITLES.table} icon={Users} className="lg:hidden" onClick={() => setOpen("table")} />
      <IconButton label={TITLES.log} icon={ScrollText} className="lg:hidden" onClick={() => setOpen("log")} />
      <ChatButton />
      <IconButton label={TITLES.room} icon={Menu} onClick={() => setOpen("room")} />
      {open && !isRevealing && (
        <Dialog title={TITLES[open]} onClose={() => setOpen(null)}>
          {open === "table" && <Everyone />}
          {open === "log" && <Log />}
          {open === "room" && (
            <>
              <Invite code={code} />
              <Button icon={Smartphone} onClick={() => setOpen("seat")}>
                Move to another device
              </Button>
              <AddAnother />
              {combatant !== undefined && (
                <SendButton
                  icon={Bot}
                  command={{ type: "assign", combatant, also, to: "bot" }}
                  onSent={() => setOpen(null)}
                >
                  Step away, and let a bot play
                </SendButton>
              )}
              <RulesLink />
              <HostLinks code={code} />
            </>
          )}
          {open === "seat" && (
            <>
              <p className="text-faint">
                Scan this with the other device. Whoever has it plays as you and sees your choices.
              </p>
              <Qr path={`/r/${code}#${key}`} className="mx-auto w-56" />
              <CopyLink path={`/r/${code}#${key}`}>Copy your private link</CopyLink>
            </>
          )}
        </Dialog>
      )}
    </>
  );
}
