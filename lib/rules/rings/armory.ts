import { gmOnly, withSheet, withStatus } from "../camp.ts";
import { parse } from "../parse.ts";
import { Refusal, refuseIf } from "../refusal.ts";
import type { Actor, Camp } from "../ruleset.ts";
import { called, sameName } from "../turns/legality.ts";
import { whyBadKit } from "./kit.ts";
import { weaponSchemaFor } from "./sheet-schema.ts";
import type { ActionOf, Character, OwnEvent, Rings, RingsSheet, WeaponSet } from "./types.ts";

export type Outcome = [Character, OwnEvent];

function withKit(character: Character, kit: Partial<Pick<RingsSheet, "weapons" | "equipped">>): Character {
  const after = withSheet(character, kit);
  refuseIf(whyBadKit(after.sheet));
  return after;
}

function carried({ name, sheet }: Character, weapon: string): WeaponSet {
  const set = called(sheet.weapons, weapon);
  if (!set) throw new Refusal("not-found", `${name} carries no weapon called ${JSON.stringify(weapon)}.`);
  return set;
}

function betweenEncounters(camp: Camp<Rings>, { id, name }: Character, doing: string): void {
  if (camp.inCombat.has(id)) throw new Refusal("illegal", `${name} cannot ${doing} until the encounter is over.`);
}

/** It fills a free slot, unless an encounter has already fixed the sets. */
function takeUp(camp: Camp<Rings>, character: Character, weapon: WeaponSet): Character {
  const { weapons, equipped, weaponSlots } = character.sheet;
  const hasRoom = equipped.length < weaponSlots && !camp.inCombat.has(character.id);
  return withKit(character, {
    weapons: [...weapons, weapon],
    equipped: hasRoom ? [...equipped, weapon.name] : equipped,
  });
}

function replace(character: Character, old: WeaponSet, weapon: WeaponSet): Character {
  const { weapons, equipped } = character.sheet;
  return withKit(character, {
    weapons: weapons.map((one) => (one === old ? weapon : one)),
    equipped: equipped.map((name) => (sameName(name, old.name) ? weapon.name : name)),
  });
}

function readWeapon({ options }: Camp<Rings>, input: unknown): WeaponSet {
  return parse(weaponSchemaFor(options), input, "The weapon");
}

export function markBroken(character: Character, weapon: string, broken: boolean): Outcome {
  const set = carried(character, weapon);
  if (set.broken === broken) throw new Refusal("stale", `${set.name} is ${broken ? "already" : "not"} broken.`);
  return [
    replace(character, set, { ...set, broken }),
    { type: broken ? "broken" : "mended", who: character.id, weapon: set.name },
  ];
}

export function find(camp: Camp<Rings>, character: Character, action: ActionOf<"find">): Outcome {
  const weapon = readWeapon(camp, action.weapon);
  return [takeUp(camp, character, weapon), { type: "found", who: character.id, weapon: weapon.name }];
}

export function grantLevelUp(camp: Camp<Rings>, character: Character): Outcome {
  betweenEncounters(camp, character, "level up");
  return [
    withStatus(character, { levelUps: character.status.levelUps + 1 }),
    { type: "level-up-granted", who: character.id },
  ];
}

export function levelUp(camp: Camp<Rings>, character: Character, action: ActionOf<"level-up">, actor: Actor): Outcome {
  const { levelUps } = character.status;
  if (levelUps === 0) throw new Refusal("illegal", `${character.name} has no level-up to use.`);
  betweenEncounters(camp, character, "level up");
  const weapon = readWeapon(camp, action.weapon);
  if (weapon.damage !== camp.options.damage) gmOnly(actor, `give a new set other damage than ${camp.options.damage}`);
  const old = action.replaces === undefined ? undefined : carried(character, action.replaces);
  const armed = old ? replace(character, old, weapon) : takeUp(camp, character, weapon);
  return [
    withStatus(armed, { levelUps: levelUps - 1 }),
    { type: "level-up", who: character.id, weapon: weapon.name, replaces: old?.name },
  ];
}

export function equip(camp: Camp<Rings>, character: Character, action: ActionOf<"equip">): Outcome {
  betweenEncounters(camp, character, "change the equipped sets");
  const sets = action.sets.map((name) => carried(character, name).name);
  return [withKit(character, { equipped: sets }), { type: "equipped", who: character.id, sets }];
}
