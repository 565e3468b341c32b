import { PenLine } from "lucide-react";
import { useState, type ReactNode } from "react";
import type { Command } from "../../lib/client/index.ts";
import { SheetEditor } from "../forms/lazy-forms.tsx";
import { PICK_CARD, ReadyMadeList } from "../room/ready-made.tsx";
import { useTable, useView } from "../room/room-context.ts";
import { PLAYERS_SIDE } from "../room/sides.ts";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Fault } from "../ui/fields.tsx";
import { Empty } from "../ui/panel.tsx";
import { useTask } from "../ui/use-task.ts";

export function CharacterPicker({ onPicked }: { onPicked?: () => void }): ReactNode {
  const { store, ui } = useTable();
  const { characters, seats, seat, settings } = useView();
  const { isBusy, fault, run } = useTask();
  const [isWriting, setWriting] = useState(false);
  const prepared = characters.filter((one) => one.playedBy === "player" && one.seat === null);
  // A player's first character goes by the player's own name.
  const ownName = characters.some(({ isMine }) => isMine) ? undefined : seats.find(({ id }) => id === seat)?.name;
  const take = (command: Command): Promise<void> => store.client.send(command).then(onPicked);
  return (
    <div className="grid grid-cols-1 gap-3">
      <Fault>{fault}</Fault>
      {prepared.length > 0 && <p className="eyebrow">Prepared by the GM</p>}
      {prepared.map((one) => (
        <button
          key={one.id}
          type="button"
          disabled={isBusy}
          className={PICK_CARD}
          onClick={() => run(() => take({ type: "claim", combatant: one.id }))}
        >
          <bdi className="font-display text-lg font-semibold">{one.name}</bdi>
          <ui.Vitals combatant={one} />
        </button>
      ))}
      {settings.preparedOnly ? (
        prepared.length === 0 && <Empty>The GM prepares the characters here, and none is free just now.</Empty>
      ) : (
        <>
          <p className="eyebrow">Ready-made</p>
          <ReadyMadeList
            disabled={isBusy}
            except={prepared.map(({ name }) => name)}
            onPick={({ name, sheet }) =>
              run(() => take({ type: "add", sheet: { ...sheet, name: ownName ?? name, side: PLAYERS_SIDE } }))
            }
          />
          <Button icon={PenLine} onClick={() => setWriting(true)}>
            Fill in a sheet
          </Button>
        </>
      )}
      {isWriting && (
        <Dialog title="Your sheet" isWide onClose={() => setWriting(false)}>
          <SheetEditor
            start={{ name: ownName ?? "", side: PLAYERS_SIDE }}
            submitLabel="Take this character"
            onSubmit={(sheet) => take({ type: "add", sheet })}
          />
        </Dialog>
      )}
    </div>
  );
}
