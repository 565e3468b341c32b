import type { Id } from "../ruleset.ts";
import type { AnyAction, Move, Piece } from "./types.ts";
import type { ZoneOptions } from "./zones.ts";

// An order is illegal only if no turn of events in the fight could make it work. Whatever hangs on zones, pools, uses
// left or who is still standing is judged when its turn comes, and lapses then.

export interface Lineup<P extends Piece = Piece, Options extends ZoneOptions = ZoneOptions> {
  options: Options;
  combatants: ReadonlyMap<Id, P>;
}

export const UNSEEN = "Only someone who can see this combatant's numbers can give it orders.";

export function namedIn({ target, targets, toward }: AnyAction): readonly Id[] {
  const named = target ?? toward;
  return targets ?? (named === undefined ? [] : [named]);
}

/** Weapons, spells and Rings are named in any letter case. */
export function sameName(one: string, other: string): boolean {
  return one === other || one.toLowerCase() === other.toLowerCase();
}

export function called<Item extends { name: string }>(items: readonly Item[], name: string): Item | undefined {
  return items.find((item) => item.name === name) ?? items.find((item) => sameName(item.name, name));
}

export function whyBadAttack(id: Id, action: AnyAction): string | null {
  return namedIn(action).includes(id) ? "Nobody can attack themselves." : null;
}

export function whyBadMove({ options }: Lineup, id: Id, { to, toward }: Omit<Move, "do">): string | null {
  if (!options.zones) return "Zones are off in this fight, so there is nowhere to move.";
  if ((to === undefined) === (toward === undefined)) return "A move goes either to a zone or toward someone.";
  return toward === id ? "Nobody can move toward themselves." : null;
}

/** The first fault among the actions: a name that is not in the fight, or what the system finds. */
export function whyBadActions<Action extends AnyAction>(
  { combatants }: Lineup,
  actions: readonly Action[],
  whyBad: (action: Action) => string | null,
): string | null {
  for (const action of actions) {
    const fault = namedIn(action).every((id) => combatants.has(id))
      ? whyBad(action)
      : "That target is not in this fight.";
    if (fault !== null) return fault;
  }
  return null;
}

/**
 * Locked orders stand through any edit that lapsing and retargeting can absorb. They are void when someone whom they
 * could have named is removed, or when their giver loses something that they could have used.
 */
export function voidsOrders<P extends Piece>(
  before: Lineup<P>,
  after: Lineup<P>,
  id: Id,
  usableBy: (piece: P) => readonly string[],
): boolean {
  const [was, is] = [before.combatants.get(id), after.combatants.get(id)];
  if (!was || !is || after.combatants.size < before.combatants.size) return true;
  const kept = new Set(usableBy(is));
  return usableBy(was).some((usable) => !kept.has(usable));
}
