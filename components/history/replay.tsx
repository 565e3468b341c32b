import { ChevronLeft, ChevronRight, RotateCcw } from "lucide-react";
import { useCallback, useMemo, useState, type ReactNode } from "react";
import type { FightHeading, RoundReplay } from "../../lib/client/index.ts";
import { narrateEntry } from "../../lib/room/narrate.ts";
import { Lines } from "../room/lines.tsx";
import { TableContext, useTable } from "../room/room-context.ts";
import { Button, IconButton } from "../ui/button.tsx";
import { DialogFoot } from "../ui/dialog.tsx";
import { INPUT } from "../ui/fields.tsx";
import { Fetched, HistoryDialog } from "./fetched.tsx";
import { pastTable } from "./past-table.ts";

function Round({ number, replay }: { number: number; replay: RoundReplay }): ReactNode {
  const table = useTable();
  const entry = replay.entries.find((one) => one.type === "round");
  const past = useMemo(() => entry && pastTable(table, number, entry, replay), [table, number, entry, replay]);
  if (!entry || !past) return null;
  return (
    <div className="grid grid-cols-1 items-start gap-6 2xl:grid-cols-[minmax(0,1fr)_22rem]">
      <TableContext value={past}>
        <div className="playing isolate grid min-w-0 grid-cols-1 gap-4 [&_.sticky]:static">
          <table.ui.Reveal entry={entry} />
        </div>
      </TableContext>
      <section
        aria-label="This round's log"
        tabIndex={0}
        className="mx-auto grid w-full max-w-2xl grid-cols-1 gap-1 rounded-xl bg-well/60 p-4 text-sm"
      >
        <h3 className="text-base text-brass">The log</h3>
        {replay.entries.map((one) => (
          <div key={one.n} className={one === entry ? "contents" : "contents text-faint"}>
            <Lines entry={one} telling={narrateEntry(one, table.ui.narrate)} />
          </div>
        ))}
      </section>
    </div>
  );
}

export function Replay({ fight, onClose }: { fight: FightHeading; onClose: () => void }): ReactNode {
  const { client } = useTable().store;
  const { number, firstRound } = fight;
  const rounds = Array.from({ length: fight.rounds }, (_, index) => firstRound + index);
  const [{ round, showing }, setPlace] = useState({ round: firstRound, showing: 0 });
  const ask = useCallback(() => client.readRound(number, round), [client, number, round]);
  const goTo = (wanted: number): void => {
    if (rounds.includes(wanted)) setPlace({ round: wanted, showing: showing + 1 });
  };
  // Not `disabled`, which would drop the keyboard's focus on reaching the first or last round.
  const stepTo = (wanted: number) => ({
    "aria-disabled": !rounds.includes(wanted),
    className: "aria-disabled:opacity-40",
    onClick: () => goTo(wanted),
  });

  return (
    <HistoryDialog isFull title={`Fight ${number}, round ${round}`} onClose={onClose}>
      <div key={showing} ref={toTheTop} className="min-w-0">
        <Fetched ask={ask} what="the round">
          {(replay) => <Round number={number} replay={replay} />}
        </Fetched>
      </div>
      <DialogFoot>
        <div className="mx-auto flex w-full max-w-md gap-2">
          <IconButton label="Play it again" icon={RotateCcw} onClick={() => goTo(round)} />
          <Button aria-label="Previous round" icon={ChevronLeft} {...stepTo(round - 1)} />
          <select
            aria-label="Round"
            className={INPUT}
            value={round}
            onChange={({ target }) => goTo(Number(target.value))}
          >
            {rounds.map((one) => (
              <option key={one} value={one}>
                {one} of {rounds.at(-1)}
              </option>
            ))}
          </select>
          <Button aria-label="Next round" icon={ChevronRight} data-autofocus {...stepTo(round + 1)} />
        </div>
      </DialogFoot>
    </HistoryDialog>
  );
}

function toTheTop(content: HTMLElement | null): void {
  content?.parentElement?.scrollTo(0, 0);
}
