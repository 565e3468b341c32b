import clsx from "clsx";
import type { ReactNode } from "react";
import { roundsAt, shareInWords, type Tally } from "../../../lib/rules/tally.ts";
import { countOf } from "../../../lib/rules/words.ts";
import { Fold } from "../../ui/panel.tsx";
import { judgementOf } from "./judgement.ts";

interface ChartProps {
  tally: Tally;
}

const SIDE_COLOURS = ["bg-brass", "bg-speed", "bg-power", "bg-skill", "bg-ink"];
const OTHER_COLOUR = "bg-edge";
const FATES_SHOWN = 8;
const MOST_BARS = 24;

/** In roster order. Of more sides than colours, the likeliest winners. */
function coloursOf({ wins }: Tally): Map<string, string> {
  const likeliest = [...wins].sort(([, one], [, other]) => other - one).slice(0, SIDE_COLOURS.length);
  const shown = [...wins.keys()].filter((side) => likeliest.some(([likely]) => likely === side));
  return new Map(shown.map((side, index) => [side, SIDE_COLOURS[index] ?? OTHER_COLOUR]));
}

export function Chances({ tally, isDone }: ChartProps & { isDone: boolean }): ReactNode {
  const { runs, wins, draws } = tally;
  const sides = Array.from(coloursOf(tally), ([name, colour]) => ({ name, colour, count: wins.get(name) ?? 0 }));
  const others = sides.reduce((left, { count }) => left - count, runs - draws);
  const shares = [
    ...sides,
    ...(others > 0 ? [{ name: "Someone else", colour: OTHER_COLOUR, count: others }] : []),
    { name: "A draw", colour: "bg-line", count: draws },
  ];
  return (
    <section className="grid grid-cols-1 gap-3">
      <h3 className={clsx("text-3xl", isDone ? "text-brass" : "text-faint")}>
        {isDone ? judgementOf(tally) : "So far…"}
      </h3>
      <div aria-hidden className="flex h-5 gap-0.5 overflow-hidden rounded-full bg-well">
        {shares.map(
          ({ colour, count }) => count > 0 && <span key={colour} className={colour} style={{ flexGrow: count }} />,
        )}
      </div>
      <ul aria-label="Chances" className="flex flex-wrap gap-x-6 gap-y-2">
        {shares.map(({ name, colour, count }) => (
          <li key={colour} className="min-w-0">
            <span className="flex items-center gap-1.5 text-sm text-faint">
              <span className={clsx("size-2.5 shrink-0 rounded-full", colour)} />
              {name}
            </span>{" "}
            <b className="font-display text-2xl tabular-nums">{shareInWords(count, runs)}</b>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function Lengths({ tally }: ChartProps): ReactNode {
  const [early, median, late] = [roundsAt(tally, 0.1), roundsAt(tally, 0.5), roundsAt(tally, 0.9)];
  const width = Math.ceil((roundsAt(tally, 0.99) || 1) / MOST_BARS);
  const barOf = (rounds: number): number => Math.ceil(rounds / width) - 1;
  const bars = Array.from({ length: Math.max(6, barOf(roundsAt(tally, 0.99)) + 1) }, (_, bar) =>
    tally.lengths.slice(bar * width + 1, (bar + 1) * width + 1).reduce<number>((sum, count = 0) => sum + count, 0),
  );
  const tallest = Math.max(1, ...bars);
  return (
    <section className="grid grid-cols-1 gap-2">
      <h3 className="eyebrow">How long</h3>
      <p>
        About <b>{countOf(median, "round")}</b>
        {late > early && <span className="text-faint">{`, and mostly ${early} to ${late}`}</span>}
      </p>
      <div aria-hidden>
        <div className="flex h-16 items-end gap-0.5 border-b border-line sm:h-28">
          {bars.map((count, bar) => (
            <span
              key={bar}
              className={clsx("flex-1 rounded-t-sm", bar === barOf(median) ? "bg-ink" : "bg-edge/60")}
              style={{ height: `${(100 * count) / tallest}%` }}
            />
          ))}
        </div>
        <div className="mt-1 flex justify-between text-xs text-faint tabular-nums">
          <span>1</span>
          <span>{bars.length * width} rounds</span>
        </div>
      </div>
    </section>
  );
}

export function Fates({ tally }: ChartProps): ReactNode {
  const { runs, fates } = tally;
  const colours = coloursOf(tally);
  const ranked = fates.toSorted((one, other) => other.dropped - one.dropped);
  const rows = (shown: typeof fates): ReactNode => (
    <ul className="grid grid-cols-1 gap-1.5">
      {shown.map(({ id, name, side, dropped, fled }) => (
        <li key={id} className="grid grid-cols-[1fr_auto] gap-x-2 gap-y-0.5 text-sm">
          <span className="min-w-0">
            {name}
            {fled > 0 && <span className="text-xs text-faint"> · flees {shareInWords(fled, runs)}</span>}
          </span>{" "}
          <b className="tabular-nums">{shareInWords(dropped, runs)}</b>
          <span className="col-span-full h-1.5 overflow-hidden rounded-full bg-well">
            <span
              className={clsx("block h-full rounded-full", colours.get(side) ?? OTHER_COLOUR)}
              style={{ width: `${(100 * dropped) / runs}%` }}
            />
          </span>
        </li>
      ))}
    </ul>
  );
  return (
    <section aria-label="Who drops" className="grid grid-cols-1 gap-2">
      <h3 className="eyebrow">Who drops</h3>
      {rows(ranked.slice(0, FATES_SHOWN))}
      {ranked.length > FATES_SHOWN && (
        <Fold summary={`${ranked.length - FATES_SHOWN} more`}>{rows(ranked.slice(FATES_SHOWN))}</Fold>
      )}
    </section>
  );
}
