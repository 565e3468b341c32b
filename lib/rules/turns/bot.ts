import { pick, type Random } from "../dice.ts";
import { derived } from "../derived.ts";
import type { Id } from "../ruleset.ts";
import { atTheTable } from "../unveiled.ts";
import { Board, isFighting } from "./board.ts";
import type { Lineup } from "./legality.ts";
import type { Piece } from "./types.ts";
import { ZONE_COUNT } from "./zones.ts";

const GLANCES = 8;

/** All the bots of a round look at one board. */
const boards = derived((combatants: ReadonlyMap<Id, Piece>) => new Board([...combatants.values()]));

/** The field as the table sees it. It is shared, so it is only for reading. */
export function boardOf<P extends Piece>({ combatants }: Lineup<P>): Board<P> {
  return boards(atTheTable(combatants)) as Board<P>;
}

/** One of the nearest enemies. A few random glances spread the attacks without listing everyone for every bot. */
export function pickEnemy<P extends Piece>(lineup: Lineup<P>, self: Piece, random: Random): P | undefined {
  const [board, { options }] = [boardOf(lineup), lineup];
  for (let distance = 0; distance < ZONE_COUNT; distance++) {
    const isNear = (zone: number): boolean => !options.zones || Math.abs(zone - self.zone) === distance;
    const [first] = board.enemies(self.side, isNear);
    if (!first) continue;
    for (let glance = 0; glance < GLANCES; glance++) {
      const other = pick(board.roster, random);
      if (other.side !== self.side && isFighting(other) && isNear(other.zone)) return other;
    }
    return first;
  }
  return undefined;
}

export function oneIn(times: number, random: Random): boolean {
  return random(times) === 0;
}
