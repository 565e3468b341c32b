import { WifiOff, X } from "lucide-react";
import { useEffect, useState, type ReactNode } from "react";
import type { EntryView } from "../../lib/client/index.ts";
import { narrateEntry } from "../../lib/room/narrate.ts";
import { IconButton } from "../ui/button.tsx";
import { useRoom, useTable, useView } from "./room-context.ts";

/** A link that is back within this time was never worth a word. */
const BLINK_MS = 700;
/** More than this of a round is left for the log. */
const LINES_READ = 12;
const NOTICE_MS = 8000;

function Trouble({ children }: { children: ReactNode }): ReactNode {
  const [isShown, setShown] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setShown(true), BLINK_MS);
    return () => clearTimeout(timer);
  }, []);
  if (!isShown) return null;
  return (
    <p className="flex items-center justify-center gap-2 bg-brass px-4 py-2 text-sm font-semibold text-well">
      <WifiOff aria-hidden className="size-4 shrink-0" />
      {children}
    </p>
  );
}

export function ConnectionBanner(): ReactNode {
  const status = useRoom((state) => state.status);
  return (
    <div role="status">
      {status === "reconnecting" && <Trouble>Reconnecting… Nothing locked in is lost.</Trouble>}
      {status === "unsaved" && <Trouble>The server cannot save just now. Trying again…</Trouble>}
    </div>
  );
}

export function Notice(): ReactNode {
  const { store } = useTable();
  const notice = useRoom((state) => state.notice);
  useEffect(() => {
    const timer = setTimeout(store.dismissNotice, NOTICE_MS);
    return () => clearTimeout(timer);
  }, [store, notice]);
  if (!notice) return null;
  return (
    // As a popover it shows above an open dialog too.
    <div
      popover="manual"
      ref={(toast) => toast?.showPopover()}
      className="fixed inset-x-3 top-3 bottom-auto mx-auto flex w-auto max-w-md text-ink animate-rise items-center gap-2 slab border-harm py-1 pr-1 pl-4"
    >
      <p role="alert" className="flex-1 py-2">
        {notice.message}
      </p>
      <IconButton label="Dismiss" icon={X} onClick={store.dismissNotice} />
    </div>
  );
}

/** Reads a screen reader the news of the room and the followed fight, once its reveal has played. */
export function Announcer(): ReactNode {
  const { ui } = useTable();
  const { fight, characters, role } = useView();
  const log = useRoom((state) => state.log);
  const isCovered = useRoom(({ reveal }) => reveal !== null && !reveal.isReplay);
  const [joinedAt] = useState(log.at(-1)?.n ?? 0);
  const news = isCovered ? [] : log.filter(({ n, encounter = fight?.id }) => n > joinedAt && encounter === fight?.id);
  // A round, an arrival and an end can come in one breath.
  const latest = news.filter(({ at }) => at === news.at(-1)?.at);

  const inWords = (entry: EntryView): string => {
    const own = role === "player" ? characters.filter(({ isMine }) => isMine) : [];
    const results = entry.type === "round" ? own.map(({ id }) => ui.ownResult(entry, id)) : [];
    const { lines } = narrateEntry(entry, ui.narrate);
    const rest = lines.length > LINES_READ ? "The rest is in the log." : null;
    return [...results, ...lines.slice(0, LINES_READ), rest].filter(Boolean).join(" ");
  };
  return (
    <div aria-live="polite" className="sr-only">
      {latest.map((entry) => (
        <p key={entry.n}>{inWords(entry)}</p>
      ))}
    </div>
  );
}
