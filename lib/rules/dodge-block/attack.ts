import { amountOf, roll, type Check } from "../roll.ts";
import { modified } from "../turns/round.ts";
import { afterBlock, beats, blockOf, d20Plus, drain, surrenders, weaponStrike, type Strike } from "./checks.ts";
import { poolsOf } from "./fighter.ts";
import { putOut, takeHold } from "./holds.ts";
import type { Weapon } from "./kit.ts";
import type { AttackEvent, DamageEvent, Fighter, Play } from "./types.ts";

/** Older wound checks that the GM has not answered lapse. They are still counted. */
const MOST_PENDING = 20;

export function rollDamage(play: Play, self: Fighter, damage: Check): number {
  const rolled = roll(play.dice, self.id, modified(play, self, "damage", damage));
  play.events.push({ type: "damage-roll", who: self.id, roll: rolled });
  return amountOf(rolled.total);
}

type Harm = Pick<DamageEvent, "amount" | "rolled" | "block" | "halved">;

export function dealDamage(play: Play, attacker: Fighter, target: Fighter, source: string, harm: Harm): void {
  const [before, after] = [poolsOf(target), drain(target, harm.amount)];
  Object.assign(target, after);
  const event: DamageEvent = { type: "damage", who: target.id, whom: attacker.id, before, after, ...harm };
  if (harm.amount > 0 && after.health === 0) {
    event.woundCheck = target.woundChecks += 1;
    const pending = { check: event.woundCheck, by: attacker.id, with: source, damage: harm.amount };
    target.pendingWoundChecks = [...target.pendingWoundChecks.slice(1 - MOST_PENDING), pending];
  }
  play.events.push(event);
  if (surrenders(after)) putOut(play, target, "surrendered");
}

/** Attack, dodge, block, damage. Says whether it got past the dodge. */
export function strike(
  play: Play,
  self: Fighter,
  target: Fighter,
  { name, attack, damage }: Strike,
  manner?: AttackEvent["manner"],
): boolean {
  const { dice, events } = play;
  const own = roll(dice, self.id, modified(play, self, "roll", attack));
  const dodge = roll(dice, target.id, d20Plus(target, "quickness"));
  const isDodged = beats(dodge.total, own.total);
  const guard = isDodged || !damage ? undefined : roll(dice, target.id, d20Plus(target, "caution"));
  const block = guard && blockOf(target, guard.total, own.total);
  const result = isDodged ? "dodged" : block ? "blocked" : "hit";
  events.push({
    type: "attack",
    who: self.id,
    whom: target.id,
    with: name,
    manner,
    roll: own,
    dodge,
    block: guard,
    result,
  });
  if (damage && !isDodged) {
    const rolled = rollDamage(play, self, damage);
    dealDamage(play, self, target, name, { amount: afterBlock(rolled, block?.reduction), rolled, block });
  }
  return !isDodged;
}

export function attackWith(
  play: Play,
  self: Fighter,
  target: Fighter,
  weapon: Weapon,
  manner?: AttackEvent["manner"],
): void {
  const isNet = weapon.damage === null;
  const lands = strike(play, self, target, weaponStrike(self, weapon, manner === "thrown"), manner);
  if (lands && isNet) takeHold(play, self, target);
}
