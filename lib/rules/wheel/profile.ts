import { withIdentity } from "../fight.ts";
import type { Fight } from "../ruleset.ts";
import { momentOf } from "./clock.ts";
import { isExhausted } from "./fatigue.ts";
import { stateOf, vitalsOf } from "./fighter.ts";
import type { Character, Fighter, FullProfile, OpenProfile, Profile, Wheel } from "./types.ts";

/** One literal, because merging this many fields makes an object that is slow to copy and to compare. */
function fullProfile(character: Character): FullProfile {
  const { sheet, status } = character;
  const state = stateOf(character);
  const { armorHealth, shieldHealth } = vitalsOf(sheet);
  return {
    state,
    zone: sheet.zone,
    next: state === "fighting" && status.clock !== null ? momentOf(status.clock) : null,
    exhausted: isExhausted(sheet),
    armorHealth,
    shieldHealth,
    clock: status.clock,
    place: status.place,
    opening: status.opening,
    conditions: status.conditions,
    heldBy: status.heldBy,
    swallowedBy: status.swallowedBy,
    exposed: status.exposed,
    feinted: status.feinted,
    unmounted: status.unmounted,
    inHand: status.inHand,
    fate: status.fate,
    down: status.down,
    bleed: status.bleed,
    kind: sheet.kind,
    attack: sheet.attack,
    agility: sheet.agility,
    strength: sheet.strength,
    health: sheet.health,
    physical: sheet.physical,
    mental: sheet.mental,
    maxLife: sheet.maxLife,
    life: sheet.life,
    fatigue: sheet.fatigue,
    pap: sheet.pap,
    map: sheet.map,
    naturalArmor: sheet.naturalArmor,
    attackBonus: sheet.attackBonus,
    defenseBonus: sheet.defenseBonus,
    weapons: sheet.weapons,
    armor: sheet.armor,
    shield: sheet.shield,
    powers: sheet.powers,
    traits: sheet.traits,
  };
}

/** Working copies for a round. They are whole profiles, which are quicker to make and to read than merged objects. */
export function fightersOf({ combatants }: Fight<Wheel>): Fighter[] {
  return [...combatants.values()].map((character) => withIdentity(fullProfile(character), character));
}

function openPart(full: FullProfile): OpenProfile {
  const { state, zone, next, exhausted, clock, place, opening } = full;
  const { conditions, heldBy, swallowedBy, exposed, feinted, unmounted, inHand, fate } = full;
  const onTheWheel = { state, zone, next, exhausted, clock, place, opening };
  return { ...onTheWheel, conditions, heldBy, swallowedBy, exposed, feinted, unmounted, inHand, fate };
}

export function profile(character: Character, veiled: boolean): Profile {
  const full = fullProfile(character);
  return veiled ? openPart(full) : full;
}
