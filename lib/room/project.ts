import { rulesetFor } from "../rules/registry.ts";
import type { Id } from "../rules/ruleset.ts";
import { roughWord } from "../rules/vitality.ts";
import { mapValues } from "./by-id.ts";
import { combatantOf } from "./cast.ts";
import { itemByItem, oneByOne } from "./memo.ts";
import { gmSeat } from "./seats.ts";
import type { ById, Character, Encounter, Room, Seat, Step, Undo } from "./state.ts";
import type {
  Backstage,
  CharacterView,
  EncounterView,
  GmView,
  Marks,
  Scenery,
  SeatView,
  StepView,
  TableView,
  UndoView,
} from "./views.ts";

// Every state that leaves a room is built here, field by field, so a new secret is hidden until someone lists it.

export function characterView(character: Character, system: string): CharacterView {
  const { id, name, side, playedBy, seat, veiled, encounter } = character;
  const [ruleset, combatant] = [rulesetFor(system), combatantOf(character)];
  const canFight = ruleset.whyCannotEnter(combatant) === null;
  const rough = veiled === "rough" ? roughWord(ruleset.vitality.of(character.sheet)) : undefined;
  const profile = ruleset.profile(combatant, veiled !== false);
  return { id, name, side, playedBy, seat, veiled, rough, encounter, canFight, profile };
}

function seatView({ id, name, role, muted, lentKeyHash }: Seat): SeatView {
  return { id, name, role, muted, lent: lentKeyHash === undefined ? undefined : true };
}

function encounterView(encounter: Encounter): EncounterView {
  const { id, number, options, freeForAll, round, roster, left, arriving, modifiers } = encounter;
  const { verdict, endedByGm, lastRound } = encounter;
  const isCorrecting = encounter.rerun && !verdict ? true : undefined;
  return {
    id,
    number,
    options,
    freeForAll,
    round,
    roster,
    left,
    arriving,
    modifiers,
    isCorrecting,
    verdict,
    endedByGm,
    lastRound,
  };
}

function stepView({ id, name, owing, revealed, timer, pause }: Step): StepView {
  return { id, name, owing, revealed, timer, pause };
}

export function marksOf(room: Room, online: ById<true>): Marks {
  const locked: Record<Id, true> = {};
  for (const { choices } of Object.values(room.steps)) for (const id in choices) locked[id] = true;
  return { locked, online };
}

/** Locked choices by the hash of the key that made them. */
export function choicesByKey({ steps, characters, seats }: Room): Map<string, ById<object>> {
  const byKey = new Map<string, Record<Id, object>>();
  for (const { choices, choosers } of Object.values(steps)) {
    for (const [id, choice] of Object.entries(choices)) {
      const seat = characters[id]?.seat;
      if (seat === undefined) continue;
      const keyHash = choosers?.[id] ?? (seat === null ? gmSeat(seats) : seats[seat])?.keyHash;
      if (!keyHash) continue;
      const own = byKey.get(keyHash) ?? {};
      own[id] = choice;
      byKey.set(keyHash, own);
    }
  }
  return byKey;
}

function backstageOf(character: Character, system: string): Backstage | undefined {
  const { hidden, veiled, temperament } = character;
  if (!(hidden ?? temperament ?? veiled)) return undefined;
  return {
    hidden: hidden && characterView(character, system),
    profile: veiled ? rulesetFor(system).profile(combatantOf(character), false) : undefined,
    temperament,
  };
}

function undoView({ entry, kind, round, touches }: Undo): UndoView | undefined {
  if (kind === "aftermath") return undefined;
  const isAddition = kind === "addition" || undefined;
  return { entry, round: round?.number ?? null, isAddition, touches: round ? [round.encounter] : touches };
}

/** Projects one room's states in turn. What has not changed since the last keeps its very view. */
export class Projector {
  readonly #seats = itemByItem((seat: Seat) => (seat.waiting ? undefined : seatView(seat)));
  readonly #waiting = itemByItem((seat: Seat) => seat.waiting && seatView(seat));
  readonly #characters = itemByItem((one: Character) => (one.hidden ? undefined : characterView(one, this.#system)));
  readonly #backstage = itemByItem((one: Character) => backstageOf(one, this.#system));
  readonly #encounters = itemByItem(encounterView);
  readonly #lurking = itemByItem(({ lurking }: Encounter) => (lurking.length > 0 ? lurking : undefined));
  readonly #undos = oneByOne(undoView);
  readonly #system: string;

  constructor({ system }: Room) {
    this.#system = system;
  }

  scenery(room: Room, isUnsaved = false): Scenery {
    return {
      system: room.system,
      options: room.options,
      settings: room.settings,
      deletedChat: room.deletedChat,
      seats: this.#seats(room.seats),
      characters: this.#characters(room.characters),
      encounters: this.#encounters(room.encounters),
      steps: mapValues(room.steps, stepView),
      offers: room.offers,
      isUnsaved: isUnsaved || undefined,
    };
  }

  gmView(room: Room, watchId: string, spectators: number): GmView {
    return {
      watchToken: watchId + room.watchSecret,
      spectators,
      undos: this.#undos(room.undos),
      backstage: this.#backstage(room.characters),
      lurking: this.#lurking(room.encounters),
      waiting: this.#waiting(room.seats),
    };
  }
}

export function tableView(room: Room, online: ById<true>): TableView {
  return { ...new Projector(room).scenery(room), ...marksOf(room, online) };
}

export function gmView(room: Room, watchId: string, spectators: number): GmView {
  return new Projector(room).gmView(room, watchId, spectators);
}
