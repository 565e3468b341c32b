import { pick, type Random } from "../dice.ts";
import type { Id } from "../ruleset.ts";
import { oneIn, pickEnemy } from "../turns/bot.ts";
import { reaches, stepToward, ZONES } from "../turns/zones.ts";
import { hinders } from "./effects.ts";
import { actionsOf, reachOf } from "./checks.ts";
import { isKnown } from "./fighter.ts";
import { armsOf, powersOf } from "./kit.ts";
import { whyIllegal } from "./legality.ts";
import type { KnownFighter, RingsOrders, RingsScene, SeenFighter, TurnAction } from "./types.ts";

/** A sheet may give a million actions. */
const LONGEST_PLAN = 20;

/** Now and then, a heal or a power before the attacks. What hinders goes on the enemy. */
function opening(self: KnownFighter, enemy: Pick<SeenFighter, "id">, random: Random): TurnAction[] {
  if (self.healsLeft && self.hp * 2 <= self.maxHp && oneIn(3, random)) return [{ do: "heal" }];
  const powers = powersOf(self);
  if (powers.length === 0 || !oneIn(4, random)) return [];
  const { name, effect } = pick(powers, random);
  return [{ do: "use", with: name, target: hinders(effect) ? enemy.id : self.id }];
}

/** Random legal orders. It gets a near enemy into reach, and attacks with every action that is left. */
export function bot(scene: RingsScene, id: Id, random: Random): RingsOrders {
  const { options } = scene;
  const self = scene.combatants.get(id);
  if (!self || !isKnown(self)) throw new Error("A bot must be shown its own sheet.");
  const enemy = pickEnemy(scene, self, random);
  if (!enemy) return { actions: [] };

  const count = Math.min(actionsOf(self), LONGEST_PLAN);
  const actions = opening(self, enemy, random).filter((one) => whyIllegal(scene, id, { actions: [one] }) === null);
  const arms = self.can.includes("attack") ? armsOf(self) : [];
  let zone = self.zone;
  while (arms.length > 0 && actions.length < count) {
    const inReach = arms.filter((one) => reaches(options, reachOf(options, one), zone, enemy.zone));
    if (inReach.length > 0) actions.push({ do: "attack", target: enemy.id, with: pick(inReach, random).name });
    else if (!self.can.includes("move")) break;
    else if (zone === enemy.zone) {
      zone = pick(
        ZONES.filter((other) => Math.abs(other - enemy.zone) === 1),
        random,
      );
      actions.push({ do: "move", to: zone });
    } else {
      zone = stepToward(zone, enemy.zone, options.moveZones);
      actions.push({ do: "move", toward: enemy.id });
    }
  }
  return { actions };
}
