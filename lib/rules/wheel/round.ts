import type { Dice } from "../dice.ts";
import { lastSideStanding, stillFighting } from "../fight.ts";
import { amountOf, roll } from "../roll.ts";
import type { Change, Fight, Orders, Verdict } from "../ruleset.ts";
import { Board, isFighting } from "../turns/board.ts";
import { goesAhead, playRound } from "../turns/round.ts";
import { changedBy } from "../turns/units.ts";
import type { Work } from "../work.ts";
import { aim, isAttack, type Aimed } from "./aim.ts";
import { strike } from "./attack.ts";
import { healCheck } from "./checks.ts";
import { sameSlotIn } from "./clock.ts";
import { expose, stageOf } from "./conditions.ts";
import { defenseCost, pay } from "./costs.ts";
import { defenseOf } from "./defenses.ts";
import { isExhausted } from "./fatigue.ts";
import { stateOf } from "./fighter.ts";
import { heal, hurt, stabilizeOrBleed } from "./life.ts";
import { rank, turnsIn } from "./order.ts";
import { fightersOf } from "./profile.ts";
import { endTurn, reschedule, setOut } from "./turn.ts";
import type { Fighter, Play, Power, TurnAction, Wheel } from "./types.ts";

function healWith(play: Play, self: Fighter, target: Fighter, power: Power): void {
  const rolled = roll(play.dice, self.id, healCheck(power));
  play.events.push({ type: "heal", who: self.id, whom: target.id, power: power.name, roll: rolled });
  const wasDown = !isFighting(target);
  heal(play, target, amountOf(rolled.total));
  if (wasDown && isFighting(target)) reschedule(play, target, "waking", (clock) => sameSlotIn(play.round + 1, clock));
}

function perform(play: Play, self: Fighter, aimed: Aimed<Fighter>): void {
  setOut(play, self, aimed);
  if (isAttack(aimed)) for (const target of aimed.targets) strike(play, self, target, aimed);
  if (aimed.do === "heal") healWith(play, self, aimed.target, aimed.power);
  if (aimed.do === "other") play.events.push({ type: "other", who: self.id, label: aimed.label });
}

function takeTurn(play: Play, self: Fighter, ordered: TurnAction | undefined): void {
  expose(play, self, 0);
  const action = ordered ?? { do: "wait" };
  const aimed = aim(play, self, action, defenseOf(play, self));
  if (!goesAhead(play, self, action, aimed)) return endTurn(play, self);
  if (ordered?.do === "wait") play.events.push({ type: "wait", who: self.id });
  perform(play, self, aimed);
  endTurn(play, self, aimed);
}

function payForFullDefenses(play: Play): void {
  for (const unit of play.board.roster) {
    if (isFighting(unit) && defenseOf(play, unit) === "full-defend")
      pay(play, unit, "full-defend", defenseCost(play.options, "full-defend"));
  }
}

function endRound(play: Play): void {
  const { board } = play;
  for (const unit of board.roster) {
    const swallower = unit.swallowedBy === null ? undefined : board.get(unit.swallowedBy);
    if (swallower && isFighting(unit)) hurt(play, swallower, unit, { rolled: swallower.strength, digested: true });
  }
  for (const unit of board.roster) {
    if (unit.state === "dying" && !play.fallen.has(unit)) stabilizeOrBleed(play, unit);
    // Those who are down keep their slot, for the GM may wake them before the next round.
    if (!isFighting(unit) && unit.clock !== null) unit.clock = sameSlotIn(play.round + 1, unit.clock);
  }
}

export function* resolveRound(fight: Fight<Wheel>, orders: Orders<Wheel>, dice: Dice): Work<Change<Wheel>> {
  const board = new Board(fightersOf(fight));
  const { options, round, modifiers, mostBytes } = fight;
  const play: Play = { ...stageOf(board, options), round, orders, modifiers, mostBytes, dice, fallen: new Set() };
  const acted = new Set<Fighter>();
  yield* playRound(play, {
    clock: turnsIn(round, board.roster),
    beginRound: () => payForFullDefenses(play),
    takeTurn(self, [first, second = first]) {
      takeTurn(play, self, acted.has(self) ? second : first);
      acted.add(self);
    },
    endRound: () => endRound(play),
    isOver: () => board.isDecided() || board.roster.every((unit) => !isFighting(unit) || isExhausted(unit)),
  });
  rank(board.roster);
  return { changed: changedBy(fight, board.roster), events: play.events };
}

/** The last side standing wins even when it is exhausted. */
export function verdict(fight: Fight<Wheel>): Verdict | null {
  const fighting = stillFighting(fight, stateOf);
  return lastSideStanding(fighting) ?? (fighting.every(({ sheet }) => isExhausted(sheet)) ? { winner: null } : null);
}
