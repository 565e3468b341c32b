import { pick, type Random } from "../dice.ts";
import type { Id } from "../ruleset.ts";
import { oneIn, pickEnemy } from "../turns/bot.ts";
import { reaches, type Reach } from "../turns/zones.ts";
import { castsLeft } from "./aim.ts";
import { spellReach, weaponReach } from "./checks.ts";
import { isKnown } from "./fighter.ts";
import { spellsOf, UNARMED, weaponsOf } from "./kit.ts";
import { ACTIONS_A_TURN } from "./legality.ts";
import type { DodgeBlockOrders, DodgeBlockScene, KnownFighter, TurnAction } from "./types.ts";

interface Blow {
  action: TurnAction;
  reach: Reach;
}

/** Bare hands only when there is nothing better. */
function blowsOf({ options }: DodgeBlockScene, self: KnownFighter, target: Id): Blow[] {
  const weapons = weaponsOf(self).filter((weapon) => weapon !== UNARMED);
  const spells = spellsOf(self).filter((spell) => spell.damage !== null && castsLeft(options, self, spell) > 0);
  const isArmed = spells.length > 0 || weapons.some(({ damage }) => damage !== null);
  return [
    ...(isArmed ? weapons : weaponsOf(self)).map((weapon): Blow => ({
      action: { do: "attack", target, with: weapon.id },
      reach: weaponReach(weapon, false),
    })),
    ...spells.map((spell): Blow => ({
      action: { do: "cast", spell: spell.id, targets: [target] },
      reach: spellReach(spell),
    })),
  ];
}

/** Random legal orders. It closes in on a near enemy and attacks, and now and then grapples or runs. */
export function bot(scene: DodgeBlockScene, id: Id, random: Random): DodgeBlockOrders {
  const self = scene.combatants.get(id);
  if (!self || !isKnown(self)) throw new Error("A bot must be shown its own sheet.");
  const chase = pick(["attack", "attack", "grapple", "no"] as const, random);
  const enemy = pickEnemy(scene, self, random);
  if (!enemy) return { actions: [], chase };

  const actions: TurnAction[] = self.held ? [{ do: "break-free" }] : [];
  if (self.health === 0 && self.stamina > 0 && oneIn(6, random))
    return { actions: [...actions, { do: "flee" }], chase };
  const { action, reach }: Blow = oneIn(12, random)
    ? { action: { do: "grapple", target: enemy.id }, reach: "close" }
    : pick(blowsOf(scene, self, enemy.id), random);
  if (!reaches(scene.options, reach, self.zone, enemy.zone)) {
    const needed = Math.ceil(Math.abs(enemy.zone - self.zone) / scene.options.moveZones);
    const moves = Math.min(needed, ACTIONS_A_TURN - 1 - actions.length);
    for (let made = 0; made < moves; made++) actions.push({ do: "move", toward: enemy.id });
  }
  return { actions: [...actions, action], chase };
}
