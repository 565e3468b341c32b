import { useSyncExternalStore, type ReactNode } from "react";
import { stonesInWords } from "../../lib/rules/feldra/labels.ts";
import { HAND_SIZE } from "../../lib/rules/feldra/stones.ts";
import { useDealt } from "../ui/use-dealt.ts";
import { Blow } from "./clash.tsx";
import { CrowdStones, type Laid } from "./crowd-stones.tsx";
import { SeatCard } from "./seat-card.tsx";
import { byFirstSeen, columnsFor, handsOf, outcomeOf, type Pair, type Seat } from "./seating.ts";

/** Past this, a tile has room for its own hand and not for its target's. */
const CLASHES_SHOWN = 54;
/** A tile's width and height in stones, and a stone's size in em. */
const TILES = { clash: [6, 4, 1.95], hand: [5, 3, 1.65], bare: [7, 3, 1.45] } as const;
/** The row of stones, from a tile's top, in which its own hand lies. */
const OWN_ROW = 2;

function onResize(listener: () => void): () => void {
  addEventListener("resize", listener);
  return () => removeEventListener("resize", listener);
}

function Dealt({ tiles }: { tiles: readonly ReactNode[] }): ReactNode {
  return <ul>{useDealt(tiles)}</ul>;
}

/** A seat's hand, and below it that of the one whom it named. */
function laidFor(seat: Seat, target: Seat | undefined, hasTargetsRow: boolean): Laid[] {
  const hands = target ? handsOf(seat, target) : [seat.stones];
  return (target && hasTargetsRow ? [seat, target] : [seat]).flatMap(({ readiness }, row) =>
    Array.from({ length: HAND_SIZE }, (_, x): Laid => {
      const stone = hands[row]?.[x];
      const outcome = stone && outcomeOf(stone, hands[1 - row]?.[x]);
      const move = outcome === "strikes" && row > 0 ? "strikes-up" : (outcome ?? "lies");
      return { x, y: OWN_ROW + row, face: stone ?? (readiness === "locked" ? "back" : "place"), move };
    }),
  );
}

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
  const screen = useSyncExternalStore(onResize, () => innerWidth);
  const seats = byFirstSeen(unordered).flat();
  const places = new Map(seats.map((seat, place) => [seat.id, place]));
  const tile = pairs.length === 0 ? "bare" : seats.length > CLASHES_SHOWN ? "hand" : "clash";
  const [width, height, stone] = TILES[tile];
  const columns =
    screen >= 1024 && !isAside ? columnsFor(seats.length, width / height) : Math.floor(screen / (width * stone * 13));
  const [across, down] = [columns * width, Math.ceil(seats.length / columns) * height];
  const cornerOf = ({ id }: Seat): [number, number] => {
    const place = places.get(id) ?? 0;
    return [(place % columns) * width, Math.floor(place / columns) * height];
  };
  const targetOf = ({ target = "" }: Seat): Seat | undefined => seats[places.get(target) ?? -1];
  const paired = new Set(pairs.flat());
  const stones = [...paired].flatMap((seat) => {
    const [left, top] = cornerOf(seat);
    return laidFor(seat, targetOf(seat), tile === "clash").map((one) => ({ ...one, x: left + one.x, y: top + one.y }));
  });
  const tiles = seats.map((seat) => {
    const target = tile === "clash" && targetOf(seat);
    return (
      <li key={seat.id}>
        <SeatCard seat={seat} livery={sides.indexOf(seat.side)}>
          {seat.stones && <span role="img" aria-label={stonesInWords(seat.stones).join(", ")} />}
          {target && <Blow by={seat} on={target} end="far" />}
          {target && (
            <p className="versus">
              <b>vs</b> <bdi>{target.name}</bdi>
            </p>
          )}
        </SeatCard>
      </li>
    );
  });
  return (
    <div data-fills className="board-frame" data-aside={isAside}>
      <div
        className="crowd"
        data-tile={tile}
        style={{ "--across": across, "--down": down, "--width": width, "--height": height, "--unit": stone }}
      >
        <Dealt tiles={tiles} />
        {pairs.length > 0 && (
          <>
            <CrowdStones stones={stones} viewBox={`0 0 ${across} ${down}`} />
            <svg aria-hidden viewBox={`${-width / 2} ${-height / 2} ${across} ${down}`} className="web">
              <path d={pairs.map(([one, other]) => `M${cornerOf(one).join()}L${cornerOf(other).join()}`).join("")} />
            </svg>
          </>
        )}
      </div>
    </div>
  );
}
