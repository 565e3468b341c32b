import { ChevronDown } from "lucide-react";
import { useState, type ReactNode } from "react";
import type { EntryView } from "../../lib/client/index.ts";
import { mentionedBy } from "../../lib/room/entries.ts";
import { namerOf, type Telling } from "../../lib/room/narrate.ts";
import type { Occasion } from "../rules/working.ts";
import { useTable } from "./room-context.ts";

function hasNumber(text: string, { event, nameOf }: Occasion): boolean {
  return /\d/.test(mentionedBy(event).reduce((rest, id) => rest.replaceAll(nameOf(id), ""), text));
}

function Openable({ text, ...occasion }: Occasion & { text: string }): ReactNode {
  const { ui } = useTable();
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button
        type="button"
        aria-expanded={isOpen}
        className="group flex min-h-7 items-center justify-between gap-1 rounded-md text-left -outline-offset-2! hover:bg-raised pointer-coarse:min-h-11"
        onClick={() => setOpen(!isOpen)}
      >
        {text}
        <ChevronDown aria-hidden className="size-4 shrink-0 text-edge transition group-aria-expanded:rotate-180" />
      </button>
      {isOpen && <ui.Working {...occasion} />}
    </>
  );
}

/** An entry's sentences. Each that has a number from the rules opens to its arithmetic. */
export function Lines({ entry, telling }: { entry: EntryView; telling: Telling }): ReactNode {
  const [nameOf, events] = [namerOf(entry), "events" in entry ? entry.events : []];
  return telling.lines.map((text, index) => {
    const event = telling.sources[index];
    const occasion = event && { event, events, nameOf };
    return occasion && hasNumber(text, occasion) ? (
      <Openable key={index} text={text} {...occasion} />
    ) : (
      <p key={index}>{text}</p>
    );
  });
}
