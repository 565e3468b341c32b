import { useEffect, useSyncExternalStore, type ReactNode } from "react";
import type { RoundEntry } from "../../lib/client/room-store.ts";
import { Button } from "../ui/button.tsx";
import { useRoom, useTable } from "./room-context.ts";

/** The beats in reveal.css are over well before this, which leaves time to read the result. */
const REVEAL_MS = 5500;

function onVisibilityChange(listener: () => void): () => void {
  document.addEventListener("visibilitychange", listener);
  return () => document.removeEventListener("visibilitychange", listener);
}

function Playing({ entry, isReplay }: { entry: RoundEntry; isReplay: boolean }): ReactNode {
  const { store, ui } = useTable();
  useEffect(() => {
    const timer = isReplay ? undefined : setTimeout(store.endReveal, REVEAL_MS);
    const onKey = ({ key }: KeyboardEvent): void => {
      if (key === "Escape") store.endReveal();
    };
    addEventListener("keydown", onKey);
    return () => {
      clearTimeout(timer);
      removeEventListener("keydown", onKey);
    };
  }, [store, isReplay]);
  return (
    <>
      <div tabIndex={0} className="playing flex min-h-0 flex-1 flex-col overflow-y-auto px-3 pt-4 -outline-offset-4">
        <div className="m-auto grid w-full max-w-7xl grid-cols-1 gap-4 md:gap-8">
          <h1 className="text-center text-2xl md:text-5xl">Round {entry.round}</h1>
          <ui.Reveal entry={entry} />
        </div>
      </div>
      {/* On the right, away from "Lock in", so that a double tap on that does not skip the reveal. */}
      <div className="flex justify-end p-2">
        <Button look={isReplay ? "plain" : "quiet"} autoFocus onClick={store.endReveal}>
          {isReplay ? "Close" : "Skip"}
        </Button>
      </div>
    </>
  );
}

/** Only the latest round is ever waiting, and it starts when somebody is there to see it. */
export function RevealScreen(): ReactNode {
  const reveal = useRoom((state) => state.reveal);
  const isHidden = useSyncExternalStore(onVisibilityChange, () => document.hidden);
  if (!reveal) return null;
  return (
    <section aria-label="The reveal" className="fixed inset-0 z-20 flex flex-col table-top">
      {reveal.entry && !isHidden && <Playing key={reveal.n} entry={reveal.entry} isReplay={reveal.isReplay} />}
    </section>
  );
}
