import { useState, type ReactNode } from "react";
import type { Command } from "../../lib/client/index.ts";
import { Button, type ButtonProps } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Fault } from "../ui/fields.tsx";
import { useTask } from "../ui/use-task.ts";
import { useTable } from "./room-context.ts";

export interface SendButtonProps extends Omit<ButtonProps, "command"> {
  command: Command;
  /** Shown until the server has stored the command. */
  busyLabel?: string;
  onSent?: () => void;
}

export function SendButton({ command, busyLabel, onSent, children, ...button }: SendButtonProps): ReactNode {
  const { store } = useTable();
  const { isBusy, run } = useTask();
  const send = async (): Promise<void> => {
    if (await store.send(command)) onSent?.();
  };
  return (
    <Button aria-busy={isBusy} onClick={() => run(send)} {...button}>
      {(isBusy && busyLabel) || children}
    </Button>
  );
}

interface ConfirmProps extends Omit<SendButtonProps, "busyLabel"> {
  question: string;
  consequence: string;
  confirmLabel: string;
}

/** Asks first. The command is the one from when it asked, however the room has moved on since. */
export function ConfirmButton({
  command,
  question,
  consequence,
  confirmLabel,
  onSent,
  ...button
}: ConfirmProps): ReactNode {
  const { store } = useTable();
  const { fault, run } = useTask();
  const [asked, setAsked] = useState<{ command: Command; consequence: string } | null>(null);
  const close = (): void => setAsked(null);
  return (
    <>
      <Button {...button} onClick={() => setAsked({ command, consequence })} />
      {asked && (
        <Dialog title={question} onClose={close}>
          <p className="text-faint">{asked.consequence}</p>
          <Fault>{fault}</Fault>
          <Button
            look="primary"
            data-autofocus
            onClick={() => run(() => store.client.send(asked.command).then(close).then(onSent))}
          >
            {confirmLabel}
          </Button>
        </Dialog>
      )}
    </>
  );
}
