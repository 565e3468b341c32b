import type {
  Change,
  Combatant,
  Fight,
  Id,
  Identity,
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

/** For a profile that was just made. Adding three fields to it costs far less than copying all of its own. */
export function withIdentity<Profile extends object>(
  profile: Profile,
  { id, name, side }: Identity,
): Profile & Identity {
  const seen = profile as Profile & Identity;
  seen.id = id;
  seen.name = name;
  seen.side = side;
  return seen;
}

export function see<T extends SystemTypes>(ruleset: Ruleset<T>, combatant: Combatant<T>, veiled: boolean): Seen<T> {
  return withIdentity(ruleset.profile(combatant, veiled), combatant);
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
  if (revealed.size === 0) return choices;
  const merged = new Map<Id, T["orders"]>();
  revealed.forEach((orders, id) => merged.set(id, orders));
  choices.forEach((choice, id) => merged.set(id, Object.assign({}, revealed.get(id), choice)));
  return merged;
}

export interface OpenStep {
  step: StepName;
  owing: Id[];
}

/** The round's next step in which someone owes a choice, or null when the round is ready to resolve. */
export function stepAfter(
  ruleset: Ruleset,
  { options, round, step: last, combatants, revealed }: Scene,
): OpenStep | null {
  const steps = ruleset.steps(options);
  for (const step of steps.slice(steps.indexOf(last) + 1)) {
    const owing = ruleset.owing({ options, round, step, combatants, revealed });
    if (owing.length > 0) return { step, owing };
  }
  return null;
}
