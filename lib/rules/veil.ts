import type { GameEvent, Id } from "./ruleset.ts";

/** Whose numbers a field of an event holds. It is left out when any of them is veiled. */
type Owner = "open" | "who" | "whom" | "both";

/** Every field of every event must be listed, so a new one does not compile until someone says whose it is. */
export type Owners<Event extends GameEvent> = {
  [One in Event as One["type"]]: Record<Exclude<keyof One, keyof GameEvent>, Owner>;
};

const HEADING: Record<keyof GameEvent, Owner> = { type: "open", who: "open", whom: "open", mentions: "open" };

/** Makes a system's `seeEvent`. A veiled roll goes whole, since a face and a total give away the bonus. */
export function veiling<Event extends GameEvent>(
  owners: Owners<Event>,
): (event: Event, isVeiled: (id: Id) => boolean) => Event {
  const types = Object.entries(owners as Record<string, Record<string, Owner>>);
  const byType = new Map(types.map(([type, own]): [string, Record<string, Owner>] => [type, { ...HEADING, ...own }]));
  return (event, isVeiled) => {
    const who = event.who === undefined || !isVeiled(event.who);
    const whom = event.whom === undefined || !isVeiled(event.whom);
    if (who && whom) return event;
    const isShown: Record<Owner, boolean> = { open: true, who, whom, both: false };
    const [listed, seen] = [byType.get(event.type), {} as Event];
    for (const field in event) if (isShown[listed?.[field] ?? "both"]) seen[field] = event[field];
    return seen;
  };
}
