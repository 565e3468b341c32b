import { ChevronDown } from "lucide-react";
import { useState, type ReactNode } from "react";
import type { EntryView } from "../../lib/client/index.ts";
import { mentionedBy } from "../../lib/room/entries.ts";
import { namerOf, type Telling } from "../../lib/room/narrate.ts";
import type { Occasion } from "../rules/working.ts";
import { Button } from "../ui/button.tsx";
import { useTable } from "./room-context.ts";

/** A longer entry is folded down to `LINES_KEPT`, until someone asks for the rest. */
const LONG = 30;
const LINES_KEPT = 12;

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
  const { role, characters } = useTable().store.client.view;
  const [isWhole, setWhole] = useState(telling.lines.length <= LONG);
  const [nameOf, events] = [namerOf(entry), "events" in entry ? entry.events : []];
  const all = telling.lines.map((text, index) => ({ text, index, event: telling.sources[index] }));
  const own = new Set(characters.flatMap(({ id, isMine }) => (isMine && role === "player" ? id : [])));
  const aboutMe = all.filter(({ event }) => event && mentionedBy(event).some((id) => own.has(id)));
  const shown = isWhole ? all : (aboutMe.length > 0 ? aboutMe : all).slice(0, aboutMe.length > 0 ? LONG : LINES_KEPT);
  return (
    <>
      {shown.map(({ text, index, event }) => {
        const occasion = event && { event, events, nameOf };
        return occasion && hasNumber(text, occasion) ? (
          <Openable key={index} text={text} {...occasion} />
        ) : (
          <p key={index}>{text}</p>
        );
      })}
      {all.length > LONG && (
        <Button look="quiet" aria-expanded={isWhole} onClick={() => setWhole(!isWhole)}>
          {isWhole ? "Show less" : `Show all ${all.length} lines`}
        </Button>
      )}
    </>
  );
}
