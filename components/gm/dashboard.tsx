import clsx from "clsx";
import { Undo2 } from "lucide-react";
import type { ReactNode } from "react";
import { countOf } from "../../lib/rules/words.ts";
import { Chat } from "../room/chat.tsx";
import { FightTabs } from "../room/fight-tabs.tsx";
import { Log } from "../room/log.tsx";
import { ReplayButton } from "../room/outcome.tsx";
import { useTable, useView } from "../room/room-context.ts";
import { ConfirmButton } from "../room/send-button.tsx";
import { Invite } from "../room/share.tsx";
import { RulesLink, TopBar } from "../room/top-bar.tsx";
import { Panel } from "../ui/panel.tsx";
import { Characters } from "./characters.tsx";
import { HouseRules } from "./house-rules.tsx";
import { Links } from "./links.tsx";
import { RunningFight } from "./running-fight.tsx";
import { NextFight } from "./start-fight.tsx";

function People(): ReactNode {
  const { seats, gm } = useView();
  const players = seats.filter(({ role }) => role === "player");
  return (
    <>
      {players.length === 0 && <p className="text-sm text-faint">No players yet.</p>}
      <ul aria-label="Players" className="flex flex-wrap gap-2 text-sm empty:hidden">
        {players.map(({ id, name, online }) => (
          <li key={id} className="flex items-center gap-2 rounded-2xl bg-raised px-3 py-1">
            <span
              aria-hidden
              className={clsx("size-2 shrink-0 rounded-full", online ? "bg-good" : "border border-edge")}
            />
            <bdi>{name}</bdi>
            <span className={online ? "sr-only" : "text-faint"}>{online ? "online" : "offline"}</span>
          </li>
        ))}
      </ul>
      {gm && gm.spectators > 0 && <p className="text-sm text-faint">{countOf(gm.spectators, "screen")} watching.</p>}
    </>
  );
}

function UndoButton(): ReactNode {
  const undo = useView().gm?.undos.at(-1);
  if (!undo) return null;
  return (
    <ConfirmButton
      look="quiet"
      icon={Undo2}
      className="text-sm"
      command={{ type: "undo", entry: undo.entry }}
      question={undo.round !== null ? "Undo the last round?" : "Undo your last edit?"}
      consequence={`${undo.round !== null ? "Everyone chooses again" : "It is taken back"}, and the log says so. There is no redo.`}
      confirmLabel="Undo it"
    >
      Undo {undo.round !== null ? "round" : "edit"}
    </ConfirmButton>
  );
}

export function Dashboard({ code }: { code: string }): ReactNode {
  const { ui } = useTable();
  const { fight, offers } = useView();
  return (
    <div className="mx-auto w-full max-w-[90rem] px-3 pb-4 sm:px-5">
      <TopBar label="GM">
        <RulesLink isCompact />
        <HouseRules />
        <Links code={code} />
      </TopBar>
      <h1 className="sr-only">The GM&apos;s dashboard</h1>
      <main className="grid grid-cols-1 items-start gap-4 md:grid-cols-2 xl:grid-cols-[minmax(0,5fr)_minmax(0,4fr)_minmax(0,3.5fr)]">
        <div className={clsx("grid grid-cols-1 gap-4", !fight && "max-md:order-last")}>
          <FightTabs />
          {fight?.step && <RunningFight fight={fight} />}
          <NextFight key={offers[0]?.id ?? fight?.id} />
        </div>
        <div className="grid grid-cols-1 gap-4">
          <ui.Aftermath />
          <Characters />
        </div>
        <div
          className={clsx(
            "grid grid-cols-1 items-start gap-4 md:max-xl:col-span-2 md:max-xl:grid-cols-2",
            !fight && "max-md:order-first",
          )}
        >
          <Panel title="Players">
            {!fight?.step && <Invite code={code} />}
            <People />
          </Panel>
          <Panel
            title="Log"
            className={clsx("max-h-[28rem]", !fight && "max-md:hidden")}
            action={
              <div className="-my-2 flex">
                <UndoButton />
                <ReplayButton />
              </div>
            }
          >
            <Log />
          </Panel>
          <Panel title="Chat" className={clsx(!fight && "max-md:hidden")}>
            <Chat />
          </Panel>
        </div>
      </main>
    </div>
  );
}
