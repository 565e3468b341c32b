import type { ReactNode } from "react";
import { Button } from "../ui/button.tsx";
import { Fold } from "../ui/panel.tsx";
import { readForm, type Filled } from "../ui/read-form.ts";

interface WrittenProps {
  summary: string;
  whyNot: string | null;
  onAdd: (filled: Filled) => void;
  children: ReactNode;
}

/** An action that is typed rather than tapped. */
export function Written({ summary, whyNot, onAdd, children }: WrittenProps): ReactNode {
  return (
    <Fold summary={summary}>
      <form className="grid grid-cols-1 gap-2" onSubmit={readForm(onAdd)}>
        {children}
        <Button type="submit" disabled={whyNot !== null}>
          {whyNot ?? "Add it"}
        </Button>
      </form>
    </Fold>
  );
}
