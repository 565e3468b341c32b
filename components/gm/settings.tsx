import { Settings2, Trash2 } from "lucide-react";
import { useState, type ReactNode } from "react";
import { deleteRoom } from "../../lib/client/index.ts";
import { forgetRoom } from "../../lib/client/saved.ts";
import { tidyCode } from "../../lib/room/codes.ts";
import type { Settings } from "../../lib/room/state.ts";
import { countOf } from "../../lib/rules/words.ts";
import { useTable, useView } from "../room/room-context.ts";
import { Button } from "../ui/button.tsx";
import { DialogButton } from "../ui/dialog-button.tsx";
import { Dialog, DialogSection } from "../ui/dialog.tsx";
import { Fault, Field, Option, Select } from "../ui/fields.tsx";
import { useTask } from "../ui/use-task.ts";
import { useRuleset } from "./use-ruleset.ts";

const USUAL_SECONDS = [10, 15, 20, 30, 45, 60, 90, 120, 180, 300];

const JOINING: [Settings["joining"], string][] = [
  ["open", "Anyone with the code"],
  ["approve", "Only those whom I let in"],
  ["locked", "Nobody: lock the room"],
];

type Switch = "holdReveal" | "preparedOnly" | "chatForSpectators" | "playersStartFights";

function DeleteRoom({ code, onClose }: { code: string; onClose: () => void }): ReactNode {
  const { key } = useTable().store.client;
  const { isBusy, fault, run } = useTask();
  const [typed, setTyped] = useState("");
  const destroy = async (): Promise<void> => {
    await deleteRoom(location.origin, { code, gmKey: key });
    forgetRoom(code);
    location.assign("/");
  };
  return (
    <Dialog title="Delete this room?" onClose={onClose}>
      <p className="text-faint">
        Its characters, fights, log and chat are erased from the server, and every link stops working. It cannot be
        undone, so export what you want to keep.
      </p>
      <Field
        label={`Type ${code} to go ahead`}
        data-autofocus
        autoCapitalize="characters"
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
      />
      <Fault>{fault}</Fault>
      <Button
        look="danger"
        icon={Trash2}
        aria-busy={isBusy}
        disabled={tidyCode(typed) !== code}
        onClick={() => run(destroy)}
      >
        Delete it for good
      </Button>
    </Dialog>
  );
}

function SettingsDialog({ code, onClose }: { code: string; onClose: () => void }): ReactNode {
  const { send } = useTable().store;
  const { settings } = useView();
  const ruleset = useRuleset();
  const { stepSeconds, joining } = settings;
  const set = (change: Partial<Settings>): void => void send({ type: "settings", ...change });
  const toggle = (field: Switch, title: string, hint?: string): ReactNode => (
    <Option
      type="checkbox"
      title={title}
      hint={hint}
      checked={settings[field]}
      onChange={() => set({ [field]: !settings[field] })}
    />
  );
  const lengths = [...new Set([...USUAL_SECONDS, stepSeconds ?? 10])].sort((a, b) => a - b);
  return (
    <Dialog title="Room settings" onClose={onClose}>
      <DialogSection title="Fights">
        <Select
          label="Time for each choice, after which a bot makes it"
          options={[
            ["", "No timer"],
            ...lengths.map(
              (seconds) =>
                [String(seconds), seconds % 60 ? countOf(seconds, "second") : countOf(seconds / 60, "minute")] as const,
            ),
          ]}
          value={stepSeconds ?? ""}
          onChange={({ target }) => set({ stepSeconds: Number(target.value) || null })}
        />
        {toggle("holdReveal", "Hold the reveal", "It waits for you, even with every choice in.")}
        {ruleset?.hasChallenges &&
          toggle(
            "playersStartFights",
            "Players start and join fights",
            "For a live-action event, where you cannot be everywhere.",
          )}
      </DialogSection>
      <DialogSection title="People">
        <Select
          label="Who can join as a new player"
          options={JOINING}
          value={joining}
          onChange={({ target }) => set({ joining: JOINING[target.selectedIndex]?.[0] })}
        />
        {toggle("preparedOnly", "Only prepared characters", "Players claim yours, and cannot add or edit their own.")}
        {toggle("chatForSpectators", "Spectators see the chat")}
      </DialogSection>
      <div className="grid border-t border-line pt-4">
        <DialogButton look="danger" icon={Trash2} dialog={(close) => <DeleteRoom code={code} onClose={close} />}>
          Delete the room
        </DialogButton>
      </div>
    </Dialog>
  );
}

export function RoomSettings({ code }: { code: string }): ReactNode {
  return (
    <DialogButton look="quiet" icon={Settings2} dialog={(close) => <SettingsDialog code={code} onClose={close} />}>
      <span className="max-lg:sr-only">Settings</span>
    </DialogButton>
  );
}
