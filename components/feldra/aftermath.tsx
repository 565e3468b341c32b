import { FastForward, Hand, Skull } from "lucide-react";
import { useState, type ReactNode } from "react";
import type { Command, View } from "../../lib/client/index.ts";
import { isStanding } from "../../lib/rules/feldra/fighter.ts";
import type { Feldra, FeldraAction, FeldraOptions } from "../../lib/rules/feldra/types.ts";
import { Countdown } from "../room/countdown.tsx";
import { useView } from "../room/room-context.ts";
import { seenAs } from "../room/scene.ts";
import { ConfirmButton, SendButton } from "../room/send-button.tsx";
import type { CombatantProps } from "../system-ui.ts";
import { Select } from "../ui/fields.tsx";
import { Fold } from "../ui/panel.tsx";

function act(action: FeldraAction): Command {
  return { type: "act", action };
}

function fightersIn(view: View) {
  return view.characters.map(seenAs<Feldra>);
}

export function KillAlerts(): ReactNode {
  const view = useView();
  const fighters = fightersIn(view);
  const own = fighters.filter(({ isMine }) => isMine);
  const isAble = own.length === 0 || own.some(({ state }) => isStanding(state));
  const canStop = view.role === "gm" || (view.role === "player" && isAble);
  return fighters.map(({ id, name, kill }) => {
    if (!kill) return null;
    const killer = fighters.find((one) => one.id === kill.by);
    const isOwnDeed =
      view.role === "player" && own.every((one) => one === killer || !isStanding(one.state)) && killer?.isMine;
    return (
      <div
        key={id}
        className="flex flex-wrap items-center justify-center gap-x-5 gap-y-2 border-b border-harm bg-[#3a1714] px-4 py-3"
      >
        <p className="flex items-center gap-3 font-display text-xl font-semibold">
          <span role="alert">
            {killer?.name} is about to kill {name}
          </span>
          <span className="text-2xl whitespace-nowrap text-harm">
            <Countdown to={kill.at} />
          </span>
        </p>
        {canStop && (
          <SendButton
            look="primary"
            icon={Hand}
            className="max-sm:w-full"
            command={act({ do: "stop-kill", target: id })}
          >
            {isOwnDeed ? "Stay your hand" : "Stop the kill"}
          </SendButton>
        )}
      </div>
    );
  });
}

export function Aftermath(): ReactNode {
  const view = useView();
  const [chosen, setChosen] = useState("");
  const free = fightersIn(view).filter(({ inCombat }) => !inCombat);
  const victims = free.filter(({ state, kill }) => state === "wounded" && !kill);
  const killers = free.filter(({ isMine, state }) => isMine && isStanding(state));
  const killer = killers.find(({ id }) => id === chosen) ?? killers[0];
  if (!killer || victims.length === 0) return null;
  const { killSeconds } = view.options as FeldraOptions;
  return (
    <Fold summary="The Wounded lie helpless">
      {killers.length > 1 && (
        <Select
          label="Who strikes"
          options={killers.map(({ id, name }) => [id, name])}
          value={killer.id}
          onChange={({ target }) => setChosen(target.value)}
        />
      )}
      {victims.map(({ id, name }) => (
        <ConfirmButton
          key={id}
          look="danger"
          icon={Skull}
          command={act({ do: "kill", target: id, by: killer.id })}
          question={`${killer.name} kills ${name}?`}
          consequence={`Everyone is told, and anyone standing has ${killSeconds} seconds to stop it.`}
          confirmLabel="Declare the kill"
        >
          Kill {name}
        </ConfirmButton>
      ))}
    </Fold>
  );
}

export function Tending({ combatant }: CombatantProps): ReactNode {
  const { id: target, hp = 0, recoveryHp = 0, state, inCombat } = seenAs<Feldra>(combatant);
  if (state === "dead" || inCombat || hp >= recoveryHp) return null;
  return (
    <SendButton icon={FastForward} command={act({ do: "recover", target })}>
      Skip the wait
    </SendButton>
  );
}
