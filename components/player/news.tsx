import clsx from "clsx";
import type { ReactNode } from "react";
import type { CombatantView, EntryView } from "../../lib/client/index.ts";
import { namerOf, narrateEntry } from "../../lib/room/narrate.ts";
import { ReplayButton } from "../room/outcome.tsx";
import { useRoom, useTable, useView } from "../room/room-context.ts";

export interface OwnProps {
  own: readonly CombatantView[];
}

export function LastRound({ own }: OwnProps): ReactNode {
  const { ui } = useTable();
  const entry = useRoom(({ lastRound }) => lastRound);
  const results = own.flatMap(({ id }) => {
    const result = entry && ui.ownResult(entry, id);
    return result ? [{ id, text: own.length > 1 ? `${namerOf(entry)(id)}: ${result}` : result }] : [];
  });
  const isOver = useRoom(({ view }) => !view.fight?.step);
  if (results.length === 0) return null;
  return (
    <section
      aria-label="Last round"
      className="flex items-center gap-1 rounded-r-xl border-l-2 border-brass bg-brass/5 pl-3 text-sm"
    >
      <div className={clsx("min-w-0 flex-1 py-1.5", isOver && "before:eyebrow before:content-['Last_round']")}>
        {results.map(({ id, text }) => (
          <p key={id}>{text}</p>
        ))}
      </div>
      <ReplayButton />
    </section>
  );
}

/** The latest thing done outside the rounds that concerns this player, since it may be why the screen just changed. */
export function News({ concerns }: { concerns: readonly string[] }): ReactNode {
  const { ui } = useTable();
  const { fight } = useView();
  const isMine = ({ names }: EntryView): boolean => concerns.some((id) => id in names);
  const isNews = (entry: EntryView): boolean =>
    [
      "round",
      "start",
      "undo",
      "remove",
      "edit",
      "aftermath",
      "arrive",
      "assign",
      "modify",
      "reset",
      "choose-again",
    ].includes(entry.type) &&
    (isMine(entry) || (entry.type !== "aftermath" && entry.encounter === fight?.id && Boolean(fight?.step)));
  const entry = useRoom(({ log }) => log).findLast(isNews);
  if (!entry || entry.type === "round" || entry.type === "start") return null;
  return (
    <p className="line-clamp-3 animate-rise rounded-r-xl border-l-2 border-edge bg-raised/40 px-3 py-1.5 text-sm">
      {narrateEntry(entry, ui.narrate).lines.join(" ")}
    </p>
  );
}
