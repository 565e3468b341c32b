import { lineUp } from "../ready-made.ts";
import type { ReadyMade, ReadyMadeFight } from "../ruleset.ts";
import { ZONE_ROWS } from "../turns/zones.ts";
import { ARMORS, SHIELDS, weapon, WEAPONS } from "./armory.ts";
import { maxPools } from "./fatigue.ts";
import type { Weapon } from "./kit.ts";
import type { Wheel, WheelSheet } from "./types.ts";

function sheet(
  [attack, agility, strength, health]: [number, number, number, number],
  life: number,
  more: Partial<WheelSheet> & Pick<WheelSheet, "weapons">,
): WheelSheet {
  const abilities = { attack, agility, strength, health, physical: {}, mental: more.mental ?? { will: 4, wits: 4 } };
  const bare = { naturalArmor: 0, attackBonus: 0, defenseBonus: 0, armor: null, shield: null, powers: [], traits: [] };
  return {
    kind: "character",
    ...abilities,
    maxLife: life,
    life,
    fatigue: 0,
    ...maxPools(abilities),
    ...bare,
    zone: ZONE_ROWS.zone.value,
    ...more,
  };
}

function trained(arm: Weapon, levels: number): Weapon {
  return { ...arm, skill: { ...arm.skill, levels } };
}

export const READY_MADE: readonly ReadyMade<Wheel>[] = [
  {
    name: "Knight",
    about: "Mail, a shield, and a sword for every kind of armor.",
    sheet: sheet([4, 3, 4, 9], 20, {
      weapons: [trained(WEAPONS.sword, 2), WEAPONS.flail],
      armor: ARMORS.mail.armor,
      shield: SHIELDS.round.shield,
    }),
  },
  {
    name: "Cutpurse",
    about: "Daggers that creep up the wheel, until they strike twice in a round.",
    sheet: sheet([5, 6, 2, 7], 14, { weapons: [trained(WEAPONS.daggers, 2)], armor: ARMORS.leather.armor }),
  },
  {
    name: "Archer",
    about: "Reaches any zone, and anything that flies.",
    sheet: sheet([5, 4, 3, 7], 14, {
      weapons: [trained(WEAPONS.bow, 2), WEAPONS.daggers],
      armor: ARMORS.leather.armor,
    }),
  },
  {
    name: "Mystic",
    about: "Spends MAP to wound from afar, or to wake the fallen.",
    sheet: sheet([4, 3, 2, 7], 12, {
      mental: { will: 9, wits: 8, ego: 5 },
      weapons: [WEAPONS.club],
      armor: ARMORS.padded.armor,
      powers: [
        { name: "Ice shard", pap: 0, map: 4, damage: "2d6+2", damageType: "pierce" },
        { name: "Mend", pap: 0, map: 5, heal: "2d4+2" },
      ],
    }),
  },
  {
    name: "Rider",
    about: "Charges and tramples, until someone pulls them from the saddle.",
    sheet: sheet([4, 3, 4, 9], 18, {
      weapons: [trained(WEAPONS.lance, 1), WEAPONS.mace],
      armor: ARMORS.mail.armor,
      shield: SHIELDS.buckler.shield,
      traits: ["mounted"],
    }),
  },
  {
    name: "Brigand",
    about: "A flail that hits hard and slides down the wheel.",
    sheet: sheet([3, 3, 3, 8], 12, { kind: "unit", weapons: [WEAPONS.flail], armor: ARMORS.padded.armor }),
  },
  {
    name: "Rat swarm",
    about: "Bites everyone in its zone, and often.",
    sheet: sheet([5, 5, 2, 8], 14, {
      kind: "unit",
      mental: { wits: 2 },
      weapons: [weapon("Teeth", 5, { pierce: "2d4+2" })],
      traits: ["swarm"],
    }),
  },
  {
    name: "Dragon",
    about: "Flies, dives and swallows. One breath empties its MAP, and tires it at once.",
    sheet: sheet([8, 3, 7, 16], 48, {
      kind: "unit",
      mental: { will: 3, wits: 2, ego: 12 },
      naturalArmor: 2,
      weapons: [weapon("Jaws and claws", -2, { pierce: "2d6", slash: "1d10", bludgeon: "1d8" })],
      powers: [{ name: "Fiery breath", pap: 0, map: 5, damage: "5d6", damageType: "bludgeon" }],
      traits: ["flier", "huge"],
    }),
  },
];

export const READY_MADE_FIGHTS: readonly ReadyMadeFight<Wheel>[] = [
  {
    name: "The toll road",
    about: "Three travellers meet a rider, two brigands, and what lives in the ditch.",
    combatants: [
      ...lineUp(READY_MADE, "Party", ["Knight", "Cutpurse", "Archer"], { zone: 2 }),
      ...lineUp(READY_MADE, "Foes", ["Rider", "Brigand", "Brigand"], { zone: 4 }),
      ...lineUp(READY_MADE, "Foes", ["Rat swarm"], { zone: 1 }),
    ],
  },
  {
    name: "The dragon's ledge",
    about: "Outlast its breath, and it tires before you do.",
    combatants: [
      ...lineUp(READY_MADE, "Party", ["Knight", "Archer", "Mystic"], { zone: 1 }),
      ...lineUp(READY_MADE, "Foes", ["Dragon"], { zone: 5 }),
    ],
  },
];
