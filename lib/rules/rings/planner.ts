import { chanceOf, meanOf, oddsOf } from "../odds.ts";
import { amountOf, type Check } from "../roll.ts";
import type { Field } from "../turns/aim.ts";
import { movesFor, plannerOf, targetsFor, type Planner, type Prospects } from "../turns/planner.ts";
import { aim, spendHeal, type Aimed } from "./aim.ts";
import {
  actionsOf,
  afterHealing,
  attackCheck,
  damageCheck,
  healCheck,
  meets,
  neededToHit,
  skillCheck,
} from "./checks.ts";
import { usedUpByRoll, withEffect } from "./effects.ts";
import { isKnown } from "./fighter.ts";
import { armsOf, powersOf } from "./kit.ts";
import { LAPSES } from "./labels.ts";
import { whyIllegal } from "./legality.ts";
import type { KnownFighter, LapseReason, Power, RingsOptions, RingsScene, SeenFighter, TurnAction } from "./types.ts";

type SeenField = Field<SeenFighter, RingsOptions>;

function uses({ name, effect }: Power, target: SeenFighter): TurnAction[] {
  const use = { do: "use", with: name, target: target.id } as const;
  const namesWeapon = effect.stat !== undefined && effect.weapon === undefined && isKnown(target);
  return namesWeapon ? armsOf(target).map((arms) => ({ ...use, weapon: arms.name })) : [use];
}

function candidates(field: SeenField, self: KnownFighter): TurnAction[] {
  const targets = targetsFor(field, self);
  const others = field.board.roster.filter((one) => one !== self);
  const everyone = [
    self,
    ...others.filter(({ side }) => side === self.side),
    ...others.filter(({ side }) => side !== self.side),
  ];
  const actions: TurnAction[] = [
    ...armsOf(self).flatMap(({ name }) =>
      targets.map(({ id }): TurnAction => ({ do: "attack", target: id, with: name })),
    ),
    ...powersOf(self).flatMap((power) => everyone.flatMap((target) => uses(power, target))),
    ...everyone.map(({ id }): TurnAction => ({ do: "heal", target: id })),
    ...everyone.map(({ id }): TurnAction => ({ do: "assist", target: id })),
    ...field.options.stats.map(({ id, name }): TurnAction => ({ do: "skill", label: name, stat: id })),
    ...movesFor(field, self),
  ];
  return actions.filter((action) => self.can.includes(action.do));
}

function chanceToMeet(check: Check, needed: number): number {
  return chanceOf(oddsOf(check), (total) => meets(total, needed));
}

function weigh({ options }: SeenField, self: KnownFighter, aimed: Aimed<SeenFighter>): Prospects {
  if (aimed.do === "skill") return { chance: chanceToMeet(skillCheck(options, self, aimed.stat), aimed.difficulty) };
  if (aimed.do !== "attack" && aimed.do !== "heal") return {};
  const { target } = aimed;
  if (!isKnown(target)) return {};
  if (aimed.do === "heal") {
    return { healing: meanOf(oddsOf(healCheck(options)), (total) => afterHealing(target, total) - target.hp) };
  }
  const chance = chanceToMeet(attackCheck(options, self, aimed.arms), neededToHit(options, self, aimed.arms, target));
  return { chance, damage: chance * meanOf(oddsOf(damageCheck(aimed.arms)), amountOf) };
}

function rehearse({ board }: SeenField, self: KnownFighter, aimed: Aimed<SeenFighter>): void {
  if (aimed.do === "attack" || aimed.do === "skill") {
    self.activeEffects = self.activeEffects.filter((effect) => !usedUpByRoll(effect));
  } else if (aimed.do === "effect") aimed.target.activeEffects = withEffect(aimed.target, aimed.effect);
  else if (aimed.do === "heal") {
    spendHeal(self);
    board.setState(aimed.target, "fighting");
  }
}

export const planner: Planner<RingsScene, TurnAction> = plannerOf<
  SeenFighter,
  KnownFighter,
  RingsScene,
  TurnAction,
  Aimed<SeenFighter>,
  LapseReason
>({
  isKnown,
  whyIllegal,
  candidates,
  aim,
  weigh,
  rehearse,
  limit: { of: actionsOf, lapse: "no-actions" },
  lapseWords: LAPSES,
});
