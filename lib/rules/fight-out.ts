import type { Dice } from "./dice.ts";
import { see, stepAfter, withChange, withChoices, type OpenStep } from "./fight.ts";
import type { Combatant, Fight, Id, Orders, Ruleset, Scene, Seen } from "./ruleset.ts";

/** A fight that has gone on this long is called a draw. */
export const MOST_ROUNDS = 200;

export type Chooser = (scene: Scene, id: Id) => object;

/** Takes a round through the same steps as a live one, with everyone's numbers on show. */
export function collectOrders(ruleset: Ruleset, { options, round }: Fight, combatants: Scene["combatants"], choose: Chooser): Orders {
  let scene: Scene = { options, round, step: ruleset.steps(options)[0], combatants, revealed: new Map() };
  let open: OpenStep | null = { step: scene.step, owing: ruleset.owing(scene) };
  while (open) {
    scene = { options, round, step: open.step, combatants, revealed: scene.revealed };
    const choices = new Map<Id, object>();
    for (const id of open.owing) choices.set(id, choose(scene, id));
    scene = { options, round, step: open.step, combatants, revealed: withChoices(scene.revealed, choices) };
    open = stepAfter(ruleset, scene);
  }
  return scene.revealed;
}

export function seeAll(ruleset: Ruleset, combatants: Iterable<Combatant>, before: Scene["combatants"] = new Map()): Map<Id, Seen> {
  const seen = new Map<Id, Seen>();
  for (const [id, one] of before) seen.set(id, one);
  for (const one of combatants) seen.set(one.id, see(ruleset, one, false));
  return seen;
}

export interface Ending {
  winner: string | null;
  rounds: number;
  /** Everyone as the last round left them. */
  fight: Fight;
}

/** Plays a fight that nobody has entered yet to its end. */
export function fightOut(ruleset: Ruleset, start: Fight, choose: Chooser, dice: Dice): Ending {
  let fight = withChange(start, ruleset.enter(start, [...start.combatants.keys()], dice));
  let seen = seeAll(ruleset, fight.combatants.values());
  for (let rounds = 0; ; rounds++) {
    const verdict = ruleset.verdict(fight);
    if (verdict || rounds === MOST_ROUNDS) return { winner: verdict?.winner ?? null, rounds, fight };
    const change = ruleset.resolve(fight, collectOrders(ruleset, fight, seen, choose), dice);
    fight = { options: fight.options, round: fight.round + 1, combatants: withChange(fight, change).combatants };
    seen = seeAll(ruleset, change.changed, seen);
  }
}
