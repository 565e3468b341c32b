import { ChevronRight } from "lucide-react";
import { useCallback, useState, type ReactNode } from "react";
import type { FightHeading } from "../../lib/client/index.ts";
import { castInWords, outcomeInWords } from "../../lib/room/history/words.ts";
import { useTable } from "../room/room-context.ts";
import { Button } from "../ui/button.tsx";
import { DialogFoot } from "../ui/dialog.tsx";
import { Empty } from "../ui/panel.tsx";
import { Exports } from "./exports.tsx";
import { Fetched, HistoryDialog } from "./fetched.tsx";
import { FightDialog } from "./fight-report.tsx";

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

type Open = (number: number) => void;

function Row({ fight, onOpen }: { fight: FightHeading; onOpen: Open }): ReactNode {
  return (
    <button
      type="button"
      className="flex items-center gap-2 rounded-xl border border-line bg-raised/60 py-2 pr-2 pl-3 text-left transition hover:border-edge"
      onClick={() => onOpen(fight.number)}
    >
      <span className="grid min-w-0 flex-1 grid-cols-1 gap-0.5 text-sm">
        <span className="flex flex-wrap items-baseline justify-between gap-x-3">
          <b className="font-display text-lg font-semibold text-brass">Fight {fight.number}</b>
          <span className="text-faint">{WHEN.format(fight.at)}</span>
        </span>
        <span>{outcomeInWords(fight)}</span>
        <span className="truncate text-faint">{castInWords(fight)}</span>
      </span>
      <ChevronRight aria-hidden className="size-5 shrink-0 text-faint" />
    </button>
  );
}

function Page({ before, onOpen }: { before?: number; onOpen: Open }): ReactNode {
  const { client } = useTable().store;
  const [isContinued, setContinued] = useState(false);
  const ask = useCallback(() => client.listFights(before), [client, before]);
  return (
    <Fetched ask={ask} what="the fights">
      {({ fights, hasEarlier }) => (
        <>
          {fights.length === 0 && <Empty>Every fight will be kept here, to replay round by round.</Empty>}
          {fights.map((fight) => (
            <Row key={fight.number} fight={fight} onOpen={onOpen} />
          ))}
          {isContinued && <Page before={fights.at(-1)?.number} onOpen={onOpen} />}
          {hasEarlier && !isContinued && (
            <Button look="quiet" onClick={() => setContinued(true)}>
              Show earlier fights
            </Button>
          )}
        </>
      )}
    </Fetched>
  );
}

export function History({ onClose }: { onClose: () => void }): ReactNode {
  const [open, setOpen] = useState<number | null>(null);
  return (
    <>
      <HistoryDialog title="History" onClose={onClose}>
        <div className="grid grid-cols-1 gap-2">
          <Page onOpen={setOpen} />
        </div>
        <DialogFoot>
          <Exports />
        </DialogFoot>
      </HistoryDialog>
      {open !== null && <FightDialog number={open} onClose={() => setOpen(null)} />}
    </>
  );
}
