import { useEffect, type ReactNode } from "react";
import { Chat, useChat } from "../room/chat.tsx";
import { FightTabs } from "../room/fight-tabs.tsx";
import { Log } from "../room/log.tsx";
import { Offers, ReplayButton, verdictTitle, WaitingFor } from "../room/outcome.tsx";
import { RoomCode } from "../room/room-code.tsx";
import { useTable, useView } from "../room/room-context.ts";
import { Roster } from "../room/roster.tsx";
import { Address, Qr } from "../room/share.tsx";
import { StepTimer } from "../room/step-timer.tsx";
import { TopBar, useStepTitle } from "../room/top-bar.tsx";
import type { FightProps } from "../system-ui.ts";
import { Empty, Panel } from "../ui/panel.tsx";
import { useFit } from "../ui/use-fit.ts";

function TableTalk(): ReactNode {
  const { store } = useTable();
  // The snapshot's few entries may all be newer than the last thing said.
  useEffect(() => void store.readEarlier(), [store]);
  if (useChat().length === 0) return null;
  return (
    <Panel title="Chat" className="max-h-64 shrink-0">
      <Chat />
    </Panel>
  );
}

function Lobby(): ReactNode {
  const { code, characters, seats } = useView();
  const choosing = seats.filter(({ id, role }) => role === "player" && !characters.some(({ seat }) => seat === id));
  return (
    <main className="m-auto grid w-full max-w-6xl grid-cols-1 items-center gap-10 py-4 lg:grid-cols-[2fr_3fr]">
      {code === null ? (
        <h1 className="text-center text-5xl">The fighters are gathering</h1>
      ) : (
        <div className="grid grid-cols-1 justify-items-center gap-4 text-center">
          <h1 className="text-4xl">Join the fight</h1>
          <Qr path={`/r/${code}`} className="w-64" />
          <p className="text-lg text-faint">
            Scan, or open <Address /> and enter
            <RoomCode code={code} className="block text-5xl leading-tight sm:text-6xl" />
          </p>
        </div>
      )}
      <div className="grid grid-cols-1 gap-4">
        <Panel title="At the table">
          {characters.length + choosing.length === 0 && <Empty>Nobody is here yet.</Empty>}
          {characters.length > 0 && <Roster combatants={characters} />}
          {choosing.map(({ id, name }) => (
            <p key={id} className="animate-rise text-faint">
              <bdi className="font-display text-lg font-semibold text-ink">{name}</bdi> is picking a character…
            </p>
          ))}
        </Panel>
        <TableTalk />
      </div>
    </main>
  );
}

function Fight({ fight }: FightProps): ReactNode {
  const { ui } = useTable();
  const title = useStepTitle(fight);
  const frame = useFit(`${fight.step?.id ?? "over"} ${fight.roster.length}`);
  return (
    <main className="flex min-h-0 flex-1 flex-col gap-6 pb-4 lg:flex-row">
      <div ref={frame} className="flex min-w-0 flex-1 flex-col lg:overflow-y-auto">
        <div className="flex flex-1 flex-col gap-3">
          <FightTabs />
          <div className="text-center">
            <div className="flex flex-wrap items-baseline justify-center gap-x-6 text-3xl sm:text-5xl">
              <h1>{fight.step ? title : verdictTitle(fight)}</h1>
              <StepTimer fight={fight} />
            </div>
            {fight.step && <WaitingFor fight={fight} className="mt-1 text-faint sm:text-xl" />}
          </div>
          <Offers />
          <ui.Arena fight={fight} />
        </div>
      </div>
      <div className="flex min-h-0 flex-col gap-4 lg:w-80">
        <Panel title="Log" action={<ReplayButton />} className="min-h-0 flex-1 max-lg:max-h-[32rem]">
          <Log />
        </Panel>
        <TableTalk />
      </div>
    </main>
  );
}

export function Stage(): ReactNode {
  const { system } = useTable();
  const { fight } = useView();
  return (
    <div data-stage className="flex min-h-0 flex-1 flex-col px-3 sm:px-6">
      <TopBar label={system.name} />
      {fight ? <Fight fight={fight} /> : <Lobby />}
    </div>
  );
}
