import clsx from "clsx";
import type { ReactNode } from "react";
import type { CombatantView } from "../../lib/client/index.ts";
import { recall } from "../../lib/client/saved.ts";
import { TryIt } from "../home/try-it.tsx";
import { Choices, ownChoosers } from "../room/choices.tsx";
import { Log } from "../room/log.tsx";
import { Offers, ReplayButton, verdictTitle, WaitingFor } from "../room/outcome.tsx";
import { useRoom, useTable, useView } from "../room/room-context.ts";
import { Roster } from "../room/roster.tsx";
import { TopBar, useStepTitle } from "../room/top-bar.tsx";
import type { FightProps } from "../system-ui.ts";
import { buttonStyle } from "../ui/button.tsx";
import { Panel } from "../ui/panel.tsx";
import { CharacterPicker } from "./character-picker.tsx";
import { HostLinks } from "./host-links.tsx";
import { OwnCharacters } from "./own-characters.tsx";
import { Everyone, PlayerMenu } from "./player-menu.tsx";

interface OwnProps {
  own: readonly CombatantView[];
}

function LastRound({ own }: OwnProps): ReactNode {
  const { ui } = useTable();
  const entry = useRoom(({ lastRound }) => lastRound);
  const results = own.flatMap(({ id, name }) => {
    const result = entry && ui.ownResult(entry, id);
    return result ? [{ id, text: own.length > 1 ? `${name}: ${result}` : result }] : [];
  });
  if (results.length === 0) return null;
  return (
    <section
      aria-label="Last round"
      className="flex items-center gap-1 rounded-r-xl border-l-2 border-brass bg-brass/5 pl-3 text-sm"
    >
      <div className="min-w-0 flex-1 py-1.5">
        {results.map(({ id, text }) => (
          <p key={id}>{text}</p>
        ))}
      </div>
      <ReplayButton />
    </section>
  );
}

function Others(): ReactNode {
  const { characters, fight } = useView();
  const others = (fight?.step ? fight.combatants : characters).filter(({ isMine }) => !isMine);
  return (
    <div className="py-3 lg:hidden">
      <Roster combatants={others} />
    </div>
  );
}

function InFight({ fight, own }: FightProps & OwnProps): ReactNode {
  const { ui } = useTable();
  const title = useStepTitle(fight);
  const choosers = ownChoosers(fight);
  const isAsked = choosers.some(({ id }) => fight.waitingFor.includes(id));
  const isIn = own.some(({ id, state }) => fight.roster.includes(id) && state === "fighting");
  return (
    <>
      <h1 className="eyebrow">{title}</h1>
      <OwnCharacters own={own} />
      <LastRound own={own} />
      {!isAsked && <ui.Situation fight={fight} />}
      <div className={clsx("pt-2", isAsked && "max-lg:mt-auto")}>
        {choosers.length > 0 ? (
          <Choices key={fight.step?.id} fight={fight} />
        ) : (
          <div className="py-2 text-center">
            <h2 className="text-2xl">{isIn ? "Nothing to choose just now" : "The fight goes on without you"}</h2>
            <WaitingFor fight={fight} />
          </div>
        )}
      </div>
      {!isAsked && (
        <>
          <Offers />
          <ui.Aftermath />
          <Others />
        </>
      )}
    </>
  );
}

function BetweenFights({ code, own }: OwnProps & { code: string }): ReactNode {
  const { ui, system } = useTable();
  const { fight } = useView();
  const isTrial = recall(code, "trial") !== null;
  const hasFought = fight?.combatants.some(({ isMine }) => isMine);
  return (
    <>
      <div className="py-5 text-center">
        <h1 className="text-4xl">{fight && hasFought ? verdictTitle(fight) : "You are in"}</h1>
        {!isTrial && <p className="mt-1 text-faint">The GM will start the {hasFought && "next "}fight.</p>}
      </div>
      <OwnCharacters own={own} />
      <LastRound own={own} />
      <Offers />
      <ui.Aftermath />
      <Others />
      {isTrial && (
        <div className="mt-auto grid grid-cols-1 gap-2 pb-3 lg:mt-0">
          <a href="/" className={buttonStyle("primary")}>
            Make a room for your group
          </a>
          <TryIt system={system} look="plain">
            Duel again
          </TryIt>
        </div>
      )}
    </>
  );
}

export function PlayerScreen(): ReactNode {
  const view = useView();
  const { characters, fight, seats, seat } = view;
  const code = view.code ?? "";
  const own = characters.filter(({ isMine }) => isMine);
  return (
    <div className="mx-auto flex w-full max-w-lg flex-1 flex-col px-3 lg:max-w-5xl">
      <TopBar label={seats.find(({ id }) => id === seat)?.name ?? ""}>
        <PlayerMenu code={code} />
      </TopBar>
      <div className="flex flex-1 items-start gap-10 lg:pt-6">
        <main className="flex min-w-0 flex-1 flex-col gap-2 self-stretch">
          {own.length === 0 ? (
            <div className="grid grid-cols-1 gap-4 pb-4">
              <h1 className="pt-2 text-3xl">Who will you play?</h1>
              <CharacterPicker />
            </div>
          ) : fight?.step ? (
            <InFight fight={fight} own={own} />
          ) : (
            <BetweenFights code={code} own={own} />
          )}
          {recall(code, "trial") !== null && (
            <div className="-mt-4">
              <HostLinks code={code} />
            </div>
          )}
        </main>
        <aside className="hidden w-96 grid-cols-1 gap-4 pb-4 lg:grid">
          <Panel title="At the table">
            <Everyone />
          </Panel>
          <Panel title="Log" className="max-h-96">
            <Log />
          </Panel>
        </aside>
      </div>
    </div>
  );
}
