import type { Dice } from "../rules/dice.ts";
import { Refusal, refuseIf } from "../rules/refusal.ts";
import type { GameEvent, Id, Verdict } from "../rules/ruleset.ts";
import { inCombat } from "./in-combat.ts";
import { without } from "./by-id.ts";
import { combatantOf, fightOf, figuresOf } from "./cast.ts";
import type { Draft } from "./draft.ts";
import type { EntrySecrets } from "./entries.ts";
import { show } from "./hidden.ts";
import { diff, type Patch } from "./patch.ts";
import type { Character, Encounter, Seat } from "./state.ts";

const DESERTED: Verdict = { winner: null };

export function whyUnavailable(draft: Draft, character: Character): string | null {
  if (inCombat(draft.room.encounters).has(character.id)) return `${character.name} is already in a fight.`;
  return draft.ruleset.whyCannotEnter(combatantOf(character));
}

export function availableCharacters(draft: Draft, seat: Seat, ids: readonly Id[]): Character[] {
  const characters = [...new Set(ids)].map((id) => draft.character(id, seat));
  for (const character of characters) refuseIf(whyUnavailable(draft, character));
  return characters;
}

export function runningEncounter(draft: Draft, id: Id | undefined): Encounter {
  if (id === undefined) throw new Refusal("illegal", "No fight is running.");
  const encounter = draft.encounter(id);
  if (encounter.verdict) throw new Refusal("stale", "That fight is already over.");
  return encounter;
}

/** A finished encounter stays on show until the last of its combatants has moved on. */
export function strikeFromRosters(draft: Draft, characters: readonly Character[]): void {
  const struck = new Set(characters.map(({ id }) => id));
  for (const id of new Set(characters.flatMap(({ encounter }) => encounter ?? []))) {
    const was = draft.encounter(id);
    const roster = was.roster.filter((one) => !struck.has(one));
    const entered = { ...was.entered };
    for (const one of was.roster) if (struck.has(one)) entered[one] = null;
    if (roster.length === 0 && was.verdict) draft.set({ encounters: without(draft.room.encounters, id) });
    else draft.changeEncounter(id, { roster, entered });
  }
}

export interface Entrance extends Required<Pick<EntrySecrets, "entered">> {
  who: readonly Id[];
  events: readonly GameEvent[];
}

export function enter(draft: Draft, id: Id, newcomers: readonly Character[], dice: Dice): Entrance {
  const who = newcomers.map((newcomer) => newcomer.id);
  strikeFromRosters(draft, newcomers);
  show(draft, newcomers);
  draft.putCharacters(who.map((one) => ({ ...draft.character(one), encounter: id })));
  draft.changeEncounter(id, { roster: [...draft.encounter(id).roster, ...who], arriving: [], lurking: [] });
  const { changed, events } = draft.ruleset.enter(fightOf(draft.room, draft.encounter(id)), who, dice);
  draft.putCombatants(changed);
  const entered = figuresOf(draft.room, who);
  draft.changeEncounter(id, { entered: { ...draft.encounter(id).entered, ...entered } });
  return { who, events, entered };
}

/** How a fight's roster now differs from how it entered, for its history. */
export function castOf(draft: Draft, id: Id): Patch | undefined {
  const { entered, roster } = draft.encounter(id);
  return diff(entered, figuresOf(draft.room, roster));
}

export function release(draft: Draft, ids: readonly Id[]): void {
  draft.putCombatants(ids.map((id) => draft.ruleset.release(combatantOf(draft.character(id)), draft.world.now)));
}

export function releaseLeavers(draft: Draft, id: Id): void {
  const { roster, left } = draft.encounter(id);
  const leavers = roster.filter(
    (one) => draft.ruleset.hasLeft(combatantOf(draft.character(one))) && !left.includes(one),
  );
  if (leavers.length === 0) return;
  release(draft, leavers);
  draft.changeEncounter(id, { left: [...left, ...leavers] });
}

export function finish(draft: Draft, id: Id, verdict: Verdict, byGm: boolean): void {
  const { roster, left } = draft.encounter(id);
  const cast = castOf(draft, id);
  release(
    draft,
    roster.filter((one) => !left.includes(one)),
  );
  draft.changeEncounter(id, { verdict, endedByGm: byGm, arriving: [], lurking: [] });
  draft.putStep(id, null);
  draft.log({ type: "end", verdict, byGm, cast }, id);
  if (roster.length === 0) draft.set({ encounters: without(draft.room.encounters, id) });
}

export function finishIfDecided(draft: Draft, id: Id): boolean {
  const encounter = draft.encounter(id);
  const verdict = encounter.roster.length === 0 ? DESERTED : draft.ruleset.verdict(fightOf(draft.room, encounter));
  if (verdict) finish(draft, id, verdict, false);
  return verdict !== null;
}
