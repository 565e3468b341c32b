import { ChartLine } from "lucide-react";
import { lazy, Suspense, useState, type ComponentType, type ReactNode } from "react";
import type { FightProps } from "../system-ui.ts";
import { Button, IconButton } from "../ui/button.tsx";
import { Fault } from "../ui/fields.tsx";
import { Empty } from "../ui/panel.tsx";

function Unfetched(): ReactNode {
  return <Fault>The history could not be fetched. Check the connection, and reload the page.</Fault>;
}

/** A player's page has no room for the chart and the replay until someone wants them. */
function onDemand<Props>(load: () => Promise<ComponentType<Props>>): ComponentType<Props> {
  return lazy(async () => ({ default: await load().catch(() => Unfetched) }));
}

const History = onDemand(async () => (await import("./fight-list.tsx")).History);
const Ending = onDemand(async () => (await import("./fight-report.tsx")).Ending);

/** Opens the room's fights, with their replays and the exports. */
export function HistoryButton({ isCompact }: { isCompact?: boolean }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const open = (): void => setOpen(true);
  return (
    <>
      {isCompact ? (
        <IconButton label="History" icon={ChartLine} onClick={open} />
      ) : (
        <Button look="quiet" icon={ChartLine} onClick={open}>
          History
        </Button>
      )}
      <Suspense>{isOpen && <History onClose={() => setOpen(false)} />}</Suspense>
    </>
  );
}

/** For a finished fight: its chart, its damage, and a button that replays it. */
export function FightSummary({ fight }: FightProps): ReactNode {
  return (
    <Suspense fallback={<Empty>Fetching the summary…</Empty>}>
      <Ending key={`${fight.number} ${fight.lastRound ?? ""}`} number={fight.number} />
    </Suspense>
  );
}
