import clsx from "clsx";
import { useEffect, useRef, type ReactNode } from "react";
import type { Preview } from "../../lib/rules/turns/planner.ts";
import type { TurnTypes } from "./kit.ts";
import { labelOf, oddsInWords, whomInWords } from "./labels.ts";
import type { Plan } from "./use-plan.ts";

/** A unit may have any number of actions. Past this many, the row scrolls and grows as it is filled. */
const IN_VIEW = 3;

interface SlotsProps<T extends TurnTypes> {
  plan: Plan<T>;
  previews: readonly Preview[];
}

export function Slots<T extends TurnTypes>({ plan, previews }: SlotsProps<T>): ReactNode {
  const { kit, scene, self, actions, picked, limit, nameOf } = plan;
  const shown = Math.max(actions.length, Math.min(limit, Math.max(IN_VIEW, actions.length) + 1));
  const row = useRef<HTMLOListElement>(null);
  useEffect(() => {
    if (actions.length >= IN_VIEW) row.current?.scrollTo({ left: row.current.scrollWidth });
  }, [actions.length]);

  if (shown === 0) {
    return (
      <p className="rounded-2xl bg-well px-3 py-3 text-center">
        <b className="block font-display text-base">No actions this round</b> Lock in all the same, so that the round
        can begin.
      </p>
    );
  }
  return (
    <ol
      ref={row}
      aria-label="Your orders"
      tabIndex={shown > IN_VIEW ? 0 : undefined}
      className={clsx(
        "relative grid grid-flow-col gap-1.5 overflow-x-auto rounded-2xl bg-well p-1.5 shadow-[inset_0_2px_8px_#000] short:p-0.5",
        shown > IN_VIEW ? "auto-cols-[30%]" : "auto-cols-fr",
      )}
    >
      {Array.from({ length: shown }, (_, place) => {
        const [action, preview] = [actions[place], previews[place]];
        if (!action || !preview) {
          return (
            <li
              key={place}
              className="grid h-14 place-items-center rounded-xl border border-dashed border-edge/60 text-xs text-faint short:h-12"
            >
              <span>
                <span className="sr-only">Empty: </span>
                {limit > 1 ? `Action ${place + 1}` : "Your action"}
              </span>
            </li>
          );
        }
        return (
          <li key={place} className="grid h-14 min-w-0 grid-cols-1 short:h-12">
            <button
              type="button"
              aria-pressed={picked === place}
              onClick={() => plan.setActions(actions, picked === place ? null : place)}
              className="grid grid-cols-1 content-center rounded-xl border border-line bg-raised px-0.5 text-xs leading-tight *:truncate aria-pressed:border-brass"
            >
              <b className="text-[0.8rem]">{labelOf(kit, action, { self, options: scene.options }).title}</b>{" "}
              <span className="text-faint">
                {preview.turnsTo === undefined ? whomInWords(action, self.id, nameOf) : nameOf(preview.turnsTo)}
              </span>{" "}
              <span
                className={clsx(
                  "max-[26rem]:text-[0.66rem] max-[26rem]:tracking-tight",
                  preview.lapse ? "text-harm" : "text-brass",
                )}
              >
                {preview.lapse ? "would lapse" : kit.price?.(preview).isMoot ? "no turn for it" : oddsInWords(preview)}
              </span>
            </button>
          </li>
        );
      })}
    </ol>
  );
}
