import type { Dice } from "./dice.ts";
import { see, stepAfter, withChoices, type OpenStep } from "./fight.ts";
import type { Combatant, Fight, Id, Orders, Ruleset, Scene, Seen } from "./ruleset.ts";

/** A fight that has gone on this long is called a draw. */
export const MOST_ROUNDS = 200;

export type Chooser = (scene: Scene, id: Id) => object;

/** Takes a round through the same steps as a live one, with everyone's numbers on show. */
export function collectOrders(
  ruleset: Ruleset,
  { options, round }: Fight,
  combatants: Scene["combatants"],
  choose: Chooser,
): Orders {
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

/** These combatants with their numbers on show, laid over what was seen before. */
export function seeAll(
  ruleset: Ruleset,
  combatants: Iterable<Combatant>,
  before: Scene["combatants"] = new Map(),
): Map<Id, Seen> {
  const seen = new Map<Id, Seen>();
  before.forEach((one, id) => seen.set(id, one));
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
  // Nothing looks back at an earlier round, so one roster is changed in place. A scene's must be new each round.
  const combatants = new Map(start.combatants);
  let seen = new Map<Id, Seen>();
  let { changed } = ruleset.enter(start, [...combatants.keys()], dice);
  for (let rounds = 0; ; rounds++) {
    for (const one of changed) combatants.set(one.id, one);
    const fight: Fight = { options: start.options, round: start.round + rounds, combatants };
    const verdict = ruleset.verdict(fight);
    if (verdict || rounds === MOST_ROUNDS) return { winner: verdict?.winner ?? null, rounds, fight };
    seen = seeAll(ruleset, rounds === 0 ? combatants.values() : changed, seen);
    ({ changed } = ruleset.resolve(fight, collectOrders(ruleset, fight, seen, choose), dice));
  }
}
