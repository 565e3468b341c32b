import { Scale } from "lucide-react";
import { useState, type ReactNode } from "react";
import type { CombatantView } from "../../../lib/client/index.ts";
import { useTable, useView } from "../../room/room-context.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Empty } from "../../ui/panel.tsx";
import { Chances, Fates, Lengths } from "./charts.tsx";
import type { Question } from "./question.ts";
import { useOdds } from "./use-odds.ts";

function Odds({ question }: { question: Question }): ReactNode {
  const progress = useOdds(question);
  if (progress === "failed")
    return <Empty>The bots could not be started. Check the connection, and reload the page.</Empty>;
  const isDone = progress?.done === 1;
  const runs = (progress?.tally.runs ?? 0).toLocaleString("en");
  return (
    <>
      {progress && (
        <>
          <Chances tally={progress.tally} isDone={isDone} />
          <div className="grid grid-cols-1 items-start gap-x-8 gap-y-5 sm:grid-cols-2">
            <Lengths tally={progress.tally} />
            <Fates tally={progress.tally} />
          </div>
        </>
      )}
      <div className="grid min-h-12 grid-cols-1 content-center gap-2 border-t border-line pt-3 text-xs text-faint">
        {!isDone && (
          <progress
            aria-label="Fights played"
            value={progress?.done ?? 0}
            className="h-1.5 w-full overflow-hidden rounded-full bg-well [&::-moz-progress-bar]:bg-brass [&::-webkit-progress-bar]:bg-well [&::-webkit-progress-value]:bg-brass"
          />
        )}
        <p role="status">
          {isDone
            ? `Bots fought it ${runs} times, from the sheets as they stand. Real players may do better, or worse.`
            : "Bots are fighting it out…"}
        </p>
      </div>
    </>
  );
}

export interface OddsButtonProps {
  fighters: readonly CombatantView[];
  freeForAll: boolean;
}

export function OddsButton({ fighters, freeForAll }: OddsButtonProps): ReactNode {
  const { system } = useTable();
  const { options } = useView();
  // Fixed when asked, so that a chat line or a join does not start the count again.
  const [question, setQuestion] = useState<Question | null>(null);
  if (system.hasSides?.(options) === false) return null;
  const sides = new Set(fighters.map(({ name, side }) => (freeForAll ? name : side)));
  return (
    <>
      <Button
        icon={Scale}
        disabled={sides.size < 2}
        onClick={() => setQuestion({ system: system.id, options, fighters, freeForAll })}
      >
        Is this fair?
      </Button>
      {question && (
        <Dialog title="Is this fair?" isWide onClose={() => setQuestion(null)}>
          <Odds question={question} />
        </Dialog>
      )}
    </>
  );
}
