import { Refusal } from "../rules/refusal.ts";
import { rulesetFor } from "../rules/registry.ts";
import type { Combatant, Id, Ruleset } from "../rules/ruleset.ts";
import { finished, inTurn, type Work } from "../rules/work.ts";
import { lookUp, withItem, without } from "./by-id.ts";
import { copyOfRoom } from "./copies.ts";
import { mentionedBy, type Entry, type EntrySecrets, type Happening } from "./entries.ts";
import type { Character, Encounter, Room, Seat, Step } from "./state.ts";

/** The time and the randomness that a pure room needs from outside. */
export interface World {
  now: number;
  /** When the last seat lost its connection. Null while any has one. */
  emptySince: number | null;
  hashKey(key: string): string;
  /** At least 128 random bits. */
  newSeed(): string;
  /** Short, random and all letters. Counting up would give away what is hidden. */
  newId(): Id;
  /** See `patiently`. Without it, long work is simply done. */
  toil?<Result>(work: Work<Result>): Result;
}

export interface Applied {
  room: Room;
  entries: readonly Entry[];
}

function mentionedIn(happening: Happening): Set<Id> {
  const ids = new Set("who" in happening ? happening.who : []);
  for (const { who, whom, mentions = [] } of "events" in happening ? happening.events : []) {
    if (who !== undefined) ids.add(who);
    if (whom !== undefined) ids.add(whom);
    for (const id of mentions) ids.add(id);
  }
  return ids;
}

/** Null when nothing is left to tell. */
function leavingOut<Told extends Happening>(happening: Told, id: Id): Told | null {
  const told: Happening = happening;
  const who = "who" in told ? told.who.filter((one) => one !== id) : undefined;
  const events = "events" in told ? told.events.filter((event) => !mentionedBy(event).includes(id)) : undefined;
  return (who ?? events)?.length ? { ...happening, ...(who && { who }), ...(events && { events }) } : null;
}

/** A room on its way to its next state. It only ever replaces parts, so a refusal leaves the original untouched. */
export class Draft implements Applied {
  room: Room;
  readonly entries: Entry[] = [];
  readonly ruleset: Ruleset;
  readonly world: World;

  constructor(room: Room, world: World) {
    this.room = room;
    this.ruleset = rulesetFor(room.system);
    this.world = world;
  }

  set(parts: Partial<Room>): void {
    this.room = Object.assign(copyOfRoom(this.room), parts);
  }

  /** For what may take long. The work must change nothing outside itself, and ask the world for nothing. */
  toil<Result>(work: Work<Result>): Result {
    return this.world.toil ? this.world.toil(work) : finished(work);
  }

  toilOver<Item, Result>(items: readonly Item[], map: (item: Item) => Result): Result[] {
    return this.toil(inTurn(items, map));
  }

  /** No two of its ids are alike, nor like any that the room has or could get back. */
  idMaker(): () => Id {
    const { seats, characters, encounters, offers, undos } = this.room;
    const inUse = [seats, characters, encounters, offers].flatMap((items) => Object.keys(items));
    const taken = new Set([...inUse, ...undos.flatMap(({ touches }) => touches)]);
    const make = (): Id => {
      const id = this.world.newId();
      return taken.size < taken.add(id).size ? id : make();
    };
    return make;
  }

  newId(): Id {
    return this.idMaker()();
  }

  /** Give the seat whose command names it: to a player, a hidden character is no different from none. */
  character(id: Id, namedBy?: Seat): Character {
    const character = lookUp(this.room.characters, id);
    if (!character || (character.hidden && namedBy?.role === "player"))
      throw new Refusal("not-found", "There is no such character in this room.");
    return character;
  }

  seat(id: Id): Seat {
    const seat = lookUp(this.room.seats, id);
    if (!seat) throw new Refusal("not-found", "That player is not in this room.");
    return seat;
  }

  putSeat(seat: Seat): void {
    this.set({ seats: { ...this.room.seats, [seat.id]: seat } });
  }

  encounter(id: Id): Encounter {
    const encounter = lookUp(this.room.encounters, id);
    if (!encounter) throw new Refusal("not-found", "There is no such fight in this room.");
    return encounter;
  }

  putCharacters(changed: readonly Character[]): void {
    if (changed.length === 0) return;
    const characters = { ...this.room.characters };
    for (const character of changed) characters[character.id] = character;
    this.set({ characters });
  }

  /** Takes what the rules made of these combatants back onto their characters. */
  putCombatants(changed: readonly Combatant[]): void {
    this.putCharacters(changed.map(({ id, sheet, status }) => ({ ...this.character(id), sheet, status })));
  }

  changeEncounter(id: Id, parts: Partial<Encounter>): void {
    this.set({ encounters: withItem(this.room.encounters, id, Object.assign({}, this.encounter(id), parts)) });
  }

  putStep(encounter: Id, step: Step | null): void {
    const { steps } = this.room;
    this.room = copyOfRoom(this.room);
    this.room.steps = step ? withItem(steps, encounter, step) : without(steps, encounter);
  }

  /** What concerns the hidden is left out, and takes no number: a gap would show. */
  log(happening: Happening & EntrySecrets, encounter?: Id, at = this.world.now): void {
    const names: Record<Id, string> = {};
    const veiled: Id[] = [];
    for (const id of mentionedIn(happening)) {
      // A target may be removed between being named and the end of the round.
      const character = this.room.characters[id];
      if (!character) continue;
      if (character.hidden) {
        const rest = leavingOut(happening, id);
        return rest ? this.log(rest, encounter, at) : undefined;
      }
      names[id] = character.name;
      if (character.veiled) veiled.push(id);
    }
    const n = this.room.logLength + 1;
    this.entries.push({ n, at, encounter, ...happening, names, veiled: veiled.length > 0 ? veiled : undefined });
    this.set({ logLength: n });
  }
}
