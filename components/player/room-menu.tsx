import { Bot, Smartphone } from "lucide-react";
import type { ReactNode } from "react";
import { HistoryButton } from "../history/index.tsx";
import { useTable, useView } from "../room/room-context.ts";
import { SendButton } from "../room/send-button.tsx";
import { CopyLink, Invite, Qr } from "../room/share.tsx";
import { RulesLink } from "../room/top-bar.tsx";
import { DialogButton } from "../ui/dialog-button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { HostLinks } from "./host-links.tsx";
import { AddAnother } from "./own-characters.tsx";

export function RoomMenu({ code, onDone }: { code: string; onDone: () => void }): ReactNode {
  const { key } = useTable().store.client;
  const [combatant, ...also] = useView().characters.flatMap(({ id, isMine, playedBy }) =>
    isMine && playedBy === "player" ? id : [],
  );
  const move = (close: () => void): ReactNode => (
    <Dialog title="Move your seat" onClose={close}>
      <p className="text-faint">Scan this with the other device. Whoever has it plays as you and sees your choices.</p>
      <Qr path={`/r/${code}#${key}`} className="mx-auto w-56" />
      <CopyLink path={`/r/${code}#${key}`}>Copy your private link</CopyLink>
    </Dialog>
  );
  return (
    <>
      <Invite code={code} />
      <DialogButton icon={Smartphone} dialog={move}>
        Move to another device
      </DialogButton>
      <AddAnother />
      {combatant !== undefined && (
        <SendButton icon={Bot} command={{ type: "assign", combatant, also, to: "bot" }} onSent={onDone}>
          Step away, and let a bot play
        </SendButton>
      )}
      <HistoryButton />
      <RulesLink />
      <HostLinks code={code} />
    </>
  );
}
