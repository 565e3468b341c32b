import clsx from "clsx";
import { Pause, Timer } from "lucide-react";
import type { ReactNode } from "react";
import type { FightProps } from "../system-ui.ts";
import { clockFace, Countdown } from "./countdown.tsx";

const URGENT_MS = 10_000;

export function StepTimer({ fight, className }: FightProps & { className?: string }): ReactNode {
  const timer = fight.step?.timer;
  if (!timer) return null;
  const Icon = "endsAt" in timer ? Timer : Pause;
  return (
    <span
      className={clsx(
        "inline-flex items-center gap-1 font-display font-semibold whitespace-nowrap text-brass",
        className,
      )}
    >
      <Icon role="img" aria-label={"endsAt" in timer ? "Time left" : "Paused"} className="size-[1em]" />
      {"endsAt" in timer ? (
        <Countdown key={timer.endsAt} to={timer.endsAt} urgentMs={URGENT_MS} />
      ) : (
        clockFace(timer.left)
      )}
    </span>
  );
}
