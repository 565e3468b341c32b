import { rulesetFor } from "../rules/registry.ts";
import type { GameEvent, Id } from "../rules/ruleset.ts";
import { isChatShown } from "./chat.ts";
import type { Entry, Happening } from "./entries.ts";
import type { Room } from "./state.ts";
import type { EntryView, Role } from "./views.ts";

// Every entry that leaves a room is built here, field by field.

const OPEN_FIELDS = ["name", "side", "veiled", "hidden"];

function happeningView(entry: Entry, room: Room, role: Role): Happening {
  const isVeiled = (id: Id): boolean => role !== "gm" && (entry.veiled?.includes(id) ?? false);
  const seen = (events: readonly GameEvent[]): GameEvent[] => {
    const ruleset = rulesetFor(room.system);
    return events.map((event) => ruleset.seeEvent(event, isVeiled));
  };
  switch (entry.type) {
    case "start":
      return { type: entry.type, number: entry.number, who: entry.who, events: seen(entry.events), by: entry.by };
    case "round":
      return { type: entry.type, round: entry.round, events: seen(entry.events), isRerun: entry.isRerun };
    case "arrive":
      return { type: entry.type, who: entry.who, events: seen(entry.events), isAmbush: entry.isAmbush };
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
    case "settings":
      return { type: entry.type, settings: entry.settings };
    case "chat": {
      const isShown = isChatShown(room, entry.n, role) && !(entry.isPrivate && role === "spectator");
      return isShown ? { type: entry.type, seat: entry.seat, name: entry.name, text: entry.text } : { type: "blank" };
    }
    case "blank":
      return { type: entry.type };
    case "undo": {
      const { type, lastEntry, along, round, toCorrect } = entry;
      return { type, entry: entry.entry, lastEntry, along, round, toCorrect };
    }
    case "choose-again":
      return { type: entry.type, round: entry.round };
    case "forced":
      return { type: entry.type, who: entry.who, why: entry.why };
    case "modify":
      return { type: entry.type, who: entry.who, modifier: entry.modifier };
    case "assign":
      return { type: entry.type, who: entry.who, to: entry.to, name: entry.name, by: entry.by };
    case "seat":
      return { type: entry.type, name: entry.name, change: entry.change };
    case "remove":
    case "reinforce":
    case "reset":
      return { type: entry.type, who: entry.who };
  }
}

export function entryView(entry: Entry, room: Room, role: Role): EntryView {
  const { n, at, encounter, names } = entry;
  return { n, at, encounter, names, ...happeningView(entry, room, role) };
}
