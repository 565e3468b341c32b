import { LogIn, Pencil, Plus, Trash2 } from "lucide-react";
import { useState, type ReactNode } from "react";
import { SheetEditor } from "../forms/lazy-forms.tsx";
import { useTable, useView } from "../room/room-context.ts";
import { Roster } from "../room/roster.tsx";
import { SendButton } from "../room/send-button.tsx";
import type { CombatantProps } from "../system-ui.ts";
import { Button, IconButton } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Empty, Panel } from "../ui/panel.tsx";
import { AddCharacter, VeilOption } from "./add-character.tsx";

function EditCharacter({ combatant, onClose }: CombatantProps & { onClose: () => void }): ReactNode {
  const { store, ui } = useTable();
  const [veiled, setVeiled] = useState(Boolean(combatant.veiled));
  const [isWriting, setWriting] = useState(false);
  const { id, name, playedBy } = combatant;
  const save = (sheet: Record<string, unknown>): Promise<void> =>
    store.client.send({ type: "edit", combatant: id, sheet, veiled }).then(onClose);
  return (
    <Dialog title={name} isWide={isWriting} onClose={onClose}>
      {isWriting ? (
        <SheetEditor start={combatant} submitLabel="Save" onSubmit={save}>
          {playedBy !== "player" && <VeilOption veiled={veiled} onChange={setVeiled} />}
        </SheetEditor>
      ) : (
        <>
          <ui.Vitals combatant={combatant} />
          {ui.Details && <ui.Details combatant={combatant} />}
          <ui.Tending combatant={combatant} />
          <div className="grid grid-cols-2 gap-2">
            <Button icon={Pencil} onClick={() => setWriting(true)}>
              Edit sheet
            </Button>
            <SendButton look="danger" icon={Trash2} command={{ type: "remove", combatant: id }} onSent={onClose}>
              Remove
            </SendButton>
          </div>
        </>
      )}
    </Dialog>
  );
}

export function Characters(): ReactNode {
  const { characters, fight } = useView();
  const [isAdding, setAdding] = useState(false);
  const [editing, setEditing] = useState<string | null>(null);
  const edited = characters.find(({ id }) => id === editing);
  const add = (
    <Button icon={Plus} className="-my-1" onClick={() => setAdding(true)}>
      Add
    </Button>
  );
  return (
    <Panel title="Characters" action={add}>
      {characters.length === 0 && (
        <Empty>Players bring their own. Add NPCs here, or characters for players to claim.</Empty>
      )}
      <Roster
        combatants={characters}
        actions={({ id, name, canFight, inCombat }) => (
          <div className="-mr-2 flex">
            {fight?.step && canFight && !inCombat && !fight.left.includes(id) && (
              <SendButton
                look="quiet"
                icon={LogIn}
                aria-label={`Send ${name} into the fight`}
                title="Send into the fight"
                command={{ type: "reinforce", combatants: [id], encounter: fight.id }}
              />
            )}
            <IconButton label={`Tend or edit ${name}`} icon={Pencil} onClick={() => setEditing(id)} />
          </div>
        )}
      />
      {isAdding && <AddCharacter onClose={() => setAdding(false)} />}
      {edited && <EditCharacter combatant={edited} onClose={() => setEditing(null)} />}
    </Panel>
  );
}
