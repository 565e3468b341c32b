import type { ReactNode } from "react";
import { useDealt } from "../ui/use-dealt.ts";
import { Clash } from "./clash.tsx";
import { SeatCard } from "./seat-card.tsx";
import { along, type Pair, type Rows, type Seat } from "./seating.ts";
import { StoneFaces } from "./stone-faces.tsx";

/** More than this do not fit along a table, and stand as a crowd. */
export const BOARD_SEATS = 8;
/** A phone wraps a longer row, and the lines then lead nowhere. */
const PHONE_ROW = 3;

export interface BoardProps extends Rows {
  pairs: readonly Pair[];
  /** The fight's sides, in the order of their colours. */
  sides: readonly string[];
}

function SeatRow({ row, sides }: { row: readonly Seat[]; sides: readonly string[] }): ReactNode {
  return (
    <ul className="board-row" style={{ "--count": row.length }}>
      {useDealt(row, PHONE_ROW).map((seat) => (
        <li key={seat.id}>
          <SeatCard seat={seat} livery={sides.indexOf(seat.side)} />
        </li>
      ))}
    </ul>
  );
}

/** From each seat in a row to the clashes that it is in. */
function Threads({ row, pairs, end }: { row: readonly Seat[]; pairs: readonly Pair[]; end: keyof Rows }): ReactNode {
  const path = pairs.flatMap((pair) =>
    pair
      .filter((seat) => row.includes(seat))
      .map((seat) => `M${along(row, seat)} 0C${along(row, seat)} 7 ${along(pairs, pair)} 3 ${along(pairs, pair)} 10`),
  );
  return (
    <span aria-hidden className="threads" data-end={end}>
      {path.length > 0 && (
        <svg viewBox="0 0 100 10" preserveAspectRatio="none">
          <path d={path.join("")} />
        </svg>
      )}
    </span>
  );
}

/** Two rows of seats, and between them the stones of each pair. */
export function Board({ far, near, pairs: unordered, sides }: BoardProps): ReactNode {
  const placeOf = (seat: Seat): number => along(far.includes(seat) ? far : near, seat);
  const middleOf = ([one, other]: Pair): number => placeOf(one) + placeOf(other);
  const pairs = unordered.toSorted((a, b) => middleOf(a) - middleOf(b));
  const dealt = useDealt(pairs, 1);
  const seats = Math.max(far.length, near.length);
  return (
    <div data-fills className="board-frame">
      <StoneFaces />
      <div
        className="board"
        data-duel={(far.length === 1 && near.length === 1) || undefined}
        data-wraps={Math.max(seats, pairs.length) > PHONE_ROW || undefined}
        style={{ "--seats": seats, "--pairs": pairs.length }}
      >
        <SeatRow row={far} sides={sides} />
        <Threads row={far} pairs={pairs} end="far" />
        <div className="board-row board-middle" style={{ "--count": pairs.length }}>
          {dealt.map((pair) => (
            <div key={pair[0].id + pair[1].id}>
              <Clash pair={pair} far={far.includes(pair[0]) ? pair[0] : pair[1]} />
            </div>
          ))}
        </div>
        <Threads row={near} pairs={pairs} end="near" />
        <SeatRow row={near} sides={sides} />
      </div>
    </div>
  );
}
