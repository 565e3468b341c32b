import { pick, type Random } from "../dice.ts";
import type { Id } from "../ruleset.ts";
import { lapses } from "../turns/aim.ts";
import { boardOf, oneIn, pickEnemy } from "../turns/bot.ts";
import { aim } from "./aim.ts";
import { whyFallsBack } from "./defenses.ts";
import { is, isKnown } from "./fighter.ts";
import { damageTypesOf, weaponsOf } from "./kit.ts";
import { actionSlots, whyBadDefense, whyIllegal } from "./legality.ts";
import { distance } from "./reach.ts";
import type { Defense } from "./terms.ts";
import type { KnownFighter, SeenFighter, TurnAction, WheelOrders, WheelScene } from "./types.ts";

const TRICKS = ["full-attack", "bash", "slam", "stun", "disarm", "feint", "grapple", "overrun"] as const;

const CROWD = 8;

/** Swarms that each attacked a whole army would make a round of thousands of attacks, which nobody could follow. */
function isInACrowd(scene: WheelScene, self: KnownFighter): boolean {
  const close = boardOf(scene).enemies(self.side, (zone) => distance(scene.options, self.zone, zone) === 0);
  for (let counted = 0; counted <= CROWD; counted++) if (close.next().done) return false;
  return true;
}

/** What a bot would like to do, best first. Much of it will be illegal or out of reach. */
function* wishes(
  scene: WheelScene,
  self: KnownFighter,
  enemy: SeenFighter,
  random: Random,
): Generator<TurnAction, undefined> {
  const target = self.swallowedBy ?? enemy.id;
  const held = pick(weaponsOf(self), random);
  const arms = { weapon: held.name, damageType: pick(damageTypesOf(held), random) };
  const power = self.powers.length > 0 && oneIn(2, random) ? pick(self.powers, random) : null;
  const away = distance(scene.options, self.zone, enemy.zone);

  if (is(self, "prone")) yield { do: "stand-up" };
  if (is(self, "airborne")) yield { do: "dive", target, ...arms };
  if (self.heldBy[0] !== undefined && oneIn(3, random)) yield { do: "grapple", target: self.heldBy[0] };
  if (enemy.heldBy.includes(self.id)) yield { do: "swallow-whole", target };
  if (power?.heal !== undefined && self.life <= self.maxLife / 2)
    yield { do: "power", power: power.name, target: self.id };
  if (power?.damage !== undefined)
    yield { do: away === 0 && oneIn(2, random) ? "touch" : "power", power: power.name, target };
  if (self.traits.includes("swarm") && !isInACrowd(scene, self)) yield { do: "swarm", ...arms };
  if (oneIn(4, random)) yield { do: "trample", target, ...arms };
  if (oneIn(5, random)) yield { do: pick(TRICKS, random), target, weapon: held.name };
  yield { do: "attack", target, ...arms };
  // Only while fresh: exhausted in the air, it could neither land nor be reached.
  if (self.fatigue === 0 && self.traits.includes("flier")) yield { do: "fly", toward: target };
  yield { do: "charge", target, ...arms };
  yield { do: away > 1 ? "run" : "walk", toward: target };
  yield { do: "walk", toward: target };
}

/** Never one that would keep it from closing in or attacking. */
function pickDefense({ options }: WheelScene, self: KnownFighter, enemy: SeenFighter, random: Random): Defense {
  if (!oneIn(4, random)) return "defend";
  const defense = enemy.traits?.includes("mounted") ? "unmount" : "deflect";
  return (whyBadDefense(options, self, defense) ?? whyFallsBack(self, defense)) === null ? defense : "defend";
}

/** Random legal orders. It closes in on a near enemy and attacks, and now and then tries a trick. */
export function bot(scene: WheelScene, id: Id, random: Random): WheelOrders {
  const self = scene.combatants.get(id);
  if (!self || !isKnown(self)) throw new Error("A bot must be shown its own sheet.");
  const enemy = pickEnemy(scene, self, random);
  if (!enemy) return { actions: [], defense: "defend" };
  const defense = pickDefense(scene, self, enemy, random);
  if (actionSlots(scene.round, self) === 0) return { actions: [], defense };
  const field = { board: boardOf(scene), options: scene.options };
  for (const action of wishes(scene, self, enemy, random)) {
    const orders = { actions: [action], defense };
    if (whyIllegal(scene, id, orders) === null && !lapses(aim(field, self, action))) return orders;
  }
  return { actions: [], defense };
}
