import type { Id } from "../rules/ruleset.ts";
import { inCombat } from "./in-combat.ts";
import { mapValues } from "./by-id.ts";
import type { Draft } from "./draft.ts";

function keepOffers(draft: Draft, isKept: (who: readonly Id[]) => boolean): void {
  draft.set({ offers: Object.fromEntries(Object.entries(draft.room.offers).filter(([, who]) => isKept(who))) });
}

export function strikeFromOffers(draft: Draft, ids: readonly Id[]): void {
  draft.set({ offers: mapValues(draft.room.offers, (who) => who.filter((one) => !ids.includes(one))) });
  keepOffers(draft, (who) => who.length > 0);
}

/** A character is in one offer at most: the newest. */
export function putOffer(draft: Draft, id: Id, who: readonly Id[]): void {
  strikeFromOffers(draft, who);
  draft.set({ offers: { ...draft.room.offers, [id]: who } });
}

/** An offer lapses once anyone in it is in a fight, whether the offered one or another. */
export function withdrawOffers(draft: Draft): void {
  const busy = inCombat(draft.room.encounters);
  keepOffers(draft, (who) => !who.some((one) => busy.has(one)));
}
