import { Dices, Pencil, RotateCw } from "lucide-react";
import type { ReactNode } from "react";
import type { Modifier } from "../../lib/rules/ruleset.ts";
import { useTable } from "../room/room-context.ts";
import { Nameplate } from "../room/roster.tsx";
import { SendButton } from "../room/send-button.tsx";
import type { FightProps } from "../system-ui.ts";
import { IconButton } from "../ui/button.tsx";
import { NumberField } from "./conditions.tsx";
import { naming, type Group } from "./groups.ts";
import { shortcut } from "./shortcuts.tsx";
import { useTending } from "./tending-context.ts";
import { useRuleset } from "./use-ruleset.ts";

export function ModifierFields({ fight, group }: FightProps & { group: Group }): ReactNode {
  const { send } = useTable().store;
  const { roll, damage } = fight.modifiers[group[0].id] ?? { roll: 0, damage: 0 };
  const set = (change: Partial<Modifier>): void =>
    void send({ type: "modify", ...naming(group), ...change, step: fight.step?.id });
  return (
    <>
      {useRuleset()?.rollsDice && (
        <NumberField label="To rolls" value={roll} onCommit={(value) => set({ roll: value })} />
      )}
      <NumberField label="To damage" value={damage} onCommit={(value) => set({ damage: value })} />
    </>
  );
}

export function Correction({ fight }: FightProps): ReactNode {
  const tend = useTending();
  const step = fight.step?.id;
  return (
    <>
      <p className="text-faint">
        Correct a sheet, or add a modifier to someone&apos;s orders. Then it is played again with the same orders and
        dice.
      </p>
      <ul
        aria-label="Corrections"
        className="relative grid max-h-[50dvh] grid-cols-1 divide-y divide-line overflow-y-auto"
      >
        {fight.combatants
          .filter(({ state }) => state === "fighting")
          .map((one) => (
            <li
              key={one.id}
              aria-label={one.name}
              className="flex items-center gap-2 px-1 py-2 *:[div]:w-20 *:[div]:shrink-0"
            >
              <span className="min-w-0 flex-1">
                <Nameplate combatant={one} />
              </span>
              <ModifierFields fight={fight} group={[one]} />
              <IconButton label={`Correct ${one.name}`} icon={Pencil} onClick={() => tend([one.id])} />
            </li>
          ))}
      </ul>
      <SendButton look="primary" icon={RotateCw} {...shortcut("reveal")} command={{ type: "reveal", step }}>
        Resolve it again
      </SendButton>
      <SendButton icon={Dices} command={{ type: "choose-again", step }}>
        Choose again instead, with new dice
      </SendButton>
    </>
  );
}
