import { memo, useEffect, useId, useRef, type ReactNode } from "react";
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
  /** The viewer's own piece. */
  lit?: Id;
  /** Makes the other pieces a choice of target. */
  aiming?: { target: Id | undefined; onAim: (target: Id) => void };
}

interface PieceProps<T extends TurnTypes> extends Pick<FieldProps<T>, "kit" | "liveries"> {
  figure: Figure<T>;
  isLit: boolean;
  /** The name of the radio buttons, where it is one of them. */
  group: string | undefined;
  isTarget: boolean;
}

/** The field hears the change, so that no piece needs a handler that is new on every render. */
function leaveToField(): void {}

function PieceOf<T extends TurnTypes>({ kit, figure, liveries, isLit, group, isTarget }: PieceProps<T>): ReactNode {
  const gauge = kit.gauge(figure);
  const Tag = group ? "label" : "div";
  return (
    <Tag className={isLit ? "piece lit" : "piece"}>
      {group && <input type="radio" name={group} value={figure.id} checked={isTarget} onChange={leaveToField} />}
      <bdi>{figure.name}</bdi>
      <span className="pool [--least-meter:0.5rem]">
        <Token of={figure} liveries={liveries} />
        {gauge && <Meter {...gauge} />}
        <span className="sr-only">, </span>
        {gauge?.value ?? <small>{figure.rough}</small>}
      </span>
      <small>{kit.marks(figure, false).join(" · ")}</small>
    </Tag>
  );
}

/** A tap in the planner changes two of these at most, and there may be two hundred. */
const Piece = memo(PieceOf) as typeof PieceOf;

/** The line of zones, from left to right. It keeps to a few rows, and scrolls sideways when they are full. */
export function Field<T extends TurnTypes>({
  kit,
  figures,
  liveries,
  hasZones,
  lit,
  aiming,
}: FieldProps<T>): ReactNode {
  const group = useId();
  const strip = useRef<HTMLDivElement>(null);
  const target = aiming?.target;
  useEffect(() => {
    const field = strip.current;
    const piece = field?.querySelector(target === undefined ? ".lit" : ":has(> :checked)");
    if (!field || !piece) return;
    // Not scrollIntoView, which would also move the page from under a thumb.
    const [outer, inner] = [field.getBoundingClientRect(), piece.getBoundingClientRect()];
    if (inner.left < outer.left || inner.right > outer.right)
      field.scrollLeft += (inner.left + inner.right - outer.left - outer.right) / 2;
  }, [target]);

  const piece = (figure: Figure<T>): ReactNode => (
    <Piece
      key={figure.id}
      {...{ kit, figure, liveries }}
      isLit={figure.id === lit}
      group={aiming && figure.id !== lit ? group : undefined}
      isTarget={figure.id === target}
    />
  );
  const piecesOf = (here: readonly Figure<T>[]): ReactNode => (
    <div className="pieces" style={{ "--count": Math.max(1, here.length) }}>
      {/* One's own piece goes first, next to those whom it can reach. */}
      {here.toSorted((a, b) => Number(b.id === lit) - Number(a.id === lit)).map(piece)}
    </div>
  );
  return (
    <div
      ref={strip}
      role={aiming ? "radiogroup" : "group"}
      aria-label={aiming ? "Target" : "The field"}
      tabIndex={aiming ? undefined : 0}
      className="strip field-cloth"
      onChange={({ target: radio }) => radio instanceof HTMLInputElement && aiming?.onAim(radio.value)}
    >
      {hasZones
        ? ZONES.map((zone) => (
            <div key={zone} role="group" aria-label={`Zone ${zone}`} data-zone={zone} className="lane">
              {piecesOf(figures.filter((figure) => figure.zone === zone))}
            </div>
          ))
        : piecesOf(figures)}
    </div>
  );
}
