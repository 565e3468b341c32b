import { PenLine } from "lucide-react";
import { useState, type ReactNode } from "react";
import type { PlayedBy } from "../../lib/room/state.ts";
import { SheetEditor } from "../forms/lazy-forms.tsx";
import { ReadyMadeList } from "../room/ready-made.tsx";
import { useTable } from "../room/room-context.ts";
import { NPCS_SIDE, PLAYERS_SIDE } from "../room/sides.ts";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Fault, Group, Option } from "../ui/fields.tsx";
import { useTask } from "../ui/use-task.ts";

const PLAYED_BY: [PlayedBy, string, string][] = [
  ["gm", "You", "An NPC that you choose for"],
  ["bot", "A bot", "An NPC that plays itself"],
  ["player", "A player", "Waits to be claimed"],
];

export function VeilOption({ veiled, onChange }: { veiled: boolean; onChange: (veiled: boolean) => void }): ReactNode {
  return (
    <Option
      type="checkbox"
      title="Hide its numbers from the players"
      checked={veiled}
      onChange={() => onChange(!veiled)}
    />
  );
}

export function AddCharacter({ onClose }: { onClose: () => void }): ReactNode {
  const { client } = useTable().store;
  const { isBusy, fault, run } = useTask();
  const [playedBy, setPlayedBy] = useState<PlayedBy>("gm");
  const [veiled, setVeiled] = useState(false);
  const [isWriting, setWriting] = useState(false);
  const isNpc = playedBy !== "player";
  const side = isNpc ? NPCS_SIDE : PLAYERS_SIDE;
  const add = (sheet: Record<string, unknown>): Promise<void> =>
    client
      .send({ type: "add", sheet, bot: playedBy === "bot", claimable: !isNpc, veiled: isNpc && veiled })
      .then(onClose);
  return (
    <Dialog title="Add a character" isWide onClose={onClose}>
      {isWriting ? (
        <SheetEditor start={{ name: "", side }} submitLabel="Add" onSubmit={add} />
      ) : (
        <>
          <Group legend="Played by" className="sm:grid-cols-3">
            {PLAYED_BY.map(([who, title, hint]) => (
              <Option
                key={who}
                type="radio"
                name="played-by"
                title={title}
                hint={hint}
                checked={who === playedBy}
                onChange={() => setPlayedBy(who)}
              />
            ))}
          </Group>
          {isNpc && <VeilOption veiled={veiled} onChange={setVeiled} />}
          <Fault>{fault}</Fault>
          <p className="-mb-2 eyebrow">Ready-made</p>
          <ReadyMadeList disabled={isBusy} onPick={({ name, sheet }) => run(() => add({ ...sheet, name, side }))} />
          <Button icon={PenLine} onClick={() => setWriting(true)}>
            Fill in a sheet
          </Button>
        </>
      )}
    </Dialog>
  );
}
