import clsx from "clsx";
import { useState, type ReactNode } from "react";
import { SYSTEMS } from "../systems.ts";
import { TryIt } from "./try-it.tsx";

/** One tap starts the first system's duel. Another system is one tap more. */
export function Trials(): ReactNode {
  const [system, setSystem] = useState(SYSTEMS[0]);
  return (
    <div className="grid w-full max-w-lg grid-cols-1 gap-3">
      <div
        role="group"
        aria-label="System to try"
        className="grid grid-cols-2 gap-1 rounded-2xl border border-line bg-well p-1 sm:flex"
      >
        {SYSTEMS.map((one) => (
          <button
            key={one.id}
            type="button"
            aria-pressed={one === system}
            className={clsx(
              "min-h-11 flex-auto rounded-xl px-3 font-display font-semibold whitespace-nowrap transition",
              one === system ? "bg-raised text-brass inset-ring inset-ring-brass/60" : "text-faint hover:text-ink",
            )}
            onClick={() => setSystem(one)}
          >
            {one.name}
          </button>
        ))}
      </div>
      <div className="grid grid-cols-[auto_1fr] items-center gap-x-4 gap-y-2 text-left">
        <p
          aria-live="polite"
          className="col-start-2 row-start-1 min-h-20 content-center text-sm text-faint sm:min-h-16"
        >
          <b className="block font-semibold text-ink">A short duel against a bot</b>
          {system.about}
        </p>
        <TryIt system={system} look="primary">
          Try it
        </TryIt>
      </div>
    </div>
  );
}
