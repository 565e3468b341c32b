import { X } from "lucide-react";
import { useState, type ReactNode } from "react";
import { recall, remember } from "../../lib/client/saved.ts";
import { useTable } from "../room/room-context.ts";
import { IconButton } from "../ui/button.tsx";

/** The system in three lines, until its reader puts it away or has seen a round resolved. */
export function Primer({ hasPlayed }: { hasPlayed: boolean }): ReactNode {
  const { system, ui } = useTable();
  const [isKnown, setKnown] = useState(recall(system.id, "primer") !== null);
  const putAway = (): void => {
    remember(system.id, "primer", "read");
    setKnown(true);
  };
  if (hasPlayed && !isKnown) putAway();
  if (isKnown) return null;
  return (
    <aside
      aria-label={`How ${system.name} works`}
      className="flex items-start rounded-xl border border-brass/40 bg-brass/5 pl-3 text-sm"
    >
      <ol className="grid min-w-0 flex-1 grid-cols-1 gap-1 py-2">
        {ui.primer.map((line, index) => (
          <li key={index}>{line}</li>
        ))}
      </ol>
      <IconButton label="Got it" icon={X} onClick={putAway} />
    </aside>
  );
}
