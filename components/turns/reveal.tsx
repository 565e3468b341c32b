import clsx from "clsx";
import { useEffect, useRef, useState, type ReactNode } from "react";
import type { RoundEntry } from "../../lib/client/room-store.ts";
import { namerOf } from "../../lib/room/narrate.ts";
import type { GameEvent, Id } from "../../lib/rules/ruleset.ts";
import { beatsOf } from "../../lib/rules/turns/narrate.ts";
import type { TurnEvent } from "../../lib/rules/turns/types.ts";
import type { ZoneOptions } from "../../lib/rules/turns/zones.ts";
import { countOf } from "../../lib/rules/words.ts";
import { useView } from "../room/room-context.ts";
import { seenAs } from "../room/scene.ts";
import { Field } from "./field.tsx";
import type { Figure, TurnKit, TurnTypes } from "./kit.ts";
import { liveriesOf } from "./token.tsx";
import { TurnRow } from "./turn-row.tsx";

const ORDERS_MS = 1500;
const READING_MS = 2300;
/** A larger fight plays several turns to a beat, and lists only some of them. */
const MOST_BEATS = 9;

function paceOf({ events }: RoundEntry): { beats: number; turnsEach: number; beatMs: number } {
  const turns = events.filter(({ type }) => type === "turn").length;
  const turnsEach = Math.max(1, Math.ceil(turns / MOST_BEATS));
  const beats = Math.ceil(turns / turnsEach);
  return { beats, turnsEach, beatMs: Math.min(900, 4200 / beats) };
}

export function revealMs(entry: RoundEntry): number {
  const { beats, beatMs } = paceOf(entry);
  return ORDERS_MS + beats * beatMs + READING_MS;
}

/** How many turns have been played so far. Infinity once the round is over. */
function usePlayed(entry: RoundEntry): number {
  const { beats, turnsEach, beatMs } = paceOf(entry);
  const [beat, setBeat] = useState(() => (matchMedia("(prefers-reduced-motion: reduce)").matches ? Infinity : 0));
  useEffect(() => {
    if (beat > beats) return;
    const timer = setTimeout(() => setBeat(beat + 1), beat === 0 ? ORDERS_MS : beatMs);
    return () => clearTimeout(timer);
  }, [beat, beats, beatMs]);
  return beat > beats ? Infinity : beat * turnsEach;
}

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
  const played = usePlayed(entry);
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
    played === Infinity ? [] : [...turns.slice(played).flatMap(({ events }) => events), ...end],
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
  const shown = (rows.length > 3 && concernsMe.length > 0 ? concernsMe : rows).slice(0, MOST_BEATS);
  const liveries = liveriesOf(fight?.combatants ?? []);

  return (
    <>
      <Field
        kit={kit}
        figures={figures}
        liveries={liveries}
        hasZones={(fight?.options as ZoneOptions | undefined)?.zones ?? false}
        lit={turns[played - 1]?.who}
        className={clsx("text-sm", figures.length <= 12 && "md:text-base")}
      />
      <ol
        ref={list}
        aria-label="Turns"
        className={clsx(
          "grid grid-cols-1 gap-2 text-sm md:grid-cols-2",
          shown.length > 4 ? "xl:grid-cols-3" : "md:text-base",
        )}
      >
        {shown.map(({ who, events, index }) => (
          <TurnRow
            key={who}
            kit={kit}
            figure={figures.find(({ id }) => id === who) ?? { id: who, name: nameOf(who), side: "", state: "gone" }}
            liveries={liveries}
            actions={orders.get(who)?.actions ?? []}
            events={events}
            nameOf={nameOf}
            moment={index >= played ? "to come" : index === played - 1 ? "now" : "past"}
          />
        ))}
      </ol>
      {rows.length > shown.length && (
        <p className="text-center text-sm text-faint">{countOf(rows.length - shown.length, "more turn")} in the log.</p>
      )}
    </>
  );
}
