import { useDeferredValue, useState, type ReactNode } from "react";
import type { RoundEntry } from "../../lib/client/room-store.ts";
import { listOf } from "../../lib/rules/words.ts";
import { useTable } from "../room/room-context.ts";
import { Board, BOARD_SEATS } from "./board.tsx";
import { Crowd } from "./crowd.tsx";
import { Melee, pairsAmong, sidesOf } from "./melee.tsx";
import { ownResult } from "./own-result.ts";
import { seatsAfter } from "./round-seats.ts";
import type { Fate, Pair, Seat } from "./seating.ts";

const NAMED = 3;

function headline(seats: readonly Seat[]): string {
  const tell = (fate: Fate, ofOne: string, ofMany: string): string[] => {
    const names = seats.filter((seat) => seat.fate === fate).map(({ name }) => name);
    if (names.length === 0) return [];
    return [`${names.length > NAMED ? names.length : listOf(names)} ${names.length > 1 ? ofMany : ofOne}!`];
  };
  const fates = [
    ...tell("wounded", "falls", "fall"),
    ...tell("fled", "gets away", "get away"),
    ...tell("caught", "is caught", "are caught"),
  ];
  if (fates.length > 0) return fates.join(" ");
  const most = Math.max(...seats.map(({ taken = 0 }) => taken));
  if (most <= 0) return seats.some(({ strikes }) => strikes) ? "Nobody is hurt" : "Every stone cancels";
  const worst = seats.filter(({ taken }) => taken === most).map(({ name }) => name);
  return worst.length === 1
    ? `${listOf(worst)} takes ${most}`
    : `${worst.length > NAMED ? worst.length : listOf(worst)} take ${most} each`;
}

interface RoundProps {
  entry: RoundEntry;
  seats: Seat[];
  sides: string[];
}

function WholeRound({ seats, sides }: RoundProps): ReactNode {
  const fate = seats.find((seat) => seat.fate === "wounded")?.fate ?? seats.find((seat) => seat.fate === "fled")?.fate;
  return (
    <>
      <Melee seats={seats} sides={sides} />
      <p className="headline" data-fate={fate}>
        <span>{headline(seats)}</span>
      </p>
    </>
  );
}

/** The player's own characters sit nearest, facing those whom they fought. */
function OwnRound({ entry, seats, sides, own }: RoundProps & { own: Seat[] }): ReactNode {
  const pairs = pairsAmong(seats)
    .map(([one, other]): Pair => (own.includes(one) ? [one, other] : [other, one]))
    .filter(([one]) => own.includes(one));
  const far = seats.filter((seat) => !own.includes(seat) && pairs.some(([, other]) => other === seat));
  const others = seats.filter((seat) => !own.includes(seat) && !far.includes(seat));
  return (
    <>
      <div className="own-round" data-mobbed={far.length > BOARD_SEATS || undefined}>
        <Board far={far} near={own} pairs={pairs} sides={sides} />
        <div className="own-result">
          {own.map(({ id, name }) => (
            <p key={id}>
              {own.length > 1 && `${name}: `}
              {ownResult(entry, id)}
            </p>
          ))}
        </div>
      </div>
      {others.length > 0 && (
        <section aria-label="Elsewhere in the fight" className="grid grid-cols-1 gap-2">
          <p className="text-center eyebrow">Elsewhere in the fight</p>
          <Crowd seats={others} pairs={[]} sides={sides} isAside />
        </section>
      )}
    </>
  );
}

export function Reveal({ entry }: { entry: RoundEntry }): ReactNode {
  const { store } = useTable();
  // Read once: what happens in the room meanwhile is no part of this round.
  const [view] = useState(() => store.getState().view);
  // Drawn apart from the update that brought it, which has the rest of the page to redo.
  if (!useDeferredValue(true, false)) return <div data-fills />;
  const seats = seatsAfter(entry, view);
  const sides = sidesOf([...(view.fights.find(({ id }) => id === entry.encounter)?.combatants ?? []), ...seats]);
  const mine = new Set(view.characters.filter(({ isMine }) => isMine && view.role === "player").map(({ id }) => id));
  const own = seats.filter(({ id }) => mine.has(id));
  const round = { entry, seats, sides };
  return own.length > 0 ? <OwnRound {...round} own={own} /> : <WholeRound {...round} />;
}
