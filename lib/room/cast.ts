import { derived } from "../rules/derived.ts";
import { byId, see } from "../rules/fight.ts";
import { rulesetFor } from "../rules/registry.ts";
import type { Camp, Combatant, Fight, Id, Scene, Seen, StepName } from "../rules/ruleset.ts";
import { Unveiled } from "../rules/unveiled.ts";
import { inCombat } from "./in-combat.ts";
import { LIMITS } from "./limits.ts";
import type { ById, Character, Encounter, Figure, Room } from "./state.ts";

const LEAST_BYTES = 24 * 1024;

export function combatantOf({ id, name, side, sheet, status }: Figure & { id: Id }, freeForAll = false): Combatant {
  return { id, name, side: freeForAll || side === null ? name : side, sheet, status };
}

function rosterOf(characters: ById<Character>, { roster }: Pick<Encounter, "roster">): Character[] {
  return roster.map((id) => characters[id]).filter((character) => character !== undefined);
}

/** All of a room's fights can resolve in one commit. */
function shareOfBytes({ steps, encounters }: Room, { roster }: Encounter): number {
  let fighting = 0;
  for (const id in steps) fighting += encounters[id]?.roster.length ?? 0;
  return Math.max(LEAST_BYTES, (LIMITS.roundBytes * roster.length) / Math.max(fighting, roster.length, 1));
}

export function fightOf(room: Room, encounter: Encounter): Fight {
  const combatants = rosterOf(room.characters, encounter).map((character) =>
    combatantOf(character, encounter.freeForAll),
  );
  const { options, round, modifiers } = encounter;
  return {
    options,
    round,
    combatants: byId(combatants),
    modifiers: new Map(Object.entries(modifiers)),
    mostBytes: shareOfBytes(room, encounter),
  };
}

export function figuresOf({ characters }: Room, ids: readonly Id[]): ById<Figure> {
  const figures: Record<Id, Figure> = {};
  for (const { id, name, side, sheet, status, veiled } of rosterOf(characters, { roster: ids }))
    figures[id] = { name, side, sheet, status, veiled };
  return figures;
}

function seeCharacter(system: string, encounter: Encounter, character: Character, veiled: boolean): Seen {
  return see(rulesetFor(system), combatantOf(character, encounter.freeForAll), veiled);
}

const rosterAtTheTable = derived((characters: ById<Character>) =>
  derived((encounter: Encounter, system: string) =>
    byId(rosterOf(characters, encounter).map((one) => seeCharacter(system, encounter, one, one.veiled !== false))),
  ),
);

const asOrders = derived((revealed: ById<object>) => new Map(Object.entries(revealed)));

/** A fight as the table sees it, or as the combatant `viewer` does, who also knows its own numbers. */
export function sceneOf(room: Room, encounter: Encounter, step: StepName, revealed: ById<object>, viewer?: Id): Scene {
  const table = rosterAtTheTable(room.characters)(encounter, room.system);
  const own = viewer !== undefined && table.has(viewer) ? room.characters[viewer] : undefined;
  const combatants = own?.veiled ? new Unveiled(table, seeCharacter(room.system, encounter, own, false)) : table;
  return { options: encounter.options, round: encounter.round, step, combatants, revealed: asOrders(revealed) };
}

export function campOf(room: Room, now: number, isIncluded: (character: Character) => boolean): Camp {
  const characters = byId(
    Object.values(room.characters)
      .filter(isIncluded)
      .map((character) => combatantOf(character)),
  );
  const fightOptions = (id: Id): object | undefined => {
    const encounter = room.encounters[room.characters[id]?.encounter ?? ""];
    return encounter?.verdict ? undefined : encounter?.options;
  };
  return { options: room.options, now, characters, inCombat: inCombat(room.encounters), fightOptions };
}
