import { Download } from "lucide-react";
import { useState, type ReactNode } from "react";
import { bytesInWords, LIMITS } from "../../lib/room/limits.ts";
import { useRoom, useTable } from "../room/room-context.ts";
import { Button } from "../ui/button.tsx";
import { download } from "../ui/download.ts";
import { Fault } from "../ui/fields.tsx";
import { useTask } from "../ui/use-task.ts";

const FORMATS = [
  { format: "markdown", label: "Markdown", ending: "md", type: "text/markdown" },
  { format: "json", label: "JSON", ending: "json", type: "application/json" },
] as const;

/** Of the fight with that number, or else of the whole room. */
export function Exports({ fight }: { fight?: number }): ReactNode {
  const { store, system } = useTable();
  const canImport = useRoom(({ view }) => view.role === "gm") && fight === undefined;
  const { run, isBusy, fault } = useTask();
  const [isLong, setLong] = useState(false);
  const what = fight === undefined ? "the whole room" : "this fight";

  async function save({ format, ending, type }: (typeof FORMATS)[number]): Promise<void> {
    const text = await store.client.export({ format, fight });
    download(`${system.id}-${fight === undefined ? "room" : `fight-${fight}`}.${ending}`, text, type);
    setLong(format === "json" && new Blob([text]).size > LIMITS.importBytes);
  }

  return (
    <div role="group" aria-label={`Export ${what}`} className="grid grid-cols-1 gap-2 text-sm">
      <div className="flex flex-wrap items-center gap-2">
        <span className="w-full eyebrow sm:w-auto sm:flex-1">{isBusy ? "Exporting…" : `Export ${what}`}</span>
        {FORMATS.map((one) => (
          <Button
            key={one.format}
            icon={Download}
            className="max-sm:flex-1"
            aria-busy={isBusy}
            onClick={() => run(() => save(one))}
          >
            {one.label}
          </Button>
        ))}
      </div>
      {canImport && (
        <p role="status" className="text-faint">
          {isLong
            ? `Saved whole. It is more than the ${bytesInWords(LIMITS.importBytes)} that can be imported, so importing it will offer to leave out the oldest history.`
            : "Your JSON imports as a new room, from the home page. Your exports show what you have hidden."}
        </p>
      )}
      <Fault>{fault}</Fault>
    </div>
  );
}
