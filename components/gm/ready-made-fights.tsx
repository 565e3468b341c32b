import { BookOpen } from "lucide-react";
import { useState, type ReactNode } from "react";
import type { ReadyMadeFight } from "../../lib/rules/ruleset.ts";
import { PICK_CARD } from "../room/ready-made.tsx";
import { useTable, useView } from "../room/room-context.ts";
import { PLAYERS_SIDE } from "../room/sides.ts";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Fault, Option } from "../ui/fields.tsx";
import { useTask } from "../ui/use-task.ts";

function FightPicker({ onClose }: { onClose: () => void }): ReactNode {
  const { store, ui } = useTable();
  const { characters } = useView();
  const { isBusy, fault, run } = useTask();
  const [withParty, setWithParty] = useState(!characters.some(({ playedBy }) => playedBy === "player"));
  const [byBots, setByBots] = useState(true);
  const castOf = ({ combatants }: ReadyMadeFight) =>
    combatants.filter(({ side }) => withParty || side !== PLAYERS_SIDE);
  const add = async (fight: ReadyMadeFight): Promise<void> => {
    await Promise.all(
      castOf(fight).map(({ name, side, sheet }) => {
        const claimable = side === PLAYERS_SIDE;
        return store.client.send({
          type: "add",
          sheet: { ...sheet, name, side },
          claimable,
          bot: byBots && !claimable,
        });
      }),
    );
    onClose();
  };
  return (
    <Dialog title="Ready-made fights" onClose={onClose}>
      <div className="grid grid-cols-1 gap-2">
        <Option
          type="checkbox"
          title="Add its party too"
          hint="For players to claim."
          checked={withParty}
          onChange={() => setWithParty(!withParty)}
        />
        <Option
          type="checkbox"
          title="Bots play the foes"
          hint="Otherwise you choose for each."
          checked={byBots}
          onChange={() => setByBots(!byBots)}
        />
      </div>
      <Fault>{fault}</Fault>
      {ui.readyMadeFights.map((fight) => (
        <button
          key={fight.name}
          type="button"
          disabled={isBusy}
          className={PICK_CARD}
          onClick={() => run(() => add(fight))}
        >
          <span className="font-display text-lg leading-tight font-semibold">{fight.name}</span>
          <span className="text-sm">{fight.about}</span>
          <span className="text-xs text-faint">
            {castOf(fight)
              .map(({ name }) => name)
              .join(", ")}
          </span>
        </button>
      ))}
    </Dialog>
  );
}

export function ReadyMadeFights(): ReactNode {
  const [isOpen, setOpen] = useState(false);
  if (useTable().ui.readyMadeFights.length === 0) return null;
  return (
    <>
      <Button icon={BookOpen} onClick={() => setOpen(true)}>
        Add a ready-made fight
      </Button>
      {isOpen && <FightPicker onClose={() => setOpen(false)} />}
    </>
  );
}
