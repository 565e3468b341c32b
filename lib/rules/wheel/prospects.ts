import { meanOf, oddsOf } from "../odds.ts";
import { amountOf } from "../roll.ts";
import type { Field } from "../turns/aim.ts";
import type { Prospects } from "../turns/planner.ts";
import { isAttack, type Aimed, type Blow } from "./aim.ts";
import * as checks from "./checks.ts";
import type { AttackEvent } from "./events.ts";
import { isKnown } from "./fighter.ts";
import type { KnownFighter, SeenFighter, WheelOptions } from "./types.ts";

/** Against a plain `defend`, since defences are secret. */
function weighBlow(
  options: WheelOptions,
  self: KnownFighter,
  target: KnownFighter,
  blow: Blow,
): { miss: number; damage: number } {
  const attacks = oddsOf(checks.attackCheck(options, self, blow));
  const defenses = oddsOf(checks.defenseCheck(options, target, "defend", self, blow));
  const chanceTo = (result: AttackEvent["result"]): number =>
    meanOf(attacks, (own) => meanOf(defenses, (against) => Number(checks.resultOf(blow, own - against) === result)));
  const [hit, critical] = [chanceTo("hit"), chanceTo("critical")];
  const damage = checks.damageCheck(options, self, blow);
  const through = (total: number): number =>
    checks.absorb(target, checks.beforeAbsorption(blow, total), checks.typeMet(blow), "defend").amount;
  return {
    miss: Math.max(0, 1 - hit - critical),
    damage: damage
      ? meanOf(
          oddsOf(damage),
          (total) => hit * through(total) + critical * through(total + checks.criticalBonus(damage, total)),
        )
      : 0,
  };
}

export function weigh(
  { options }: Field<SeenFighter, WheelOptions>,
  self: KnownFighter,
  aimed: Aimed<SeenFighter>,
): Prospects {
  if (aimed.do === "heal") {
    const { target, power } = aimed;
    if (!isKnown(target)) return {};
    const rolls = oddsOf(checks.healCheck(power));
    return { healing: meanOf(rolls, (total) => Math.min(amountOf(total), target.maxLife - target.life)) };
  }
  if (!isAttack(aimed) || !aimed.targets.every(isKnown)) return {};
  const each = aimed.targets.map((target) => weighBlow(options, self, target, aimed));
  const chance = 1 - each.reduce((missed, { miss }) => missed * miss, 1);
  if (!checks.damageCheck(options, self, aimed)) return { chance };
  return { chance, damage: each.reduce((sum, { damage }) => sum + damage, 0) };
}
