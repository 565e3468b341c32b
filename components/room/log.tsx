import clsx from "clsx";
import { memo, type ReactNode } from "react";
import type { EntryView } from "../../lib/client/index.ts";
import { narrateEntry } from "../../lib/room/narrate.ts";
import { Button } from "../ui/button.tsx";
import { Empty } from "../ui/panel.tsx";
import { useTask } from "../ui/use-task.ts";
import { useRoom, useTable } from "./room-context.ts";

const Entry = memo(function Entry({ entry, isUndone }: { entry: EntryView; isUndone: boolean }): ReactNode {
  const { heading, lines } = narrateEntry(entry, useTable().ui.narrate);
  return (
    <li className={clsx("grid gap-1 py-2.5 text-sm", isUndone && "text-faint line-through")}>
      {heading && <h3 className="text-base text-brass">{heading}</h3>}
      {isUndone && <span className="sr-only">Undone:</span>}
      {lines.map((line, index) => (
        <p key={index}>{line}</p>
      ))}
    </li>
  );
});

/** Newest first. */
export function Log(): ReactNode {
  const { store } = useTable();
  const log = useRoom((state) => state.log);
  const { isBusy, run } = useTask();
  if (log.length === 0) return <Empty>Every round will be written here, with its arithmetic.</Empty>;
  const undone = new Set(log.flatMap((entry) => (entry.type === "undo" ? entry.entry : [])));
  return (
    <div role="group" aria-label="Log entries" tabIndex={0} className="relative min-h-0 overflow-y-auto">
      <ol className="divide-y divide-line">
        {log.toReversed().map((entry) => (
          <Entry key={entry.n} entry={entry} isUndone={undone.has(entry.n)} />
        ))}
      </ol>
      {log[0]?.n !== 1 && (
        <Button look="quiet" className="w-full" aria-busy={isBusy} onClick={() => run(store.readEarlier)}>
          Show earlier
        </Button>
      )}
    </div>
  );
}
