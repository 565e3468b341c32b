import type {
  Change,
  Combatant,
  Fight,
  Id,
  Orders,
  Ruleset,
  Scene,
  Seen,
  StepName,
  SystemTypes,
  Verdict,
} from "./ruleset.ts";

export function byId<T extends { id: Id }>(items: Iterable<T>): Map<Id, T> {
  const map = new Map<Id, T>();
  for (const item of items) map.set(item.id, item);
  return map;
}

export function withChange<T extends SystemTypes>(fight: Fight<T>, { changed }: Change<T>): Fight<T> {
  return { ...fight, combatants: byId([...fight.combatants.values(), ...changed]) };
}

export function see<T extends SystemTypes>(ruleset: Ruleset<T>, combatant: Combatant<T>, veiled: boolean): Seen<T> {
  return { id: combatant.id, name: combatant.name, side: combatant.side, ...ruleset.profile(combatant, veiled) };
}

export function stillFighting<T extends SystemTypes>(
  { combatants }: Fight<T>,
  stateOf: (combatant: Combatant<T>) => string,
): Combatant<T>[] {
  return [...combatants.values()].filter((one) => stateOf(one) === "fighting");
}

/** The usual end of a fight: at most one side has anyone left in it. */
export function lastSideStanding(fighting: readonly { side: string }[]): Verdict | null {
  const winner = fighting[0]?.side ?? null;
  return fighting.every(({ side }) => side === winner) ? { winner } : null;
}

export function withChoices<T extends SystemTypes>(revealed: Orders<T>, choices: Orders<T>): Orders<T> {
  const merged = new Map(revealed);
  for (const [id, choice] of choices) merged.set(id, { ...revealed.get(id), ...choice });
  return merged;
}

export interface OpenStep {
  step: StepName;
  owing: Id[];
}

/** The round's next step in which someone owes a choice, or null when the round is ready to resolve. */
export function stepAfter(ruleset: Ruleset, scene: Scene): OpenStep | null {
  const steps = ruleset.steps(scene.options);
  for (const step of steps.slice(steps.indexOf(scene.step) + 1)) {
    const owing = ruleset.owing({ ...scene, step });
    if (owing.length > 0) return { step, owing };
  }
  return null;
}
