"use client";

import { Swords } from "lucide-react";
import type { ReactNode } from "react";
import { startTrial } from "../../lib/client/trial.ts";
import type { System } from "../system-ui.ts";
import { Button, type Look } from "../ui/button.tsx";
import { Fault } from "../ui/fields.tsx";
import { useTask } from "../ui/use-task.ts";

export function TryIt({
  system: { id, trial },
  look,
  children,
}: {
  system: System;
  look: Look;
  children: ReactNode;
}): ReactNode {
  const { isBusy, fault, run } = useTask();
  const start = async (): Promise<void> => location.assign(`/r/${await startTrial(id, trial)}`);
  return (
    <>
      <Button look={look} icon={Swords} aria-busy={isBusy} onClick={() => run(start)}>
        {isBusy ? "Setting the table…" : children}
      </Button>
      <Fault>{fault}</Fault>
    </>
  );
}
