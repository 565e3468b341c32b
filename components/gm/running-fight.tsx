import { Eye, Flag, Play } from "lucide-react";
import type { ReactNode } from "react";
import { Choices, ownChoosers } from "../room/choices.tsx";
import { namesOf, WaitingFor } from "../room/outcome.tsx";
import { useTable, useView } from "../room/room-context.ts";
import { ConfirmButton, SendButton } from "../room/send-button.tsx";
import { useStepTitle } from "../room/top-bar.tsx";
import type { FightProps } from "../system-ui.ts";
import { Panel } from "../ui/panel.tsx";

export function RunningFight({ fight }: FightProps): ReactNode {
  const { ui, system } = useTable();
  const noun = system.hasSides?.(fight.options) === false ? "scene" : "fight";
  const view = useView();
  const reveal = { type: "reveal", step: fight.step?.id } as const;
  const isBotsOnly = fight.waitingFor.length === 0;
  return (
    <Panel title={useStepTitle(fight)}>
      <WaitingFor fight={fight} />
      <ui.Situation fight={fight} />
      {ownChoosers(fight).length > 0 && (
        <div className="-mb-3 border-t border-line pt-3">
          <Choices key={fight.step?.id} fight={fight} />
        </div>
      )}
      {isBotsOnly && (
        <SendButton look="primary" icon={Play} command={reveal}>
          Play the round
        </SendButton>
      )}
      <div className="flex flex-wrap justify-between gap-2 border-t border-line pt-3">
        {!isBotsOnly && (
          <ConfirmButton
            key={fight.step?.id}
            icon={Eye}
            command={reveal}
            question="Force the reveal?"
            consequence={`A bot will choose for ${namesOf(view, fight.waitingFor)}, and the log will say so.`}
            confirmLabel="Reveal now"
          >
            Force the reveal
          </ConfirmButton>
        )}
        <ConfirmButton
          look="quiet"
          icon={Flag}
          command={{ type: "end", encounter: fight.id }}
          question={`End the ${noun}?`}
          consequence="Nobody wins, and this round's choices are dropped unseen."
          confirmLabel="End it"
        >
          End the {noun}
        </ConfirmButton>
      </div>
    </Panel>
  );
}
