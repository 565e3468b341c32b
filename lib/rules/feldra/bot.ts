import { appealOf, isHurt, OWN_SHEET, pickEnemy } from "../bot.ts";
import type { Random } from "../dice.ts";
import type { Id } from "../ruleset.ts";
import { USUAL_TEMPERAMENT, type Temperament } from "../temperament.ts";
import { drawHand, equilibriumOf, mixFor } from "./mixes.ts";
import { wields } from "./pairs.ts";
import { asksFor, earnedDisarms, fightingIn, opponentsIn } from "./steps.ts";
import { HAND_SIZE } from "./stones.ts";
import { styleOf } from "./style.ts";
import type { FeldraOrders, FeldraScene, Profile, SeenFighter } from "./types.ts";

type Self = SeenFighter & Required<Profile>;

/** Of a larger mob, a hand is weighed against the first few. */
const MOST_OPPONENTS = 6;

function isKnown(seen: SeenFighter | undefined): seen is Self {
  return seen?.pool !== undefined;
}

function pickTarget(scene: FeldraScene, self: Self, random: Random, temperament: Temperament): SeenFighter | undefined {
  const roster = fightingIn(scene);
  const { maxHp } = self;
  const enemy = pickEnemy(roster, self, random, ({ hp }) => appealOf(temperament, hp ?? maxHp, maxHp));
  return enemy ?? roster.find(({ id }) => id !== self.id);
}

function wantsToFlee({ hp, maxHp, weapon }: Self, temperament: Temperament): boolean {
  return temperament === "coward" && (isHurt(hp, maxHp) || weapon === "none");
}

/** A duellist gives up a hit when the next round repays it, and not when this one might finish the enemy. */
function wantsToDisarm(self: Self, enemy: SeenFighter, temperament: Temperament, flees: boolean): boolean {
  if (enemy.side === self.side || temperament === "brute") return false;
  if (flees || temperament === "coward") return true;
  const price = self.hitDamage.skill;
  if (enemy.hp !== undefined && enemy.hp <= HAND_SIZE * price) return false;
  const nextRound = (disarmed: boolean): number =>
    equilibriumOf(styleOf(self), [styleOf(enemy, false, disarmed)]).value;
  return nextRound(true) - nextRound(false) > price + 1e-9;
}

export function bot(scene: FeldraScene, id: Id, random: Random, temperament = USUAL_TEMPERAMENT): FeldraOrders {
  const { step, combatants, revealed } = scene;
  const self = combatants.get(id);
  if (!isKnown(self)) throw new Error(OWN_SHEET);

  const choice: FeldraOrders = {};
  let opponents: readonly SeenFighter[];
  if (asksFor(step, "target")) {
    const target = pickTarget(scene, self, random, temperament);
    if (!target || wantsToFlee(self, temperament)) choice.flee = true;
    else choice.target = target.id;
    // At the quick pace nobody knows who else will name them.
    opponents = target ? [target] : [];
  } else {
    const ids = (step === "stones" ? opponentsIn(scene) : earnedDisarms(scene)).get(id) ?? [];
    opponents = ids.map((other) => combatants.get(other)).filter((other) => other !== undefined);
  }

  const flees = choice.flee ?? revealed.get(id)?.flee ?? false;
  if (asksFor(step, "stones")) {
    const styles = opponents.slice(0, MOST_OPPONENTS).map((other) => styleOf(other, revealed.get(other.id)?.flee));
    choice.stones = drawHand(mixFor(temperament, styleOf(self, flees), styles), random);
  }
  if (asksFor(step, "disarm") && wields(self, "skill"))
    choice.disarm = opponents
      .filter((other) => wantsToDisarm(self, other, temperament, flees))
      .map((other) => other.id);
  return choice;
}
