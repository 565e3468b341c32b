import { isAttack, type Aimed, type AimedAttack } from "./aim.ts";
import { clockAfter } from "./clock.ts";
import { expose, gain, lose, travel } from "./conditions.ts";
import { costOf, optionOf, pay, speedOf } from "./costs.ts";
import type { ClockEvent } from "./events.ts";
import { is } from "./fighter.ts";
import { chosenWeapon } from "./kit.ts";
import { isMelee } from "./reach.ts";
import type { Body, Fighter, Stage } from "./types.ts";

// The parts of a turn that no die decides. A round plays them, and a preview rehearses them.

export function reschedule(
  { events }: Pick<Stage, "events">,
  self: Body,
  why: ClockEvent["why"],
  moved: (clock: number) => number,
): void {
  if (self.clock === null) return;
  const [from, to] = [self.clock, moved(self.clock)];
  self.clock = to;
  events.push({ type: "clock", who: self.id, why, from, to });
}

export function spendFeint(self: Body, target: Body): void {
  if (self.feinted.includes(target.id)) self.feinted = self.feinted.filter((id) => id !== target.id);
}

function lands(self: Body, { do: option, weapon, targets }: AimedAttack<Body>): boolean {
  return (
    option === "dive" ||
    (is(self, "airborne") && isMelee(option, weapon) && targets.some((one) => !is(one, "airborne")))
  );
}

/** What comes before any roll: a change of weapon, and the combatant's own movement. */
export function setOut<P extends Body>(stage: Stage<P>, self: P & Fighter, aimed: Aimed<P>): void {
  if (aimed.draws !== undefined && aimed.draws !== chosenWeapon(self).name) {
    stage.events.push({ type: "draw", who: self.id, from: self.inHand, to: aimed.draws });
    self.inHand = aimed.draws;
  }
  if ("zone" in aimed && aimed.zone !== undefined) travel<P>(stage, self, aimed.zone);
  if (aimed.do === "fly") gain(stage, self, "airborne");
  if (aimed.do === "walk" || aimed.do === "run" || (isAttack(aimed) && lands(self, aimed)))
    lose(stage, self, "airborne");
  if (aimed.do === "stand-up") lose(stage, self, "prone");
}

/** The price of a turn, and the next one. Without `aimed` the action lapsed, which costs nothing but the turn. */
export function endTurn<P extends Body>(stage: Stage<P>, self: Fighter, aimed?: Aimed<P>): void {
  const option = aimed && optionOf(aimed);
  if (aimed && option && option !== "other") {
    expose(stage, self, stage.options.turnOptions[option].exposed ?? 0);
    pay(stage, self, option, costOf(stage.options, aimed));
  }
  lose(stage, self, "stunned");
  lose(stage, self, "disarmed");
  reschedule(stage, self, "turn", (clock) => clockAfter(clock, aimed ? speedOf(aimed) : 0));
}
