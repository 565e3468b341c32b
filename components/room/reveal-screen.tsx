import { useEffect, useState, useSyncExternalStore, type ReactNode } from "react";
import type { RoundEntry } from "../../lib/client/room-store.ts";
import { Button } from "../ui/button.tsx";
import { useFit } from "../ui/use-fit.ts";
import { useRoom, useTable } from "./room-context.ts";
import { Why } from "./why.tsx";

function onVisibilityChange(listener: () => void): () => void {
  document.addEventListener("visibilitychange", listener);
  return () => document.removeEventListener("visibilitychange", listener);
}

export function useIsHidden(): boolean {
  return useSyncExternalStore(onVisibilityChange, () => document.hidden);
}

/** Back to where it was, or else to the next question. */
function returnFocus(earlier: Element | null): void {
  if (document.activeElement !== document.body) return;
  const isStillThere = earlier instanceof HTMLElement && earlier.isConnected && earlier !== document.body;
  const next = isStillThere
    ? earlier
    : (document.querySelector<HTMLElement>("main h2") ?? document.querySelector("h1"));
  if (next && !isStillThere) next.tabIndex = -1;
  next?.focus({ preventScroll: true });
}

function takeFocus(heading: HTMLElement | null): void {
  heading?.focus({ preventScroll: true });
}

function Playing({ entry, isReplay }: { entry: RoundEntry; isReplay: boolean }): ReactNode {
  const { store, ui } = useTable();
  const fight = useRoom(({ view: { fights } }) =>
    fights.some(({ id, step }) => step && id !== entry.encounter)
      ? fights.find(({ id }) => id === entry.encounter)?.number
      : undefined,
  );
  const frame = useFit(entry, 1.4);
  const [focused] = useState(() => document.activeElement);
  useEffect(() => () => returnFocus(focused), [focused]);
  const duration = ui.revealMs(entry);
  useEffect(() => {
    const timer = isReplay ? undefined : setTimeout(store.endReveal, duration);
    const onKey = ({ key }: KeyboardEvent): void => {
      if (key === "Escape" && !document.querySelector("dialog[open]")) store.endReveal();
    };
    addEventListener("keydown", onKey);
    return () => {
      clearTimeout(timer);
      removeEventListener("keydown", onKey);
    };
  }, [store, isReplay, duration]);
  return (
    <>
      <div
        ref={frame}
        tabIndex={0}
        className="playing flex min-h-0 flex-1 flex-col overflow-x-hidden overflow-y-auto px-3 pt-4 lg:px-8 -outline-offset-4"
      >
        <div className="m-auto grid w-full max-w-[110rem] grid-cols-1 gap-4 md:gap-5">
          <h1 ref={takeFocus} tabIndex={-1} className="text-center text-2xl md:text-4xl">
            {fight && `Fight ${fight} · `}Round {entry.round}
          </h1>
          <ui.Reveal entry={entry} />
        </div>
      </div>
      {/* On the right, away from "Lock in", so that a double tap on that does not skip the reveal. */}
      <div className="flex justify-end gap-1 p-2">
        <Why entry={entry} onOpen={store.replay} />
        <Button look={isReplay ? "plain" : "quiet"} onClick={store.endReveal}>
          {isReplay ? "Close" : "Skip"}
        </Button>
      </div>
    </>
  );
}

/** Only the latest round is ever waiting, and it starts when somebody is there to see it. */
export function RevealScreen(): ReactNode {
  const reveal = useRoom((state) => state.reveal);
  const isHidden = useIsHidden();
  if (!reveal) return null;
  return (
    <section aria-label="The reveal" className="fixed inset-0 z-20 flex flex-col table-top">
      {reveal.entry && !isHidden && <Playing key={reveal.n} entry={reveal.entry} isReplay={reveal.isReplay} />}
    </section>
  );
}
