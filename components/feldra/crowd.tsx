import type { ReactNode } from "react";
import { Clash, PlayedHand } from "./clash.tsx";
import { SeatCard } from "./seat-card.tsx";
import { byFirstSeen, columnsFor, type Pair, type Seat } from "./seating.ts";
import { StoneFaces } from "./stone-faces.tsx";

/** Past this, a tile has room for its own hand and not for its target's. */
const CLASHES_SHOWN = 54;
/** A tile's width and height, in em. */
const TILES = { clash: [11.4, 8], hand: [8.4, 5.4], bare: [10, 4.6] } as const;

interface CrowdProps {
  seats: readonly Seat[];
  pairs: readonly Pair[];
  sides: readonly string[];
  /** For those who are no part of the viewer's own round. */
  isAside?: boolean;
}

/**
 * A tile for each combatant, with its hand against that of the one it named. Every pair has someone who named the
 * other, so all of them are shown.
 */
export function Crowd({ seats: unordered, pairs, sides, isAside }: CrowdProps): ReactNode {
  const seats = byFirstSeen(unordered).flat();
  const places = new Map(seats.map((seat, place) => [seat.id, place]));
  const tile = pairs.length === 0 || isAside ? "bare" : seats.length > CLASHES_SHOWN ? "hand" : "clash";
  const [width, height] = TILES[tile];
  const columns = columnsFor(seats.length, width / height);
  const rows = Math.ceil(seats.length / columns);
  const pointOf = ({ id }: Seat): string => {
    const place = places.get(id) ?? 0;
    return `${(place % columns) + 0.5} ${Math.floor(place / columns) + 0.5}`;
  };
  const stonesOf = (seat: Seat): ReactNode => {
    const target = seats[places.get(seat.target ?? "") ?? -1];
    if (tile === "clash" && target) return <Clash pair={[seat, target]} far={seat} />;
    return tile !== "bare" && seat.stones && <PlayedHand seat={seat} end="far" />;
  };
  return (
    <div data-fills className="board-frame" data-aside={isAside}>
      <StoneFaces />
      <div
        className="crowd"
        data-tile={tile}
        style={{ "--columns": columns, "--rows": rows, "--width": width, "--height": height }}
      >
        <ul>
          {seats.map((seat) => (
            <li key={seat.id}>
              <SeatCard seat={seat} livery={sides.indexOf(seat.side)}>
                {stonesOf(seat)}
              </SeatCard>
            </li>
          ))}
        </ul>
        {tile !== "bare" && (
          <svg aria-hidden viewBox={`0 0 ${columns} ${rows}`} preserveAspectRatio="none" className="web">
            <path d={pairs.map(([one, other]) => `M${pointOf(one)}L${pointOf(other)}`).join("")} />
          </svg>
        )}
      </div>
    </div>
  );
}
