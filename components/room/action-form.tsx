import { useRef, type ReactNode } from "react";
import { Button } from "../ui/button.tsx";
import { Fault } from "../ui/fields.tsx";
import { readForm, type Filled } from "../ui/read-form.ts";
import { useTask } from "../ui/use-task.ts";
import { useTable } from "./room-context.ts";

interface ActionFormProps {
  submitLabel: string;
  actionFrom: (filled: Filled) => Record<string, unknown>;
  /** Another button, beside the one that submits. */
  alternative?: ReactNode;
  children: ReactNode;
}

/** A few fields that make one action outside the rounds. The rules check it, and a refusal shows here. */
export function ActionForm({ submitLabel, actionFrom, alternative, children }: ActionFormProps): ReactNode {
  const { client } = useTable().store;
  const { isBusy, fault, run } = useTask();
  const form = useRef<HTMLFormElement>(null);
  const submit = (filled: Filled): void =>
    run(() => client.send({ type: "act", action: actionFrom(filled) }).then(() => form.current?.reset()));
  return (
    <form ref={form} className="grid grid-cols-1 gap-2" onSubmit={(event) => readForm(submit)(event)}>
      {children}
      <Fault>{fault}</Fault>
      <div className="flex flex-wrap gap-2 *:flex-1">
        <Button type="submit" aria-busy={isBusy}>
          {submitLabel}
        </Button>
        {alternative}
      </div>
    </form>
  );
}
