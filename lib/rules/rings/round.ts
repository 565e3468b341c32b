import type { Dice } from "../dice.ts";
import { MOST_LISTED } from "../house.ts";
import { roll } from "../roll.ts";
import type { Change, Fight, Id, Orders } from "../ruleset.ts";
import { Board } from "../turns/board.ts";
import { goesAhead, playRound } from "../turns/round.ts";
import { announcePlaces, givePlaces } from "../turns/turn-order.ts";
import { changedBy, unitsOf } from "../turns/units.ts";
import type { Work } from "../work.ts";
import { perform } from "./actions.ts";
import { aim } from "./aim.ts";
import { actionsOf, turnOrderCheck } from "./checks.ts";
import { aroundTurn, endRound, schedule, turnsIn } from "./durations.ts";
import { withEffect } from "./effects.ts";
import { stateOf } from "./fighter.ts";
import type { Fighter, Play, Rings, TurnAction } from "./types.ts";

/** Those who open the fight roll for their places. Reinforcements go last, with no roll. */
export function enter(fight: Fight<Rings>, ids: readonly Id[], dice: Dice): Change<Rings> {
  const [units, entering] = [unitsOf(fight, stateOf), new Set(ids)];
  const newcomers = units.filter(({ id }) => entering.has(id));
  const rolling = newcomers.length === units.length ? newcomers : [];
  const rolls = new Map(rolling.map((unit) => [unit.id, roll(dice, unit.id, turnOrderCheck(fight.options, unit))]));
  const last = Math.max(0, ...units.map(({ place }) => place ?? 0));
  givePlaces(newcomers, ({ id }) => rolls.get(id)?.total ?? 0, last + 1);
  for (const unit of newcomers) unit.healsLeft = fight.options.heals;
  return { changed: changedBy(fight, units), events: announcePlaces(newcomers, rolls) };
}

function aimWithinLimits(play: Play, self: Fighter, action: TurnAction): ReturnType<typeof aim<Fighter>> {
  const aimed = aim(play, self, action);
  const isOneTooMany = "effect" in aimed && withEffect(aimed.target, aimed.effect).length > MOST_LISTED;
  return isOneTooMany ? { lapse: "too-many-effects" } : aimed;
}

function takeTurn(play: Play, self: Fighter, actions: readonly TurnAction[]): void {
  const count = actionsOf(self);
  for (const [index, action] of actions.entries()) {
    const aimed = index < count ? aimWithinLimits(play, self, action) : { lapse: "no-actions" as const };
    if (goesAhead(play, self, action, aimed)) perform(play, self, aimed);
  }
}

export function* resolveRound(fight: Fight<Rings>, orders: Orders<Rings>, dice: Dice): Work<Change<Rings>> {
  const { options, modifiers, mostBytes } = fight;
  const board = new Board(unitsOf(fight, stateOf));
  const play: Play = {
    board,
    options,
    orders,
    modifiers,
    mostBytes,
    dice,
    events: [],
    due: { turn: [], round: [], turnOf: new Map() },
  };
  for (const bearer of board.roster) for (const effect of bearer.activeEffects) schedule(play, bearer, effect);
  yield* playRound(play, {
    clock: turnsIn(play),
    takeTurn: (self, actions) => takeTurn(play, self, actions),
    aroundTurn: (id, turn) => aroundTurn(play, id, turn),
    endRound: () => endRound(play),
    isOver: () => !options.scene && board.isDecided(),
  });
  return { changed: changedBy(fight, board.roster), events: play.events };
}
