import clsx from "clsx";
import { useState, type ReactNode } from "react";
import type { Summary } from "../../lib/client/index.ts";
import { leftInWords, stateInWords } from "../../lib/room/history/words.ts";
import { Button } from "../ui/button.tsx";
import { Sparkline } from "./chart.tsx";

const ROWS_AT_FIRST = 8;

function Amount({ value, most, className }: { value: number; most: number; className: string }): ReactNode {
  return (
    <td className="w-[17%] py-1.5 pl-3 font-semibold whitespace-nowrap">
      {value.toLocaleString("en")}
      <span className="block h-1 rounded-full bg-well">
        <span className={clsx("block h-full rounded-full", className)} style={{ width: `${(100 * value) / most}%` }} />
      </span>
    </td>
  );
}

/** Whoever dealt the most comes first. */
export function DamageTable({ summary: { combatants } }: { summary: Summary }): ReactNode {
  const [isWhole, setWhole] = useState(false);
  const ranked = combatants.toSorted((a, b) => b.dealt - a.dealt);
  const most = Math.max(1, ...combatants.flatMap(({ dealt, taken }) => [dealt, taken]));
  return (
    <div className="@container grid min-w-0 grid-cols-1 gap-1">
      <table aria-label="Damage dealt and taken" className="w-full text-left text-sm tabular-nums">
        <thead>
          <tr className="eyebrow whitespace-nowrap max-sm:tracking-wider">
            <th scope="col">Damage</th>
            {["Dealt", "Taken", "Left"].map((title) => (
              <th key={title} scope="col" className="pl-3 last:text-right">
                {title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody className="divide-y divide-line">
          {(isWhole ? ranked : ranked.slice(0, ROWS_AT_FIRST)).map((one) => (
            <tr key={one.id}>
              <th scope="row" className="w-1/2 max-w-0 py-1.5 font-normal">
                <bdi className="block truncate font-display text-base font-semibold">{one.name}</bdi>
                <span className="block truncate text-xs text-faint">
                  {stateInWords(one.state)}
                  {one.side !== one.name && ` · ${one.side}`}
                </span>
              </th>
              <Amount value={one.dealt} most={most} className="bg-brass" />
              <Amount value={one.taken} most={most} className="bg-harm" />
              <td className="py-1.5 pl-3 @md:pl-6">
                <span className="flex flex-col items-end gap-x-3 whitespace-nowrap @md:flex-row @md:items-center @md:justify-between">
                  {one.max !== null && (
                    <Sparkline
                      values={one.readings.map((now) => (typeof now === "number" ? now : null))}
                      max={one.max}
                    />
                  )}
                  <span className={clsx("ml-auto", one.max === null && "text-faint")}>{leftInWords(one)}</span>
                </span>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {ranked.length > ROWS_AT_FIRST && (
        <Button look="quiet" onClick={() => setWhole(!isWhole)}>
          {isWhole ? "Show fewer" : `Show all ${ranked.length}`}
        </Button>
      )}
    </div>
  );
}
