import type { ReactNode } from "react";
import { FightSummary } from "../history/index.tsx";
import { verdictTitle } from "../room/outcome.tsx";
import type { FightProps } from "../system-ui.ts";
import { Panel } from "../ui/panel.tsx";
import { ResetButton } from "./running-fight.tsx";

export function FinishedFight({ fight }: FightProps): ReactNode {
  return (
    <Panel title={verdictTitle(fight)} action={<ResetButton fight={fight} />}>
      <FightSummary fight={fight} />
    </Panel>
  );
}
