import clsx from "clsx";
import type { ReactNode } from "react";

interface MeterProps {
  value: number;
  max: number;
  /** Where the bar falls from, in a reveal. */
  from?: number;
}

/** Decoration for a number that is written beside it. */
export function Meter({ value, max, from = value }: MeterProps): ReactNode {
  const share = (amount: number): number => Math.min(1, Math.max(0, amount / (max || 1)));
  const colour = (amount: number): string =>
    `var(--color-${share(amount) > 0.5 ? "good" : share(amount) > 0.25 ? "brass" : "harm"})`;
  const style = {
    "--from": share(from),
    "--from-colour": colour(from),
    scale: `${share(value)} 1`,
    backgroundColor: colour(value),
  };
  return (
    <span aria-hidden className="block h-2 min-w-[var(--least-meter,2rem)] flex-1 overflow-hidden rounded-full bg-well">
      <span className={clsx("block h-full origin-left transition", from !== value && "falls")} style={style} />
    </span>
  );
}

export function HpBar({ value, max }: MeterProps): ReactNode {
  return (
    <span className="flex items-center gap-2">
      <Meter value={value} max={max} />
      <span className="text-xs whitespace-nowrap text-faint tabular-nums">
        <b className="text-base leading-none text-ink">{value}</b> / {max} HP
      </span>
    </span>
  );
}
