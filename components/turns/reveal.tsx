import clsx from "clsx";
import { useEffect, useRef, type ReactNode } from "react";
import type { RoundEntry } from "../../lib/client/room-store.ts";
import { namerOf } from "../../lib/room/narrate.ts";
import type { GameEvent, Id } from "../../lib/rules/ruleset.ts";
import { beatsOf } from "../../lib/rules/turns/narrate.ts";
import type { TurnEvent } from "../../lib/rules/turns/types.ts";
import type { ZoneOptions } from "../../lib/rules/turns/zones.ts";
import { countOf } from "../../lib/rules/words.ts";
import { useView } from "../room/room-context.ts";
import { seenAs } from "../room/scene.ts";
import type { Figure, TurnKit, TurnTypes } from "./kit.ts";
import { useProgress } from "./pace.ts";
import { Tabletop } from "./tabletop.tsx";
import { liveriesOf } from "./token.tsx";
import { BeatLines, TurnRow } from "./turn-row.tsx";

const ROWS_AT_ONCE = 12;
/** With more than this on the field, only those in the turns on show are drawn. */
const PIECES = { player: 6, others: 24 };

/** The view holds the round's result, so each earlier moment is found by taking back what is yet to be shown. */
function rewound<T extends TurnTypes>(
  kit: TurnKit<T>,
  figures: readonly Figure<T>[],
  toCome: readonly GameEvent[],
): Figure<T>[] {
  const earlier = new Map(figures.map((figure) => [figure.id, figure]));
  for (const event of toCome.toReversed()) {
    const figure = earlier.get(event.who ?? "");
    const common = event as TurnEvent;
    const was = figure && (common.type === "move" ? { zone: common.from } : kit.rewind(figure, event));
    if (figure && was) earlier.set(figure.id, { ...figure, ...was });
  }
  return [...earlier.values()];
}

export function Reveal<T extends TurnTypes>({ kit, entry }: { kit: TurnKit<T>; entry: RoundEntry }): ReactNode {
  const { fights, role } = useView();
  const { rolled: played, landed } = useProgress(entry);
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    list.current?.querySelector("[aria-current=step]")?.scrollIntoView({ block: "nearest", behavior: "smooth" });
  }, [played]);

  const fight = fights.find(({ id }) => id === entry.encounter);
  const { reveal, turns, end } = beatsOf(entry.events);
  const nameOf = namerOf(entry);
  const present = (fight?.combatants ?? []).filter(({ id }) => id in entry.names).map((one) => seenAs<T>(one));
  const figures = rewound(
    kit,
    present,
    landed === Infinity ? [] : [...turns.slice(landed).flatMap(({ events }) => events), ...end],
  );
  const orders = new Map(
    (reveal as TurnEvent<T["orders"]>[]).flatMap((event) =>
      event.type === "orders" ? [[event.who, event.orders] as const] : [],
    ),
  );

  // Someone whose turn never came, as the fight was over, gave orders too. Leaving them out would give the end away.
  const unplayed = [...orders.keys()].filter((who) => !turns.some((turn) => turn.who === who));
  const rows = [...turns, ...unplayed.map((who) => ({ who, events: [] }))]
    .map((turn, index) => ({ ...turn, index }))
    .filter(({ who }) => orders.has(who));
  const own = new Set<Id | undefined>(present.filter(({ isMine }) => isMine && role === "player").map(({ id }) => id));
  const concernsMe = rows.filter(
    ({ who, events }) => own.has(who) || events.some((event) => own.has(event.who) || own.has(event.whom)),
  );
  const wanted = rows.length > 3 && concernsMe.length > 0 ? concernsMe : rows;
  const page = Math.floor(
    Math.max(
      0,
      wanted.findLastIndex(({ index }) => index < played),
    ) / ROWS_AT_ONCE,
  );
  const shown = wanted.slice(page * ROWS_AT_ONCE, (page + 1) * ROWS_AT_ONCE);
  const involved = new Set(
    shown.flatMap(({ who, events }) => [who, ...events.flatMap((event) => [event.who, event.whom])]),
  );
  const room = role === "player" ? PIECES.player : PIECES.others;
  const rank = ({ id }: Figure<T>): number => (own.has(id) ? 0 : shown.some(({ who }) => who === id) ? 1 : 2);
  const kept = figures
    .filter(({ id }) => figures.length <= room || involved.has(id))
    .sort((a, b) => rank(a) - rank(b))
    .slice(0, room);
  const drawn = figures.filter((figure) => kept.includes(figure));
  const liveries = liveriesOf(fight?.combatants ?? []);

  return (
    <>
      <Tabletop
        everyone={figures}
        round={entry.round}
        playing={{ turn: turns[Math.min(played, turns.length) - 1]?.events ?? [], isOver: played === Infinity }}
        kit={kit}
        figures={drawn}
        liveries={liveries}
        hasZones={(fight?.options as ZoneOptions | undefined)?.zones ?? false}
        lit={turns[played - 1]?.who}
        className={clsx("text-sm", drawn.length <= 12 && "md:text-base")}
      />
      <ol
        ref={list}
        aria-label="Turns"
        // The orders turn over once, so those on later pages arrive face up.
        style={page > 0 ? { "--turn": "-1s" } : undefined}
        className={clsx(
          "grid grid-cols-1 gap-2 text-sm md:grid-cols-2",
          shown.length > 4 ? "xl:grid-cols-3" : "md:text-base",
        )}
      >
        {shown.map(({ who, events, index }) => (
          <TurnRow
            key={index}
            kit={kit}
            figure={figures.find(({ id }) => id === who) ?? { id: who, name: nameOf(who), side: "", state: "gone" }}
            liveries={liveries}
            orders={orders.get(who) ?? kit.noOrders}
            events={events}
            nameOf={nameOf}
            moment={index >= played ? "to come" : index === played - 1 ? "now" : "past"}
          />
        ))}
      </ol>
      <div className="grid justify-items-center gap-1 text-sm empty:hidden">
        {played === Infinity && <BeatLines kit={kit} events={end.slice(0, 2 * ROWS_AT_ONCE)} nameOf={nameOf} />}
      </div>
      {rows.length > shown.length && (
        <p className="text-center text-sm text-faint">{countOf(rows.length - shown.length, "more turn")} in the log.</p>
      )}
    </>
  );
}
