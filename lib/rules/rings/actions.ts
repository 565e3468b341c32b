import { amountOf, roll, sumOf, type Check, type Roll } from "../roll.ts";
import { move } from "../turns/move.ts";
import { modified } from "../turns/round.ts";
import { spendHeal, type Aimed } from "./aim.ts";
import { afterHealing, attackCheck, damageCheck, defenseTerms, healCheck, meets, skillCheck } from "./checks.ts";
import { expire, schedule } from "./durations.ts";
import { effectEvent, usedUpByRoll, withEffect } from "./effects.ts";
import { stateAt } from "./fighter.ts";
import type { ActionOf, ActiveEffect, Arms, Fighter, Play, RingsEvent } from "./types.ts";

/** Rolls an attack or a skill, tells it, and uses up an assist. */
function attempt(
  play: Play,
  self: Fighter,
  check: Check,
  needed: number,
  tell: (own: Roll, isMet: boolean) => RingsEvent,
): boolean {
  const own = roll(play.dice, self.id, modified(play, self, "roll", check));
  const isMet = meets(own.total, needed);
  play.events.push(tell(own, isMet));
  for (const effect of self.activeEffects.filter(usedUpByRoll)) expire(play, { bearer: self, effect });
  return isMet;
}

function changeHp(play: Play, target: Fighter, hp: number): void {
  target.hp = hp;
  if (stateAt(hp) === target.state) return;
  play.board.setState(target, stateAt(hp));
  play.events.push({ type: hp > 0 ? "wakes" : "down", who: target.id });
}

function attack(play: Play, self: Fighter, target: Fighter, arms: Arms): void {
  const needs = defenseTerms(play.options, self, arms, target);
  const against = sumOf(needs);
  const tell = (own: Roll, hit: boolean): RingsEvent => {
    return { type: "attack", who: self.id, whom: target.id, with: arms.name, roll: own, needs, against, hit };
  };
  if (!attempt(play, self, attackCheck(play.options, self, arms), against, tell)) return;
  const damage = roll(play.dice, self.id, modified(play, self, "damage", damageCheck(arms)));
  const amount = amountOf(damage.total);
  const after = Math.max(0, target.hp - amount);
  play.events.push({ type: "damage", who: target.id, whom: self.id, roll: damage, amount, before: target.hp, after });
  changeHp(play, target, after);
}

function heal(play: Play, self: Fighter, target: Fighter): void {
  spendHeal(self);
  const healing = roll(play.dice, self.id, healCheck(play.options));
  const after = afterHealing(target, healing.total);
  play.events.push({ type: "heal", who: target.id, whom: self.id, roll: healing, before: target.hp, after });
  changeHp(play, target, after);
}

function skill(play: Play, self: Fighter, { label, stat, difficulty }: Required<ActionOf<"skill">>): void {
  attempt(play, self, skillCheck(play.options, self, stat), difficulty, (own, success) => {
    return { type: "skill", who: self.id, label, roll: own, against: difficulty, success };
  });
}

function putEffect(play: Play, self: Fighter, target: Fighter, effect: ActiveEffect): void {
  target.activeEffects = withEffect(target, effect);
  schedule(play, target, effect);
  play.events.push(effectEvent(play.options, effect, target, self));
}

export function perform(play: Play, self: Fighter, aimed: Aimed<Fighter>): void {
  switch (aimed.do) {
    case "attack":
      return attack(play, self, aimed.target, aimed.arms);
    case "heal":
      return heal(play, self, aimed.target);
    case "skill":
      return skill(play, self, aimed);
    case "effect":
      return putEffect(play, self, aimed.target, aimed.effect);
    case "move":
      return move(play, self, aimed.zone);
    case "other":
      play.events.push({ type: "other", who: self.id, label: aimed.label });
  }
}
