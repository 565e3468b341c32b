import { Play } from "lucide-react";
import { useCallback, useState, type ReactNode } from "react";
import type { Summary } from "../../lib/client/index.ts";
import { lengthInWords, outcomeInWords } from "../../lib/room/history/words.ts";
import { useTable } from "../room/room-context.ts";
import { Button } from "../ui/button.tsx";
import { DialogFoot } from "../ui/dialog.tsx";
import { Chart } from "./chart.tsx";
import { DamageTable } from "./damage-table.tsx";
import { Exports } from "./exports.tsx";
import { Fetched, HistoryDialog } from "./fetched.tsx";
import { Replay } from "./replay.tsx";

interface ReportProps {
  number: number;
  inWords: (summary: Summary) => string;
  onReplay: (summary: Summary) => void;
}

function Report({ number, inWords, onReplay }: ReportProps): ReactNode {
  const { client } = useTable().store;
  const ask = useCallback(() => client.readSummary(number), [client, number]);
  return (
    <Fetched ask={ask} what="the summary">
      {(summary) => (
        <div className="@container">
          <div className="grid grid-cols-1 items-start gap-x-8 gap-y-4 @3xl:grid-cols-2">
            <div className="col-span-full flex flex-wrap items-center justify-between gap-2">
              <p className="text-faint">{inWords(summary)}</p>
              {summary.rounds > 0 && (
                <Button icon={Play} onClick={() => onReplay(summary)}>
                  Replay the fight
                </Button>
              )}
            </div>
            <Chart summary={summary} />
            <DamageTable summary={summary} />
          </div>
        </div>
      )}
    </Fetched>
  );
}

/** The replay is kept beside the report, so that it holds its place when a live reveal puts the report away. */
function useReplay(): [ReactNode, (summary: Summary) => void] {
  const [summary, setSummary] = useState<Summary | null>(null);
  return [summary && <Replay fight={summary} onClose={() => setSummary(null)} />, setSummary];
}

export function Ending({ number }: { number: number }): ReactNode {
  const [replay, startReplay] = useReplay();
  return (
    <section aria-label={`Summary of fight ${number}`} className="min-w-0 text-left">
      <Report number={number} inWords={lengthInWords} onReplay={startReplay} />
      {replay}
    </section>
  );
}

export function FightDialog({ number, onClose }: { number: number; onClose: () => void }): ReactNode {
  const [replay, startReplay] = useReplay();
  return (
    <>
      <HistoryDialog title={`Fight ${number}`} onClose={onClose}>
        <Report number={number} inWords={outcomeInWords} onReplay={startReplay} />
        <DialogFoot>
          <Exports fight={number} />
        </DialogFoot>
      </HistoryDialog>
      {replay}
    </>
  );
}
