import type { ReactNode } from "react";
import type { ReadyMade } from "../../lib/rules/ruleset.ts";
import { useTable } from "./room-context.ts";

export const PICK_CARD =
  "grid min-w-0 grid-cols-1 content-start gap-1.5 rounded-xl border border-line bg-raised/60 p-3 text-left transition hover:border-brass active:scale-[0.98] disabled:opacity-60";

export function ReadyMadeList({
  onPick,
  disabled,
  except = [],
}: {
  onPick: (one: ReadyMade) => void;
  disabled?: boolean;
  /** By name. */
  except?: readonly string[];
}): ReactNode {
  const { ui } = useTable();
  return (
    <div className="@container">
      <div className="grid grid-cols-1 gap-2 @md:grid-cols-2">
        {ui.readyMade
          .filter(({ name }) => !except.includes(name))
          .map((one) => (
            <button key={one.name} type="button" disabled={disabled} className={PICK_CARD} onClick={() => onPick(one)}>
              <span className="font-display text-lg leading-tight font-semibold">{one.name}</span>
              <span className="text-sm text-faint">{one.about}</span>
              <ui.SheetGlance sheet={one.sheet} />
            </button>
          ))}
      </div>
    </div>
  );
}
