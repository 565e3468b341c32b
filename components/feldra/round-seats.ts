import type { CombatantView, View } from "../../lib/client/index.ts";
import type { RoundEntry } from "../../lib/client/room-store.ts";
import { namerOf } from "../../lib/room/narrate.ts";
import { WEAPONS } from "../../lib/rules/feldra/labels.ts";
import type { Feldra, FeldraEvent } from "../../lib/rules/feldra/types.ts";
import type { Id } from "../../lib/rules/ruleset.ts";
import { seenAs } from "../room/scene.ts";
import type { Seat } from "./seating.ts";

export function seatOf(combatant: CombatantView): Seat {
  const { id, name, side, hp, maxHp, rough, weapon } = seenAs<Feldra>(combatant);
  return { id, name, side, hp, maxHp, rough, weapon: WEAPONS[weapon].name };
}

/** Everyone who fought in a round, with what it did to them. */
export function seatsAfter(entry: RoundEntry, { fights, characters }: View): Seat[] {
  const nameOf = namerOf(entry);
  // A fight's own list comes last, since it knows the sides of a free-for-all.
  const inFight = fights.find(({ id }) => id === entry.encounter)?.combatants ?? [];
  const known = new Map([...characters, ...inFight].map((one) => [one.id, one]));
  const seats = new Map<Id | undefined, Seat>();
  const amend = (id: Id, facts: Partial<Seat>): void => void Object.assign(seats.get(id) ?? {}, facts);
  for (const event of entry.events as FeldraEvent[]) {
    if (event.type === "hand") {
      const { who: id, whom: target, stones } = event;
      const combatant = known.get(id);
      const seat = combatant ? seatOf(combatant) : { id, side: id };
      seats.set(id, { ...seat, name: nameOf(id), target, stones, isFleeing: target === undefined, taken: 0 });
    } else if (event.type === "strike") {
      amend(event.who, { strikes: [...(seats.get(event.who)?.strikes ?? []), event] });
      if (event.disarms) amend(event.whom, { isDisarmed: true });
    } else if (event.type === "damage") {
      amend(event.who, { taken: event.amount, hp: event.hp });
    } else if (event.type === "wounded" || event.type === "fled" || event.type === "caught") {
      amend(event.who, { fate: event.type });
    }
  }
  return [...seats.values()];
}
