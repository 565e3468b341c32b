import type { ReactNode } from "react";
import { inTurnOrder } from "../../lib/rules/turns/turn-order.ts";
import type { Id } from "../../lib/rules/ruleset.ts";
import type { Figure } from "./kit.ts";
import { Token, type Liveries } from "./token.tsx";

interface TurnTrackProps {
  figures: readonly Figure[];
  liveries: Liveries;
  isNamed?: boolean;
  /** The viewer's own piece. */
  lit?: Id;
}

/** The turn order as pieces on a string, which close up to stay on one line. It takes its size from the text around it. */
export function TurnTrack({ figures, liveries, isNamed, lit }: TurnTrackProps): ReactNode {
  const order = inTurnOrder(figures.filter(({ place, state }) => place !== null && state === "fighting"));
  if (order.length === 0) return null;
  return (
    <div className="turn-track">
      <span aria-hidden>Turn order</span>
      <ol aria-label="Turn order" data-named={isNamed || undefined}>
        {order.map((figure) => (
          <li key={figure.id} title={figure.name} className={figure.id === lit ? "lit" : undefined}>
            <Token of={figure} liveries={liveries} />
            <bdi className={isNamed ? "truncate" : "sr-only"}>{figure.name}</bdi>
          </li>
        ))}
      </ol>
    </div>
  );
}
