import { ArrowLeft, ArrowRight, X } from "lucide-react";
import type { ReactNode } from "react";
import { Button, IconButton } from "../ui/button.tsx";
import type { TurnTypes } from "./kit.ts";
import type { Plan } from "./use-plan.ts";

interface SlotToolsProps<T extends TurnTypes> {
  plan: Plan<T>;
  picked: number;
  onArea: () => void;
}

export function SlotTools<T extends TurnTypes>({ plan, picked, onArea }: SlotToolsProps<T>): ReactNode {
  const { actions, setActions } = plan;
  const action = actions[picked];
  const rest = actions.toSpliced(picked, 1);
  const shift = (by: number) => {
    const to = picked + by;
    const moved = rest.toSpliced(to, 0, ...actions.slice(picked, picked + 1));
    return {
      disabled: to < 0 || to >= actions.length || plan.whyNot(moved) !== null,
      onClick: () => setActions(moved),
    };
  };
  return (
    <div className="grid min-h-25.5 content-center justify-items-center gap-2 short:min-h-23.5">
      <p className="text-xs text-faint">Pick another target to aim it anew, or:</p>
      <div className="flex gap-1.5 *:px-3">
        <IconButton label="Earlier" look="plain" icon={ArrowLeft} {...shift(-1)} />
        <Button icon={X} onClick={() => setActions(rest)}>
          Remove
        </Button>
        {action && plan.withinArea(action).length > 1 && <Button onClick={onArea}>Targets</Button>}
        <IconButton label="Later" look="plain" icon={ArrowRight} {...shift(1)} />
      </div>
    </div>
  );
}
