import { parse } from "../rules/parse.ts";
import { Refusal } from "../rules/refusal.ts";
import { rulesetFor } from "../rules/registry.ts";
import { Draft, type Applied, type World } from "./draft.ts";
import { LIMITS } from "./limits.ts";
import { uniqueName } from "./names.ts";
import type { Room, Seat } from "./state.ts";

export function newRoom(system: string, options: unknown, gmKeyHash: string, world: World): Room {
  const gm: Seat = { id: world.newId(), role: "gm", name: "GM", keyHash: gmKeyHash };
  return {
    system,
    options: parse(rulesetFor(system).schemas.options, options, "The options"),
    watchSecret: world.newSeed(),
    seats: { [gm.id]: gm },
    characters: {},
    encounters: {},
    steps: {},
    offers: {},
    undos: {},
    receipts: {},
    encounterCount: 0,
    stepCount: 0,
    undoCount: 0,
    logLength: 0,
  };
}

export function seatWithKey(room: Room, keyHash: string): Seat | undefined {
  return Object.values(room.seats).find((seat) => seat.keyHash === keyHash);
}

/** A key that already has a seat keeps it, so joining twice counts once. */
export function join(room: Room, name: string, keyHash: string, world: World): Applied {
  const draft = new Draft(room, world);
  if (seatWithKey(room, keyHash)) return draft;
  const seats = Object.values(room.seats);
  if (seats.filter(({ role }) => role === "player").length >= LIMITS.players) {
    throw new Refusal("limit", `This room is full: it seats ${LIMITS.players} players.`);
  }
  const seat: Seat = { id: draft.newId(), role: "player", name: uniqueName(name, seats), keyHash };
  draft.set({ seats: { ...room.seats, [seat.id]: seat } });
  return draft;
}
