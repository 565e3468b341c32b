import type { Dice } from "../dice.ts";
import { roll, type Roll } from "../roll.ts";
import type { Change, Fight, Id, Orders } from "../ruleset.ts";
import { Board } from "../turns/board.ts";
import { goesAhead, playRound } from "../turns/round.ts";
import { announcePlaces, givePlaces, inTurnOrder } from "../turns/turn-order.ts";
import { changedBy, unitsOf } from "../turns/units.ts";
import type { Work } from "../work.ts";
import { aim, type Aimed } from "./aim.ts";
import { attackWith } from "./attack.ts";
import { turnOrderCheck } from "./checks.ts";
import { BETWEEN_FIGHTS, stateOf } from "./fighter.ts";
import { flee } from "./flight.ts";
import { breakFree, changeZone, grapple, noteHold, putOut } from "./holds.ts";
import { cast } from "./spells.ts";
import type { DodgeBlock, Fighter, Play, TurnAction } from "./types.ts";

/** Reinforcements roll like everyone else, and slot in where their roll puts them. */
export function enter(fight: Fight<DodgeBlock>, ids: readonly Id[], dice: Dice): Change<DodgeBlock> {
  const [units, entering] = [unitsOf(fight, stateOf), new Set(ids)];
  const newcomers = units.filter(({ id }) => entering.has(id));
  const rolls = new Map<Id, Roll>();
  for (const unit of newcomers) {
    const rolled = roll(dice, unit.id, turnOrderCheck(fight.options, unit));
    rolls.set(unit.id, rolled);
    Object.assign(unit, BETWEEN_FIGHTS, { out: null, turnRoll: rolled.total });
  }
  const present = units.filter(({ turnRoll }) => turnRoll !== null);
  givePlaces(present, ({ turnRoll }) => turnRoll ?? 0);
  return { changed: changedBy(fight, units), events: announcePlaces(newcomers, rolls) };
}

function passesOut(play: Play, self: Fighter): boolean {
  if (self.stamina > 0) return false;
  const face = play.dice.roll(self.id, 2);
  play.events.push({ type: "coin", who: self.id, face });
  return face === 1;
}

function perform(play: Play, self: Fighter, aimed: Aimed<Fighter>, zonesVisited: number[]): void {
  switch (aimed.do) {
    case "attack":
      return attackWith(play, self, aimed.target, aimed.weapon, aimed.thrown ? "thrown" : undefined);
    case "cast":
      return cast(play, self, aimed.targets, aimed.spell);
    case "grapple":
      return grapple(play, self, aimed.target);
    case "break-free":
      return breakFree(play, self, aimed.target);
    case "move":
      zonesVisited.push(aimed.zone);
      return changeZone(play, self, aimed.zone);
    case "flee":
      return flee(play, self, zonesVisited);
    case "other":
      play.events.push({ type: "other", who: self.id, label: aimed.label });
  }
}

function takeTurn(play: Play, self: Fighter, actions: readonly TurnAction[]): void {
  if (passesOut(play, self)) return putOut(play, self, "unconscious");
  const zonesVisited = [self.zone];
  for (const action of actions) {
    const aimed = aim(play, self, action);
    if (goesAhead(play, self, action, aimed)) perform(play, self, aimed, zonesVisited);
  }
}

export function* resolveRound(
  fight: Fight<DodgeBlock>,
  orders: Orders<DodgeBlock>,
  dice: Dice,
): Work<Change<DodgeBlock>> {
  const board = new Board(unitsOf(fight, stateOf));
  const { options, modifiers, mostBytes } = fight;
  const play: Play = { board, options, orders, modifiers, mostBytes, dice, events: [], holding: new Map() };
  for (const unit of board.roster) for (const { by } of unit.holds) noteHold(play, by, unit);
  yield* playRound(play, {
    clock: inTurnOrder(board.roster).map(({ id }) => id),
    takeTurn: (self, actions) => takeTurn(play, self, actions),
    isOver: () => board.isDecided(),
  });
  return { changed: changedBy(fight, board.roster), events: play.events };
}
