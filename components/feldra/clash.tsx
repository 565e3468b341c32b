import type { ReactNode } from "react";
import { STONE_NAMES, stonesInWords, WEAPONS } from "../../lib/rules/feldra/labels.ts";
import type { Hand } from "../../lib/rules/feldra/stones.ts";
import { signed } from "../../lib/rules/roll.ts";
import { handsOf, outcomeOf, type Pair, type Seat } from "./seating.ts";
import { StoneFaces } from "./stone-faces.tsx";

type End = "far" | "near";

interface HandProps {
  seat: Seat;
  end: End;
  /** In the order in which they meet `against`. */
  stones?: Hand;
  against?: Hand;
}

/** Three empty places, then three stones face down, then their faces. */
function PlayedHand({ seat, end, stones, against }: HandProps): ReactNode {
  if (!stones)
    return <span className="hand" data-end={end} data-shows={seat.readiness === "locked" ? "backs" : "places"} />;
  return (
    <span role="img" aria-label={stonesInWords(stones).join(", ")} className="hand" data-end={end} data-shows="faces">
      <span>
        {stones.map((stone, place) => (
          <i
            key={place}
            data-stone={stone}
            data-name={STONE_NAMES[stone]}
            data-outcome={outcomeOf(stone, against?.[place])}
          />
        ))}
      </span>
    </span>
  );
}

/** What one side's hits came to, and what its weapon did. */
export function Blow({ by, on, end }: { by: Seat; on: Seat; end: End }): ReactNode {
  const strike = by.strikes?.find(({ whom }) => whom === on.id);
  if (!strike) return null;
  const { damage, harmless, powerBonus, modifier, disarms } = strike;
  const negates = on.strikes?.some(({ whom, harmless: why }) => whom === by.id && why === "negated");
  const effects = [
    powerBonus && `${WEAPONS.power.name} +1`,
    disarms && `${WEAPONS.skill.name} disarms`,
    negates && `${WEAPONS.speed.name} negates`,
    modifier && `GM ${signed(modifier)}`,
  ].filter(Boolean);
  return (
    <p className="blow" data-end={end}>
      <span>{harmless === "negated" ? "Negated" : harmless ? `No damage: ${harmless}` : `Deals ${damage}`}</span>{" "}
      {effects.length > 0 && <b>{effects.join(" · ")}</b>}
    </p>
  );
}

/** One pair's hands, stone against stone. It takes its size from the text around it. */
export function Clash({ pair, far }: { pair: Pair; far: Seat }): ReactNode {
  const near = pair[0] === far ? pair[1] : pair[0];
  const [farHand, nearHand] = handsOf(far, near);
  return (
    <div role="group" aria-label={`${pair[0].name} against ${pair[1].name}`} className="clash">
      <bdi data-end="far">{far.name}</bdi>
      <PlayedHand seat={far} end="far" stones={farHand} against={nearHand} />
      <Blow by={far} on={near} end="far" />
      <span aria-hidden className="meetings">
        {farHand?.map((stone, place) => (
          <i key={place} data-far={outcomeOf(stone, nearHand?.[place])} />
        ))}
      </span>
      <bdi data-end="near">{near.name}</bdi>
      <PlayedHand seat={near} end="near" stones={nearHand} against={farHand} />
      <Blow by={near} on={far} end="near" />
    </div>
  );
}

/** Two hands that are already on the table, the viewer's own first. */
export function FaceOff({ names, hands }: { names: [string, string]; hands: [Hand, Hand] }): ReactNode {
  const seat = (place: 0 | 1): Seat => ({ id: `${place}`, name: names[place], side: "", stones: hands[place] });
  const pair = [seat(0), seat(1)] as const;
  return (
    <div className="face-off">
      <StoneFaces />
      <Clash pair={pair} far={pair[1]} />
    </div>
  );
}
