import { useEffect, useState, type ReactNode } from "react";
import type { CombatantView } from "../../lib/client/index.ts";
import { useTable } from "../room/room-context.ts";
import type { SystemForms } from "../system-ui.ts";
import { Empty } from "../ui/panel.tsx";

export interface SheetFormProps {
  /** The character to edit, or the name and side of a new one. */
  start: CombatantView | { name: string; side: string };
  submitLabel: string;
  /** Given the whole sheet for a new character, and the changed fields for an old one. */
  onSubmit: (sheet: Record<string, unknown>) => Promise<unknown>;
  children?: ReactNode;
}

type Loaded = [typeof import("./sheet-form.tsx"), SystemForms];

/** The sheet form, fetched when it is first wanted: most players never open one. */
export function SheetEditor(props: SheetFormProps): ReactNode {
  const { system } = useTable();
  const [loaded, setLoaded] = useState<Loaded | "failed">();
  useEffect(() => {
    Promise.all([import("./sheet-form.tsx"), system.loadForms()]).then(setLoaded, () => setLoaded("failed"));
  }, [system]);
  if (!loaded) return <Empty>Fetching the sheet…</Empty>;
  if (loaded === "failed")
    return <Empty>The sheet could not be fetched. Check the connection, and reload the page.</Empty>;
  const [{ SheetForm }, forms] = loaded;
  return <SheetForm forms={forms} {...props} />;
}
