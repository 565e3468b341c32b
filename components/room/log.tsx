import clsx from "clsx";
import { memo, useEffect, useRef, type ReactNode } from "react";
import type { EntryView } from "../../lib/client/index.ts";
import { undoneIn } from "../../lib/room/entries.ts";
import { narrateEntry } from "../../lib/room/narrate.ts";
import { Button } from "../ui/button.tsx";
import { Empty } from "../ui/panel.tsx";
import { useTask } from "../ui/use-task.ts";
import { Lines } from "./lines.tsx";
import { useRoom, useTable, useView } from "./room-context.ts";

const PAGES_UNASKED = 3;

/** The log and the chat are one run of entries, so either may have to page past the other to fill its box. */
export function ShowEarlier(): ReactNode {
  const { store } = useTable();
  const first = useRoom(({ log }) => log[0]?.n ?? 1);
  const { isBusy, run } = useTask();
  const button = useRef<HTMLButtonElement>(null);
  const unasked = useRef(0);
  useEffect(() => {
    const watcher = new IntersectionObserver(([sighting]) => {
      if (!sighting?.isIntersecting || unasked.current >= PAGES_UNASKED) return;
      unasked.current += 1;
      void store.readEarlier();
    });
    if (button.current) watcher.observe(button.current);
    return () => watcher.disconnect();
  }, [store, first]);
  if (first === 1) return null;
  return (
    <Button
      ref={button}
      look="quiet"
      className="w-full shrink-0"
      aria-busy={isBusy}
      onClick={() => run(store.readEarlier)}
    >
      Show earlier
    </Button>
  );
}

const Entry = memo(function Entry({
  entry,
  fight,
  isUndone,
}: {
  entry: EntryView;
  fight?: number;
  isUndone: boolean;
}): ReactNode {
  const telling = narrateEntry(entry, useTable().ui.narrate);
  const { heading } = telling;
  return (
    <li className={clsx("grid grid-cols-1 gap-1 py-2.5 text-sm", isUndone && "text-faint line-through")}>
      {heading ? (
        <h3 className="text-base text-brass">
          {fight !== undefined && entry.type === "round" && `Fight ${fight} · `}
          {heading}
        </h3>
      ) : (
        fight !== undefined && <p className="eyebrow">Fight {fight}</p>
      )}
      {isUndone && <span className="sr-only">Undone:</span>}
      <Lines entry={entry} telling={telling} />
    </li>
  );
});

/** Newest first. */
export function Log(): ReactNode {
  const log = useRoom((state) => state.log);
  const { fights } = useView();
  const entries = log.filter(({ type }) => type !== "chat" && type !== "blank").reverse();
  if (entries.length === 0 && (log[0]?.n ?? 1) === 1)
    return <Empty>Every round will be written here, with its arithmetic.</Empty>;
  const undone = undoneIn(entries);
  return (
    <div role="group" aria-label="Log entries" tabIndex={0} className="relative min-h-0 overflow-y-auto">
      <ol className="divide-y divide-line">
        {entries.map((entry) => (
          <Entry
            key={entry.n}
            entry={entry}
            fight={fights.length > 1 ? fights.find(({ id }) => id === entry.encounter)?.number : undefined}
            isUndone={undone.has(entry.n)}
          />
        ))}
      </ol>
      <ShowEarlier />
    </div>
  );
}
