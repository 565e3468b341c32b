import type { ReactNode } from "react";
import { inTurnOrder } from "../../lib/rules/turns/turn-order.ts";
import type { Figure } from "./kit.ts";
import { Token, type Liveries } from "./token.tsx";

/** The turn order as pieces on a string. It takes its size from the text around it. */
export function TurnTrack({ figures, liveries }: { figures: readonly Figure[]; liveries: Liveries }): ReactNode {
  const order = inTurnOrder(figures.filter(({ place, state }) => place !== null && state === "fighting"));
  if (order.length === 0) return null;
  return (
    <div className="flex items-center gap-[0.6em]">
      <span aria-hidden className="shrink-0 text-[max(0.75rem,0.7em)] text-faint">
        Turn order
      </span>
      <ol aria-label="Turn order" className="flex min-w-0 flex-wrap items-center gap-y-1">
        {order.map((figure) => (
          <li
            key={figure.id}
            title={figure.name}
            className="flex items-center not-first:before:px-[0.2em] not-first:before:text-edge not-first:before:content-['›'_/_'']"
          >
            <Token of={figure} liveries={liveries} />
            <bdi className="sr-only">{figure.name}</bdi>
          </li>
        ))}
      </ol>
    </div>
  );
}
