import clsx from "clsx";
import { Check, Lock, MicOff } from "lucide-react";
import { useState, type ReactNode } from "react";
import { countOf } from "../../lib/rules/words.ts";
import { useView } from "../room/room-context.ts";
import { SendButton } from "../room/send-button.tsx";
import { Invite } from "../room/share.tsx";
import { Badge, Panel } from "../ui/panel.tsx";
import { PlayerDialog } from "./player-dialog.tsx";

/** Those who ask to join. It goes at the top of the page, as they wait until it is answered. */
export function Knocks(): ReactNode {
  const waiting = useView().gm?.waiting ?? [];
  return (
    <ul
      aria-label="Asking to join"
      aria-live="polite"
      className="mb-4 grid grid-cols-[repeat(auto-fill,minmax(min(22rem,100%),1fr))] gap-2 empty:mb-0"
    >
      {waiting.map(({ id, name }) => (
        <li key={id} className="flex animate-rise items-center gap-1 slab border-brass py-1.5 pr-1.5 pl-4">
          <p className="min-w-0 flex-1">
            <bdi className="font-display text-lg font-semibold">{name}</bdi>{" "}
            <span className="text-sm text-faint">asks to join</span>
          </p>
          <SendButton look="quiet" aria-label={`Turn ${name} away`} command={{ type: "remove-seat", seat: id }}>
            No
          </SendButton>
          <SendButton icon={Check} aria-label={`Let ${name} in`} command={{ type: "admit", seat: id }}>
            Let in
          </SendButton>
        </li>
      ))}
    </ul>
  );
}

export function People({ code }: { code: string }): ReactNode {
  const { seats, gm, fight, settings } = useView();
  const [openId, setOpenId] = useState<string | null>(null);
  const players = seats.filter(({ role }) => role === "player");
  const open = players.find(({ id }) => id === openId);
  const isLocked = settings.joining === "locked";
  const lock = isLocked && (
    <Badge tone="brass">
      <Lock aria-hidden className="size-3" /> Locked
    </Badge>
  );
  return (
    <Panel title="Players" action={lock}>
      {!fight?.step && !isLocked && <Invite code={code} />}
      {players.length === 0 && <p className="text-sm text-faint">No players yet.</p>}
      <ul aria-label="Players" className="flex flex-wrap gap-2 text-sm empty:hidden">
        {players.map(({ id, name, online, muted }) => (
          <li key={id}>
            <button
              type="button"
              className="flex min-h-11 items-center gap-2 rounded-xl border border-line bg-raised px-3 transition hover:border-edge"
              onClick={() => setOpenId(id)}
            >
              <span
                aria-hidden
                className={clsx("size-2 shrink-0 rounded-full", online ? "bg-good" : "border border-edge")}
              />
              <bdi>{name}</bdi>
              <span className={online ? "sr-only" : "text-faint"}>{online ? "online" : "offline"}</span>
              {muted && <MicOff role="img" aria-label="muted" className="size-4 text-faint" />}
            </button>
          </li>
        ))}
      </ul>
      {gm && gm.spectators > 0 && <p className="text-sm text-faint">{countOf(gm.spectators, "screen")} watching.</p>}
      {open && <PlayerDialog seat={open} onClose={() => setOpenId(null)} />}
    </Panel>
  );
}
