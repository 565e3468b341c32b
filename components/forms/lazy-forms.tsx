import { useEffect, useState, type ComponentType, type ReactNode } from "react";
import type { CombatantView } from "../../lib/client/index.ts";
import { useTable } from "../room/room-context.ts";
import type { SystemForms } from "../system-ui.ts";
import { Empty } from "../ui/panel.tsx";

type Form<Props> = ComponentType<Props & { forms: SystemForms }>;

/** A form that is fetched, along with its system's schemas, when it is first wanted: most players never open one. */
function onDemand<Props extends object>(load: () => Promise<Form<Props>>): ComponentType<Props> {
  return function OnDemand(props: Props): ReactNode {
    const { system } = useTable();
    const [loaded, setLoaded] = useState<[Form<Props>, SystemForms] | "failed">();
    useEffect(() => {
      Promise.all([load(), system.loadForms()]).then(setLoaded, () => setLoaded("failed"));
    }, [system]);
    if (!loaded) return <Empty>Fetching the form…</Empty>;
    if (loaded === "failed")
      return <Empty>The form could not be fetched. Check the connection, and reload the page.</Empty>;
    const [Loaded, forms] = loaded;
    return <Loaded forms={forms} {...props} />;
  };
}

export interface SheetFormProps {
  /** The character to edit, or the name and side of a new one. */
  start: CombatantView | { name: string; side: string };
  submitLabel: string;
  /** Given the whole sheet for a new character, and the changed fields for an old one. */
  onSubmit: (sheet: Record<string, unknown>) => Promise<unknown>;
  children?: ReactNode;
}

export const SheetEditor = onDemand<SheetFormProps>(async () => (await import("./sheet-form.tsx")).SheetForm);
export const HouseEditor = onDemand<{ onDone: () => void }>(async () => (await import("./house-form.tsx")).HouseForm);
