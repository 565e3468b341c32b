import { Check } from "lucide-react";
import type { ReactNode } from "react";
import { inTurnOrder } from "../../lib/rules/turns/turn-order.ts";
import { useIsRevealing, useView } from "../room/room-context.ts";
import { isOffline } from "../room/roster.tsx";
import type { FightProps } from "../system-ui.ts";
import { Battlefield, type Dressing } from "./battlefield.tsx";
import type { Figure, TurnKit, TurnTypes } from "./kit.ts";
import { FEW } from "./layout.ts";
import { useRemember } from "./rewind.ts";
import { Show } from "./show.tsx";
import { tableOf } from "./tabletop.tsx";
import { TurnTrack } from "./turn-track.tsx";

/** The stage between reveals: who stands where, whose turn comes when, and whose orders lie face down. */
export function Arena<T extends TurnTypes>({ kit, fight }: FightProps & { kit: TurnKit<T> }): ReactNode {
  const view = useView();
  useRemember(fight);
  // Nobody sees it then, and a reveal needs every millisecond.
  if (useIsRevealing()) return null;
  const table = tableOf(kit, fight);
  const { figures, liveries } = table;
  const order = inTurnOrder(figures.filter(({ place, state }) => place !== null && state === "fighting"));

  const dress = (figure: Figure<T>): Dressing => {
    const { id, playedBy, state } = figure;
    const isAwaited = fight.waitingFor.includes(id);
    const when = kit.clockMark ? kit.clockMark(figure) : order.indexOf(figure) + 1;
    return {
      pose: isAwaited ? "awaited" : undefined,
      badge: state === "fighting" && Boolean(when) && <span aria-hidden data-when={when} className="when" />,
      card: fight.step?.owing.includes(id) && (
        <span className="order-card">
          {isAwaited ? (
            <span className="unchosen">{isOffline(view, figure) ? "Offline" : "Choosing…"}</span>
          ) : (
            <span className="card-back">
              <Check aria-hidden />
              {playedBy === "bot" ? "Ready" : "Locked in"}
            </span>
          )}
        </span>
      ),
    };
  };
  return (
    <Show count={figures.length}>
      {!kit.Clock && <TurnTrack figures={figures} liveries={liveries} isNamed={order.length <= 8} />}
      <div className="show-table">
        {kit.Clock && (
          <div className="show-clock">
            <kit.Clock figures={figures} liveries={liveries} round={fight.round} />
          </div>
        )}
        <Battlefield {...table} isRoomy={figures.length <= FEW} dress={dress} />
      </div>
    </Show>
  );
}
