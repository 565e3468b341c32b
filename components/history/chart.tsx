import clsx from "clsx";
import type { ReactNode } from "react";
import type { Summary } from "../../lib/client/index.ts";
import { momentInWords, readingInWords } from "../../lib/room/history/words.ts";
import { Empty } from "../ui/panel.tsx";
import { across, down, pathOf, plotOf, ticksOver, type Series } from "./series.ts";

const MOST_LABELS = 7;
const MOST_MARKERS = 12;

/** Lines differ in dash and marker as well as in colour. */
const PENS = [
  { colour: "text-brass", dash: "none", marker: "M-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0" },
  { colour: "text-speed", dash: "0.55em 0.4em", marker: "M-3.6-3.6h7.2v7.2h-7.2z" },
  { colour: "text-power", dash: "0.02em 0.35em", marker: "M0-4.8L4.8 3.8H-4.8z" },
  { colour: "text-skill", dash: "0.8em 0.35em 0.02em 0.35em", marker: "M0-5L5 0 0 5-5 0z" },
  { colour: "text-ink", dash: "0.2em 0.35em", marker: "M0 4.8L4.8-3.8H-4.8z" },
  { colour: "text-edge", dash: "1.2em 0.4em", marker: "M-1.6-5h3.2v3.4H5v3.2H1.6V5h-3.2V1.6H-5v-3.2h3.4z" },
] as const;

type Pen = (typeof PENS)[number];

const STROKE = "fill-none stroke-current stroke-[0.16em] [stroke-linecap:round] [stroke-linejoin:round]";
const penFor = (index: number): Pen => PENS[index] ?? PENS[0];

function Marker({ pen, x, y }: { pen: Pen; x: number; y: number }): ReactNode {
  return (
    <svg viewBox="-6 -6 12 12" className="absolute size-[1em] -translate-1/2" style={{ left: `${x}%`, top: `${y}%` }}>
      <path d={pen.marker} className="fill-current stroke-slab" />
    </svg>
  );
}

function Stroke({ d, dash, className }: { d: string; dash?: string; className?: string }): ReactNode {
  return (
    <svg
      viewBox="0 0 100 100"
      preserveAspectRatio="none"
      className={clsx("absolute size-full overflow-visible", className)}
    >
      <path d={d} vectorEffect="non-scaling-stroke" className={STROKE} style={{ strokeDasharray: dash }} />
    </svg>
  );
}

/** Every so many, counted back from the last. */
function isPicked(index: number, count: number, most: number): boolean {
  return (count - 1 - index) % Math.ceil(count / most) === 0;
}

function Lines({ series, moments }: Pick<Summary, "moments"> & { series: Series[] }): ReactNode {
  const numbers = series.flatMap(({ values }) => values.filter((value) => value !== null));
  const ticks = ticksOver(Math.min(0, ...numbers), Math.max(1, ...numbers), 5);
  const [low, high] = [Math.min(...ticks), Math.max(...ticks)];
  const labels = ticks.map((tick) => tick.toLocaleString("en").replace("-", "−"));
  const margin = `${Math.max(...labels.map(({ length }) => length)) + 1.5}ch`;
  const every = Math.ceil(moments.length / MOST_LABELS);
  return (
    <div aria-hidden className="relative mt-2 mr-3 mb-7 h-44 tabular-nums @xl:h-56" style={{ marginLeft: margin }}>
      {ticks.map((tick, index) => (
        <div
          key={tick}
          className={clsx("absolute inset-x-0 border-t", tick === 0 ? "border-edge" : "border-line/70")}
          style={{ top: `${down(tick, low, high)}%` }}
        >
          <span className="absolute right-full mr-2.5 -translate-y-1/2 text-xs whitespace-nowrap text-faint">
            {labels[index]}
          </span>
        </div>
      ))}
      {moments.map(
        (moment, index) =>
          index % every === 0 && (
            <span
              key={moment}
              className="absolute top-full mt-2.5 -translate-x-1/2 text-xs whitespace-nowrap text-faint"
              style={{ left: `${across(index, moments.length)}%` }}
            >
              {momentInWords(moment).replace("Round ", "")}
            </span>
          ),
      )}
      {series.map(({ values }, line) => (
        <div key={line} className={clsx("absolute inset-0", penFor(line).colour)}>
          <Stroke d={pathOf(values, low, high)} dash={penFor(line).dash} />
          {values.map(
            (value, index) =>
              value !== null &&
              isPicked(index, values.length, MOST_MARKERS) && (
                <Marker key={index} pen={penFor(line)} x={across(index, values.length)} y={down(value, low, high)} />
              ),
          )}
        </div>
      ))}
    </div>
  );
}

/** The same numbers, for a screen reader. */
function Readout({ series, moments }: Pick<Summary, "moments"> & { series: Series[] }): ReactNode {
  return (
    <div className="sr-only">
      <table>
        <thead>
          <tr>
            <th scope="col">When</th>
            {series.map(({ name }, line) => (
              <th key={line} scope="col">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {moments.map((moment, index) => (
            <tr key={moment}>
              <th scope="row">{momentInWords(moment)}</th>
              {series.map(({ values }, line) => (
                <td key={line}>{readingInWords(values[index] ?? "Not shown")}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

export function Chart({ summary }: { summary: Summary }): ReactNode {
  const { measure, moments } = summary;
  const { series, notes } = plotOf(summary);
  if (series.length === 0) return <Empty>Everyone&apos;s numbers are hidden, so there is no chart.</Empty>;
  return (
    <figure className="relative grid min-w-0 grid-cols-1 gap-2 text-sm">
      <figcaption className="eyebrow">{measure}, round by round</figcaption>
      <Lines series={series} moments={moments} />
      <ul aria-hidden className="flex flex-wrap gap-x-4 gap-y-1">
        {series.map(({ name }, line) => (
          <li key={line} className="flex max-w-full items-center gap-2">
            <span className={clsx("relative h-4 w-10 shrink-0", penFor(line).colour)}>
              <Stroke d="M0 50H100" dash={penFor(line).dash} />
              <Marker pen={penFor(line)} x={50} y={50} />
            </span>
            <bdi className="truncate">{name}</bdi>
          </li>
        ))}
      </ul>
      {notes.length > 0 && <p className="text-xs text-faint">{notes.join(" ")}</p>}
      <Readout series={series} moments={moments} />
    </figure>
  );
}

/** One combatant's course, from nothing left to their most. */
export function Sparkline({ values, max }: { values: (number | null)[]; max: number }): ReactNode {
  const highest = Math.max(max, ...values.map((value) => value ?? 0));
  const floored = values.map((value) => value && Math.max(0, value));
  return (
    <span
      aria-hidden
      className="relative block h-4 w-10 shrink-0 border-b border-line text-[0.7em] text-brass @md:w-16"
    >
      <Stroke d={pathOf(floored, 0, highest)} />
    </span>
  );
}
