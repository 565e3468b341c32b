import { latest } from "../derived.ts";
import { sumOf, type Check } from "../roll.ts";
import type { Id } from "../ruleset.ts";
import { atTheTable } from "../unveiled.ts";
import { Board } from "./board.ts";
import type { Lineup } from "./legality.ts";
import type { Piece } from "./types.ts";
import { ZONE_COUNT } from "./zones.ts";

const PATIENCE = 10;

/** All the bots of a round look at one board. */
const boards = latest((combatants: ReadonlyMap<Id, Piece>) => new Board([...combatants.values()]));

/** The field as the table sees it. It is shared, so it is only for reading. */
export function boardOf<P extends Piece>({ combatants }: Lineup<P>): Board<P> {
  return boards(atTheTable(combatants)) as Board<P>;
}

/** Only so long does a bot heal or hang back, or two healers or two cowards would never finish. */
export function isPatient({ round }: { round: number }): boolean {
  return round <= PATIENCE;
}

// A bot judges by averages. The planner's exact odds cost a hundred times as much, and seldom rank blows otherwise.

export function averageOf({ dice, bonuses }: Check): number {
  return (dice.count * (dice.sides + 1)) / 2 + dice.bonus + sumOf(bonuses);
}

/** Roughly, that a d20 wins when it leads by this much on average. Never quite nil, so that a hopeless bot still tries. */
export function chanceWith(lead: number): number {
  return Math.max(0.05, Math.min(1, 0.5 + lead / 20));
}

/** The end of the line that lies away from an enemy. From its own zone, the end with more room. */
export function refugeFrom(self: Piece, enemy: Piece): number {
  const isUpward = self.zone === enemy.zone ? self.zone * 2 <= ZONE_COUNT : self.zone > enemy.zone;
  return isUpward ? ZONE_COUNT : 1;
}
