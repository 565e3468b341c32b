import { FileSpreadsheet } from "lucide-react";
import { useState, type ReactNode } from "react";
import type { Ruleset } from "../../../lib/rules/ruleset.ts";
import { useTable } from "../../room/room-context.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Empty } from "../../ui/panel.tsx";
import type { RosterFiles } from "./roster-files.tsx";

export function RosterButton(): ReactNode {
  const { system } = useTable();
  const [isOpen, setOpen] = useState(false);
  const [loaded, setLoaded] = useState<{ Files: typeof RosterFiles; ruleset: Ruleset } | "failed">();
  const open = (): void => {
    setOpen(true);
    Promise.all([import("./roster-files.tsx"), system.loadForms()]).then(
      ([{ RosterFiles: Files }, { ruleset }]) => setLoaded({ Files, ruleset }),
      () => setLoaded("failed"),
    );
  };
  const close = (): void => setOpen(false);
  return (
    <>
      <Button look="quiet" icon={FileSpreadsheet} className="-my-1 text-sm" onClick={open}>
        Roster
      </Button>
      {isOpen && (
        <Dialog title="Roster" isWide onClose={close}>
          {typeof loaded === "object" ? (
            <loaded.Files ruleset={loaded.ruleset} onDone={close} />
          ) : (
            <Empty>
              {loaded ? "This could not be fetched. Check the connection, and reload the page." : "Fetching…"}
            </Empty>
          )}
        </Dialog>
      )}
    </>
  );
}
