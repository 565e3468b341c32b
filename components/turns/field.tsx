import clsx from "clsx";
import { useId, type ReactNode } from "react";
import type { Id } from "../../lib/rules/ruleset.ts";
import { ZONES } from "../../lib/rules/turns/zones.ts";
import { Meter } from "../ui/meter.tsx";
import type { Figure, TurnKit, TurnTypes } from "./kit.ts";
import { Token, type Liveries } from "./token.tsx";

export interface FieldProps<T extends TurnTypes> {
  kit: TurnKit<T>;
  figures: readonly Figure<T>[];
  liveries: Liveries;
  hasZones: boolean;
  /** The viewer's own piece, or the one whose turn it is. */
  lit?: Id;
  /** Makes the other pieces a choice of target. */
  aiming?: { target: Id | undefined; onAim: (target: Id) => void };
  /** More to say under a piece's name, where there is room for it. */
  note?: (figure: Figure<T>) => ReactNode;
  className?: string;
}

const PIECE =
  "relative flex min-h-11 min-w-0 animate-rise items-center gap-[0.45em] rounded-xl border px-[0.45em] py-[0.25em] transition";

function Piece<T extends TurnTypes>({
  kit,
  figure,
  liveries,
  lit,
  aiming,
  note,
  group,
}: Omit<FieldProps<T>, "figures" | "hasZones"> & { figure: Figure<T>; group: string }): ReactNode {
  const gauge = kit.gauge(figure);
  const marks = [figure.rough ?? [], kit.marks(figure, note !== undefined)].flat();
  const face = (
    <>
      <Token of={figure} liveries={liveries} />
      <span className="grid min-w-0 flex-1 grid-cols-1 gap-[0.15em] leading-tight">
        <bdi className={clsx("truncate font-display font-semibold", figure.state !== "fighting" && "text-faint")}>
          {figure.name}
        </bdi>
        {gauge && (
          <span className="flex items-center gap-[0.35em] text-[0.85em] leading-none whitespace-nowrap tabular-nums">
            <Meter {...gauge} />
            {gauge.value}
          </span>
        )}
        {marks.map((mark) => (
          <span key={mark} className="text-[max(0.7rem,0.7em)] text-faint">
            {mark}
          </span>
        ))}
        {note?.(figure)}
      </span>
    </>
  );
  if (!aiming || figure.id === lit) {
    return (
      <div className={clsx(PIECE, figure.id === lit ? "border-ink/60 bg-raised" : "border-transparent bg-slab")}>
        {face}
      </div>
    );
  }
  return (
    <label
      className={clsx(
        PIECE,
        "cursor-pointer border-line bg-slab hover:border-edge has-checked:border-brass has-checked:bg-[#3a3428] has-checked:shadow-[0_0_0_1px_var(--color-brass)]",
      )}
    >
      <input
        type="radio"
        name={group}
        checked={aiming.target === figure.id}
        onChange={() => aiming.onAim(figure.id)}
        className="absolute inset-0 z-1 size-full cursor-pointer appearance-none rounded-xl"
      />
      {face}
    </label>
  );
}

/** The line of zones: lanes from top to bottom where it is narrow, and from left to right where there is room. */
export function Field<T extends TurnTypes>({ figures, hasZones, className, ...piece }: FieldProps<T>): ReactNode {
  const group = useId();
  const piecesOf = (here: readonly Figure<T>[]): ReactNode => (
    <div className="grid min-w-0 flex-1 grid-cols-[repeat(auto-fill,minmax(min(8.9em,100%),1fr))] content-center gap-[0.3em]">
      {here.map((figure) => (
        <Piece key={figure.id} figure={figure} group={group} {...piece} />
      ))}
    </div>
  );
  return (
    <div
      role={piece.aiming ? "radiogroup" : "group"}
      aria-label={piece.aiming ? "Target" : "The field"}
      className={clsx("@container flex", className)}
    >
      <div className="flex min-w-0 flex-1 flex-col divide-dashed divide-edge/40 field-cloth @max-2xl:divide-y @2xl:flex-row @2xl:divide-x">
        {hasZones ? (
          ZONES.map((zone) => {
            const here = figures.filter((figure) => figure.zone === zone);
            return (
              <div
                key={zone}
                role="group"
                aria-label={`Zone ${zone}`}
                style={{ "--crowd": here.length === 0 ? 0.3 : Math.ceil(here.length / 5) }}
                className={clsx(
                  "flex min-w-0 items-center gap-[0.3em] px-[0.3em] @2xl:flex-(--crowd) @2xl:flex-col @2xl:items-stretch @2xl:p-[0.5em]",
                  here.length > 0 && "py-[0.25em] @max-2xl:grow",
                )}
              >
                <span
                  aria-hidden
                  className="min-w-[1.2em] text-center font-display text-[0.85em] leading-snug text-faint"
                >
                  {zone}
                </span>
                {piecesOf(here)}
              </div>
            );
          })
        ) : (
          <div className="flex flex-1 p-[0.5em]">{piecesOf(figures)}</div>
        )}
      </div>
    </div>
  );
}
