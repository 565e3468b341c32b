import clsx from "clsx";
import type { ReactNode } from "react";
import type { Id } from "../../lib/rules/ruleset.ts";
import { namedIn } from "../../lib/rules/turns/legality.ts";
import { Battlefield, type Dressing } from "./battlefield.tsx";
import { blowsIn, stampsIn, type Blow, type Stamp } from "./blows.ts";
import type { Figure, TurnKit, TurnTypes } from "./kit.ts";
import { labelOf } from "./labels.ts";
import { FEW } from "./layout.ts";
import type { Progress } from "./pace.ts";
import { castOf, type Script } from "./script.ts";
import { Strikes } from "./strikes.tsx";
import type { Liveries } from "./token.tsx";

const ICONS_DRAWN = 3;

/** Face down until the turn-over. It has room to name one action: the last that is no move. */
function OrderCard<T extends TurnTypes>({
  kit,
  orders,
  hasIcons,
}: {
  kit: TurnKit<T>;
  orders: T["orders"];
  hasIcons: boolean;
}): ReactNode {
  const labels = orders.actions.map((action) => labelOf(kit, action));
  const main = labels[orders.actions.findLastIndex((action) => action.do !== "move")] ?? labels[0];
  return (
    <span className="order-card">
      <span aria-hidden className="turns-away card-back" />
      <span className="turns-up">
        {labels.slice(0, hasIcons ? ICONS_DRAWN : 0).map(({ icon: Icon }, index) => (
          <Icon key={index} aria-hidden />
        ))}
        <bdi className="truncate">{main?.title ?? "No action"}</bdi>
      </span>
    </span>
  );
}

function Stamped({ stamp: { kind, word, change } }: { stamp: Stamp }): ReactNode {
  return (
    <span data-kind={kind} className="stamp">
      {change !== 0 && <b className={change < 0 ? "loss" : "gain"}>{change < 0 ? `−${-change}` : `+${change}`}</b>}
      {word !== undefined && <bdi>{word}</bdi>}
    </span>
  );
}

function orderedBlows({ orders }: Script): Blow[] {
  return [...orders].flatMap(([from, { actions }]) =>
    [...new Set(actions.flatMap(namedIn))].map((to) => ({ from, to, throws: [] })),
  );
}

interface RoundFieldProps<T extends TurnTypes> {
  kit: TurnKit<T>;
  figures: readonly Figure<T>[];
  liveries: Liveries;
  hasZones: boolean;
  script: Script;
  progress: Progress;
  own: ReadonlySet<Id>;
}

/** A round played out on the field. A wave's stamps stay until the next one lands, and at the end all are shown. */
export function RoundField<T extends TurnTypes>({ script, progress, own, ...field }: RoundFieldProps<T>): ReactNode {
  const { thrown, landed, isOver } = progress;
  const turnsOf = (wave: number) => script.turns.filter((turn) => isOver || turn.wave === wave);
  const playing = turnsOf(thrown - 1);
  const blows = thrown === 0 ? orderedBlows(script) : blowsIn(playing, landed === thrown);
  const stamps = stampsIn(turnsOf(landed - 1));
  const isPlaying = thrown > 0 && !isOver;
  const cast = new Set(playing.flatMap(castOf));
  const acting = new Set(isOver ? [] : playing.map(({ who }) => who));

  const dress = ({ id }: Figure<T>): Dressing => {
    const [stamp, orders] = [stamps.get(id), script.orders.get(id)];
    const reaction = stamp && !isOver && (stamp.change < 0 ? "reels" : stamp.kind === "miss" && "sidesteps");
    return {
      pose: clsx(
        acting.has(id) && "acts",
        own.has(id) && "own",
        stamp ? "stamped" : isPlaying && !cast.has(id) && "stands-by",
        reaction,
      ),
      badge: stamp && <Stamped key={landed} stamp={stamp} />,
      card: orders && <OrderCard kit={field.kit} orders={orders} hasIcons={field.figures.length <= FEW} />,
    };
  };
  return (
    <Battlefield {...field} dress={dress}>
      {(layout) => (
        <Strikes
          key={thrown}
          blows={blows}
          layout={layout}
          moment={isOver ? "past" : thrown === 0 ? "ordered" : "struck"}
        />
      )}
    </Battlefield>
  );
}
