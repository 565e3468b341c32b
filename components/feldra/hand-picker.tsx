import clsx from "clsx";
import type { ReactNode } from "react";
import { STONE_NAMES } from "../../lib/rules/feldra/labels.ts";
import { BEATS, HAND_SIZE, overdrawn, STONES, type Hand, type PerStone } from "../../lib/rules/feldra/stones.ts";
import { Gem, STONE_TEXT } from "./stone.tsx";

interface HandPickerProps {
  pool: PerStone;
  hand: Hand;
  onChange: (hand: Hand) => void;
}

function Slots({ hand, onChange }: Omit<HandPickerProps, "pool">): ReactNode {
  return (
    <div
      role="group"
      aria-label="Your hand"
      className="mx-auto flex gap-2 rounded-full bg-well p-2 short:p-1 shadow-[inset_0_2px_8px_#000]"
    >
      {Array.from({ length: HAND_SIZE }, (_, place) => {
        const stone = hand[place];
        return (
          <button
            key={place}
            type="button"
            disabled={!stone}
            aria-label={stone ? `Put back ${STONE_NAMES[stone]}` : "Empty"}
            onClick={() => onChange(hand.filter((_stone, index) => index !== place))}
            className={clsx(
              "grid size-14 short:size-11 place-items-center rounded-full",
              !stone && "border border-dashed border-edge/60",
            )}
          >
            {stone && <Gem key={stone} stone={stone} className="size-11 short:size-9 animate-rise" />}
          </button>
        );
      })}
    </div>
  );
}

export function HandPicker({ pool, hand, onChange }: HandPickerProps): ReactNode {
  const isFull = hand.length === HAND_SIZE;
  return (
    <div className="mx-auto grid w-full max-w-md grid-cols-1 gap-3 short:gap-1.5">
      <Slots hand={hand} onChange={onChange} />
      <div role="group" aria-label="Your pool" className="grid grid-cols-3 gap-2">
        {STONES.map((stone) => {
          const isSpent = overdrawn([...hand, stone], pool) !== undefined;
          const lack = pool[stone] === 0 ? "None in pool" : `Only ${pool[stone]} in pool`;
          return (
            // Not `disabled`, which would drop the keyboard's focus on the third stone.
            <button
              key={stone}
              type="button"
              aria-disabled={isSpent || isFull}
              onClick={() => isSpent || isFull || onChange([...hand, stone])}
              className="group grid justify-items-center rounded-2xl border border-line bg-raised/60 px-1 py-2.5 short:py-1 transition hover:border-edge aria-disabled:cursor-default aria-disabled:border-line aria-disabled:bg-transparent"
            >
              <Gem
                stone={stone}
                className="size-16 short:size-10 transition group-hover:-translate-y-0.5 group-active:scale-90 group-aria-disabled:translate-0 group-aria-disabled:scale-90 group-aria-disabled:opacity-40"
              />
              <span className={clsx("mt-1 font-display text-lg leading-tight font-semibold", STONE_TEXT[stone])}>
                {STONE_NAMES[stone]}
              </span>
              <span className="text-xs text-faint">
                {isSpent && !isFull ? lack : `beats ${STONE_NAMES[BEATS[stone]]}`}
              </span>
            </button>
          );
        })}
      </div>
    </div>
  );
}
