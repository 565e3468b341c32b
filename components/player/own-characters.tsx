import { FileText, Hand, Pencil, Plus, Trash2 } from "lucide-react";
import { useState, type ReactNode } from "react";
import type { CombatantView } from "../../lib/client/index.ts";
import { SheetEditor } from "../forms/lazy-forms.tsx";
import { useIsRevealing, useTable, useView } from "../room/room-context.ts";
import { CombatantCard } from "../room/roster.tsx";
import { SendButton } from "../room/send-button.tsx";
import type { CombatantProps } from "../system-ui.ts";
import { Button, IconButton } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { CharacterPicker } from "./character-picker.tsx";

function EditOwn({ combatant }: CombatantProps): ReactNode {
  const { client } = useTable().store;
  const [isOpen, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  return (
    <>
      <IconButton label={`Edit ${combatant.name}`} icon={Pencil} onClick={() => setOpen(true)} />
      {isOpen && (
        <Dialog title={combatant.name} isWide onClose={close}>
          <SheetEditor
            start={combatant}
            submitLabel="Save"
            onSubmit={(sheet) => client.send({ type: "edit", combatant: combatant.id, sheet }).then(close)}
          >
            <SendButton look="danger" icon={Trash2} command={{ type: "remove", combatant: combatant.id }}>
              Drop this character
            </SendButton>
          </SheetEditor>
        </Dialog>
      )}
    </>
  );
}

function ReadOwn({ combatant }: CombatantProps): ReactNode {
  const { Vitals, Details } = useTable().ui;
  const [isOpen, setOpen] = useState(false);
  const isRevealing = useIsRevealing();
  if (!Details) return null;
  return (
    <>
      <IconButton label={`${combatant.name}'s sheet`} icon={FileText} className="-mr-2" onClick={() => setOpen(true)} />
      {isOpen && !isRevealing && (
        <Dialog title={combatant.name} onClose={() => setOpen(false)}>
          <Vitals combatant={combatant} />
          <Details combatant={combatant} />
        </Dialog>
      )}
    </>
  );
}

export function OwnCharacters({ own }: { own: readonly CombatantView[] }): ReactNode {
  const { preparedOnly } = useView().settings;
  return own.map((one) => (
    <CombatantCard key={one.id} combatant={one} className="slab px-3 py-2.5">
      {one.playedBy === "bot" && (
        <SendButton icon={Hand} command={{ type: "assign", combatant: one.id, to: "player" }}>
          Take back
        </SendButton>
      )}
      {one.encounter === null && !one.inCombat && !preparedOnly ? (
        <EditOwn combatant={one} />
      ) : (
        <ReadOwn combatant={one} />
      )}
    </CombatantCard>
  ));
}

export function AddAnother(): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  return (
    <>
      <Button icon={Plus} onClick={() => setOpen(true)}>
        Play another character
      </Button>
      {isOpen && (
        <Dialog title="Another character" isWide onClose={close}>
          <CharacterPicker onPicked={close} />
        </Dialog>
      )}
    </>
  );
}
