import clsx from "clsx";
import { ArrowLeft, ArrowRight, X } from "lucide-react";
import type { ReactNode } from "react";
import { Button, IconButton } from "../ui/button.tsx";
import type { Label } from "./kit.ts";

export interface Slot extends Label {
  whom: string;
  odds: string;
  lapses: boolean;
}

const ROW = 3;

interface SlotsProps {
  slots: readonly Slot[];
  limit: number;
  picked: number | null;
  onPick: (place: number | null) => void;
}

export function Slots({ slots, limit, picked, onPick }: SlotsProps): ReactNode {
  // A unit may have any number of actions, so the empty places go only as far as the end of a row.
  const shown = Math.max(slots.length, Math.min(limit, limit === 4 ? 4 : ROW * (Math.floor(slots.length / ROW) + 1)));
  return (
    <ol
      aria-label="Your orders"
      className={clsx(
        "grid gap-1.5 rounded-2xl bg-well p-1.5 shadow-[inset_0_2px_8px_#000]",
        shown === 4 ? "grid-cols-4" : "grid-cols-3",
      )}
    >
      {Array.from({ length: shown }, (_, place) => {
        const slot = slots[place];
        if (!slot) {
          return (
            <li
              key={place}
              className="grid h-14 place-items-center rounded-xl border border-dashed border-edge/60 font-display text-faint"
            >
              <span className="sr-only">Empty action </span>
              {place + 1}
            </li>
          );
        }
        return (
          <li key={place} className="grid h-14 min-w-0 animate-rise grid-cols-1">
            <button
              type="button"
              aria-pressed={picked === place}
              onClick={() => onPick(picked === place ? null : place)}
              className="grid grid-cols-1 content-center rounded-xl border border-line bg-raised px-1.5 text-xs leading-tight *:truncate aria-pressed:border-brass"
            >
              <b className="text-[0.8rem]">{slot.title}</b> <span className="text-faint">{slot.whom}</span>{" "}
              <span className={slot.lapses ? "text-harm" : "text-brass"}>
                {slot.lapses ? "would lapse" : slot.odds}
              </span>
            </button>
          </li>
        );
      })}
      {shown === 0 && <li className="col-span-full py-4 text-center text-sm text-faint">No actions this turn.</li>}
    </ol>
  );
}

interface SlotToolsProps<Action> {
  plan: readonly Action[];
  picked: number;
  isLegal: (plan: readonly Action[]) => boolean;
  onChange: (plan: readonly Action[], picked: number | null) => void;
}

export function SlotTools<Action>({ plan, picked, isLegal, onChange }: SlotToolsProps<Action>): ReactNode {
  const rest = plan.toSpliced(picked, 1);
  const shift = (by: number) => {
    const to = picked + by;
    const moved = rest.toSpliced(to, 0, ...plan.slice(picked, picked + 1));
    return { disabled: to < 0 || to >= plan.length || !isLegal(moved), onClick: () => onChange(moved, to) };
  };
  return (
    <div className="flex justify-center gap-2">
      <IconButton label="Earlier" look="plain" icon={ArrowLeft} {...shift(-1)} />
      <Button icon={X} onClick={() => onChange(rest, null)}>
        Remove
      </Button>
      <IconButton label="Later" look="plain" icon={ArrowRight} {...shift(1)} />
    </div>
  );
}
