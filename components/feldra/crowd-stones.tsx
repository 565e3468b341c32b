import { useId, type ReactNode } from "react";
import { STONES, type Stone } from "../../lib/rules/feldra/stones.ts";
import type { Outcome } from "./seating.ts";
import { Gem } from "./stone.tsx";

type Face = Stone | "back" | "place";

/** One stone, on a lattice of squares of a stone's size. */
export interface Laid {
  x: number;
  y: number;
  face: Face;
  /** A stone of the tile's own hand strikes down, and one of its target's up. */
  move: Outcome | "strikes-up" | "lies";
}

const FACES: readonly Face[] = [...STONES, "back", "place"];

/**
 * Hundreds of stones cannot each be animated on a slow phone. All that move alike are drawn on one sheet, and the
 * sheets are animated.
 */
export function CrowdStones({ stones, viewBox }: { stones: readonly Laid[]; viewBox: string }): ReactNode {
  const id = useId();
  const sheet = (move: string, laid: readonly Laid[]): ReactNode => (
    <svg key={move} viewBox={viewBox} data-move={move}>
      {FACES.map((face) => {
        const squares = laid.filter((one) => one.face === face).map(({ x, y }) => `M${x} ${y}h1v1h-1z`);
        return squares.length > 0 && <path key={face} d={squares.join("")} fill={`url(#${id}${face})`} />;
      })}
    </svg>
  );
  const shown = stones.filter(({ face }) => face !== "back" && face !== "place");
  return (
    <div aria-hidden className="crowd-stones">
      <svg>
        {FACES.map((face) => (
          <pattern key={face} id={id + face} width="1" height="1" patternUnits="userSpaceOnUse">
            {face === "place" ? (
              <circle cx="0.5" cy="0.5" r="0.36" fill="#0006" stroke="#75829a" strokeWidth="0.03" />
            ) : (
              <svg x="0.04" y="0.04" width="0.92" height="0.92">
                <Gem stone={face === "back" ? undefined : face} />
              </svg>
            )}
          </pattern>
        ))}
      </svg>
      {sheet(
        "waits",
        stones.filter((one) => !shown.includes(one)),
      )}
      {sheet(
        "turns",
        shown.map((one) => ({ ...one, face: "back" })),
      )}
      <div>
        {[...new Set(shown.map(({ move }) => move))].map((move) =>
          sheet(
            move,
            shown.filter((one) => one.move === move),
          ),
        )}
      </div>
    </div>
  );
}
