import { useId, type ReactNode } from "react";
import type { CombatantView } from "../../lib/client/index.ts";
import type { FeldraOrders } from "../../lib/rules/feldra/types.ts";
import { useIsRevealing } from "../room/room-context.ts";
import { Nameplate } from "../room/roster.tsx";
import { Option } from "../ui/fields.tsx";
import { Badge } from "../ui/panel.tsx";
import { useDealt } from "../ui/use-dealt.ts";
import { PastHands } from "./past-hands.tsx";
import { Vitals } from "./vitals.tsx";

const SCREENFUL = 5;

export type Aim = Pick<FeldraOrders, "target" | "flee">;

interface TargetPickerProps {
  self: CombatantView;
  /** Everyone else who is still fighting. */
  others: readonly CombatantView[];
  aim: Aim;
  onAim: (aim: Aim) => void;
}

export function TargetPicker({ self, others, aim, onAim }: TargetPickerProps): ReactNode {
  const name = useId();
  const isAlly = ({ side }: CombatantView): boolean => side === self.side;
  const foesFirst = [...others.filter((one) => !isAlly(one)), ...others.filter(isAlly)];
  const targets = useDealt(foesFirst, SCREENFUL, useIsRevealing());
  return (
    <div role="radiogroup" aria-labelledby={name} className="grid grid-cols-1 gap-2 @xl:grid-cols-2">
      <h2 id={name} className="col-span-full text-2xl">
        Who is your target?
      </h2>
      {targets.map((one) => (
        <Option
          key={one.id}
          type="radio"
          name={name}
          checked={aim.target === one.id}
          onChange={() => onAim({ target: one.id })}
          title={
            <span className="flex items-center justify-between gap-2">
              <Nameplate combatant={one} />
              {isAlly(one) && <Badge>Ally</Badge>}
            </span>
          }
          hint={
            !isAlly(one) && (
              <>
                <Vitals combatant={one} />
                <PastHands combatant={one} />
              </>
            )
          }
        />
      ))}
      <Option
        type="radio"
        name={name}
        checked={aim.flee === true}
        onChange={() => onAim({ flee: true })}
        title="Flee"
        hint="You get away if nobody hurts you."
      />
    </div>
  );
}
