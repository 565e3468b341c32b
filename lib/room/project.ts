import { derived } from "../rules/derived.ts";
import { rulesetFor } from "../rules/registry.ts";
import type { GameEvent, Id } from "../rules/ruleset.ts";
import { mapValues } from "./by-id.ts";
import { combatantOf } from "./cast.ts";
import type { ById, Character, Encounter, Entry, Happening, Room, Seat, Step } from "./state.ts";
import { latestUndo } from "./undo.ts";
import type { CharacterView, EncounterView, EntryView, GmView, SeatView, StepView, TableView } from "./views.ts";

// Everything that leaves a room is built here, field by field, so a new secret is hidden until someone lists it.

const characterView = derived((character: Character, system: string): CharacterView => {
  const { id, name, side, playedBy, seat, veiled, encounter } = character;
  const [ruleset, combatant] = [rulesetFor(system), combatantOf(character)];
  const canFight = ruleset.whyCannotEnter(combatant) === null;
  return { id, name, side, playedBy, seat, veiled, encounter, canFight, profile: ruleset.profile(combatant, veiled) };
});

const characterViews = derived((characters: ById<Character>, system: string) =>
  mapValues(characters, (character) => characterView(character, system)),
);

const seatViews = derived((seats: ById<Seat>) =>
  mapValues(seats, ({ id, name, role }): SeatView => ({ id, name, role })),
);

const encounterViews = derived((encounters: ById<Encounter>) =>
  mapValues(encounters, (encounter): EncounterView => {
    const { id, number, options, freeForAll, round, roster, left, arriving, verdict, endedByGm, lastRound } = encounter;
    return { id, number, options, freeForAll, round, roster, left, arriving, verdict, endedByGm, lastRound };
  }),
);

function stepView({ id, name, owing, revealed }: Step): StepView {
  return { id, name, owing, revealed };
}

export function tableView(room: Room, online: ById<true>): TableView {
  const locked: Record<Id, true> = {};
  for (const { choices } of Object.values(room.steps)) for (const id in choices) locked[id] = true;
  return {
    system: room.system,
    options: room.options,
    seats: seatViews(room.seats),
    characters: characterViews(room.characters, room.system),
    encounters: encounterViews(room.encounters),
    steps: mapValues(room.steps, stepView),
    offers: room.offers,
    locked,
    online,
  };
}

/** Locked choices by the seat that made them. The GM's are under null. */
export function choicesBySeat(room: Room): Map<Id | null, ById<object>> {
  const bySeat = new Map<Id | null, Record<Id, object>>();
  for (const { choices } of Object.values(room.steps)) {
    for (const [id, choice] of Object.entries(choices)) {
      const character = room.characters[id];
      if (!character) continue;
      const own = bySeat.get(character.seat) ?? {};
      own[id] = choice;
      bySeat.set(character.seat, own);
    }
  }
  return bySeat;
}

const veiledProfiles = derived((characters: ById<Character>, system: string): GmView["profiles"] => {
  const veiled = Object.values(characters).filter((character) => character.veiled);
  return Object.fromEntries(veiled.map((one) => [one.id, rulesetFor(system).profile(combatantOf(one), false)]));
});

const undoView = derived((undos: Room["undos"]): GmView["undo"] => {
  const undo = latestUndo(undos);
  return undo ? { entry: undo.entry, isRound: undo.kind === "round" } : null;
});

export function gmView(room: Room, watchId: string, spectators: number): GmView {
  return {
    watchToken: watchId + room.watchSecret,
    spectators,
    undo: undoView(room.undos),
    profiles: veiledProfiles(room.characters, room.system),
  };
}

const OPEN_FIELDS = ["name", "side", "veiled"];

function happeningView(entry: Entry, system: string, veiled: readonly Id[]): Happening {
  const isVeiled = (id: Id): boolean => veiled.includes(id);
  const seen = (events: readonly GameEvent[]): GameEvent[] => {
    const ruleset = rulesetFor(system);
    return events.map((event) => ruleset.seeEvent(event, isVeiled));
  };
  switch (entry.type) {
    case "start":
      return { type: entry.type, number: entry.number, who: entry.who, events: seen(entry.events) };
    case "round":
      return { type: entry.type, round: entry.round, events: seen(entry.events) };
    case "arrive":
      return { type: entry.type, who: entry.who, events: seen(entry.events) };
    case "aftermath":
      return { type: entry.type, events: seen(entry.events), byGm: entry.byGm };
    case "end":
      return { type: entry.type, verdict: entry.verdict, byGm: entry.byGm };
    case "edit": {
      const changes = entry.changes.filter(({ field }) => !entry.who.some(isVeiled) || OPEN_FIELDS.includes(field));
      return { type: entry.type, who: entry.who, changes };
    }
    case "options":
      return { type: entry.type, changes: entry.changes };
    case "chat":
      return { type: entry.type, seat: entry.seat, name: entry.name, text: entry.text };
    case "undo":
      return { type: entry.type, entry: entry.entry, round: entry.round };
    case "forced":
    case "remove":
    case "reinforce":
      return { type: entry.type, who: entry.who };
  }
}

export function entryView(entry: Entry, system: string, isGm: boolean): EntryView {
  const { n, at, encounter, names, veiled = [] } = entry;
  return { n, at, encounter, names, ...happeningView(entry, system, isGm ? [] : veiled) };
}
