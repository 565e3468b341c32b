import { pick, type Random } from "../dice.ts";
import type { Id } from "../ruleset.ts";
import { wields } from "./pairs.ts";
import { asksFor, earnedDisarms, fightingIn } from "./steps.ts";
import { handsFrom } from "./stones.ts";
import type { FeldraOrders, FeldraScene } from "./types.ts";

/** A random legal choice. It stands and fights, and it spares its own side. */
export function bot(scene: FeldraScene, id: Id, random: Random): FeldraOrders {
  const self = scene.combatants.get(id);
  if (!self?.pool) throw new Error("A bot must be shown its own sheet.");
  const choice: FeldraOrders = {};
  if (asksFor(scene.step, "target")) {
    const enemies = fightingIn(scene).filter(({ side }) => side !== self.side);
    choice.target = pick(enemies, random).id;
  }
  if (asksFor(scene.step, "stones")) choice.stones = pick(handsFrom(self.pool), random);
  if (asksFor(scene.step, "disarm") && wields(self, "skill")) {
    const candidates = choice.target === undefined ? (earnedDisarms(scene).get(id) ?? []) : [choice.target];
    choice.disarm = candidates.filter(() => random(2) === 0);
  }
  return choice;
}
