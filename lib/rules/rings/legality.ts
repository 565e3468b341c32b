import { MOST_LISTED } from "../house.ts";
import type { Id } from "../ruleset.ts";
import { called, UNSEEN, voidsOrders, whyBadActions, whyBadAttack, whyBadMove } from "../turns/legality.ts";
import { countOf } from "../words.ts";
import { actionsOf } from "./checks.ts";
import { isKnown } from "./fighter.ts";
import { armsFor, armsOf, equippedSets, powersOf, swappable } from "./kit.ts";
import { ACTION_NAMES } from "./labels.ts";
import type {
  ActionOf,
  KnownFighter,
  RingsOptions,
  RingsOrders,
  RingsScene,
  SeenFighter,
  TurnAction,
} from "./types.ts";

/** A round keeps everyone's orders several times over. */
const LONGEST_WORDS = 4000;

export function whyBadStat({ stats }: RingsOptions, stat: string): string | null {
  return stats.some(({ id }) => id === stat) ? null : `There is no stat called ${JSON.stringify(stat)}.`;
}

function whyBadArms(self: KnownFighter, name: string | undefined): string | null {
  if (armsFor(self, name)) return null;
  if (name === undefined) return `${self.name} has nothing to attack with.`;
  if (called(equippedSets(self), name)) return `${name} is broken.`;
  if (called(self.weapons, name)) return `${name} is not one of the sets equipped for this encounter.`;
  if (called(powersOf(self), name)) return `${name} does not attack. Use it instead.`;
  return `${self.name} has no weapon or Ring called ${JSON.stringify(name)}.`;
}

function whyBadPower({ combatants }: RingsScene, self: KnownFighter, action: ActionOf<"use">): string | null {
  const power = called(powersOf(self), action.with);
  if (!power) return `${self.name} has no Ring or Wonderwork called ${JSON.stringify(action.with)} that has an effect.`;
  const target = combatants.get(action.target ?? self.id);
  const weapon = action.weapon ?? power.effect.weapon;
  if (power.effect.stat === undefined || !target || !isKnown(target) || swappable(target, weapon)) return null;
  return `${target.name} has no weapon${weapon === undefined ? "" : ` called ${JSON.stringify(weapon)}`}.`;
}

function whyBadAction(scene: RingsScene, self: KnownFighter, action: TurnAction): string | null {
  if (!self.can.includes(action.do)) return `${self.name} does not have the action “${ACTION_NAMES[action.do]}”.`;
  switch (action.do) {
    case "attack":
      return whyBadAttack(self.id, action) ?? whyBadArms(self, action.with);
    case "use":
      return whyBadPower(scene, self, action);
    case "skill":
      return whyBadStat(scene.options, action.stat);
    case "move":
      return whyBadMove(scene, self.id, action);
    case "heal":
    case "assist":
    case "other":
      return null;
  }
}

export function whyIllegal(scene: RingsScene, id: Id, { actions }: RingsOrders): string | null {
  const self = scene.combatants.get(id);
  if (!self || !isKnown(self)) return UNSEEN;
  if (actions.length > actionsOf(self)) return `${self.name} has ${countOf(actionsOf(self), "action")} this turn.`;
  if (actions.length > MOST_LISTED) return `A turn has at most ${MOST_LISTED} actions, whatever the sheet says.`;
  if (actions.reduce((sum, action) => sum + ("label" in action ? action.label.length : 0), 0) > LONGEST_WORDS)
    return `What a turn's actions say can come to at most ${LONGEST_WORDS.toLocaleString("en")} characters in all.`;
  return whyBadActions(scene, actions, (action) => whyBadAction(scene, self, action));
}

function usableBy(seen: SeenFighter): string[] {
  if (!isKnown(seen)) return [];
  const [arms, powers] = [armsOf(seen).map(({ name }) => name), powersOf(seen).map(({ name }) => name)];
  return [...seen.can, ...arms.map((name) => `attack ${name}`), ...powers.map((name) => `use ${name}`)];
}

export function mustChooseAgain(before: RingsScene, after: RingsScene, id: Id): boolean {
  return voidsOrders(before, after, id, usableBy);
}
