import { lineUp } from "../ready-made.ts";
import type { ReadyMade, ReadyMadeFight } from "../ruleset.ts";
import { HOUSE } from "./house.ts";
import { ACTION_KINDS } from "./labels.ts";
import type { Rings, RingsSheet, WeaponSet } from "./types.ts";

function set(name: string, stat: string, tactic: string, damage: string): WeaponSet {
  return { name, stat, tactic, damage, broken: false };
}

function sheet(
  hp: number,
  [body, mind, spirit]: [number, number, number],
  [melee, ranged]: [number, number],
  weapons: WeaponSet[],
  more: Partial<RingsSheet> = {},
): RingsSheet {
  const { actions, weaponSlots, zone } = HOUSE;
  const kit = { weapons, equipped: weapons.map(({ name }) => name), weaponSlots, rings: [], wonderworks: [] };
  const numbers = { maxHp: hp, hp, stats: { body, mind, spirit }, tactics: { melee, ranged } };
  return { ...numbers, actions, can: ACTION_KINDS, zone, ...kit, ...more };
}

export const READY_MADE: readonly ReadyMade<Rings>[] = [
  {
    name: "Bruiser",
    about: "Gets close, and stays there.",
    sheet: sheet(
      26,
      [4, 0, 1],
      [2, 0],
      [set("Anchor", "body", "melee", "1d8"), set("Thrown bench", "body", "ranged", "1d4")],
      {
        rings: [{ name: "Ring of Iron", effect: { defense: 3, until: "own-turn" } }],
      },
    ),
  },
  {
    name: "Pianist",
    about: "Drops a piano on you from across the room.",
    sheet: sheet(
      18,
      [0, 4, 1],
      [0, 2],
      [set("Piano", "mind", "ranged", "1d8"), set("Tuning fork", "mind", "melee", "1d4")],
      {
        wonderworks: [{ name: "Requiem", effect: { stat: "spirit", until: "encounter" } }],
      },
    ),
  },
  {
    name: "Warden",
    about: "Keeps the others standing, and hurries them along.",
    sheet: sheet(22, [1, 1, 3], [1, 1], [set("Lantern staff", "spirit", "melee", "1d6")], {
      rings: [
        { name: "Ring of Dawn", stat: "spirit", tactic: "ranged", damage: "1d6" },
        { name: "Ring of Shelter", effect: { defense: 4, until: "round" } },
      ],
      wonderworks: [{ name: "Quickening", effect: { actions: 1, until: "own-turn" } }],
    }),
  },
  {
    name: "Hexer",
    about: "Spoils your aim and steals your time.",
    sheet: sheet(
      16,
      [1, 2, 3],
      [1, 1],
      [set("Crows", "spirit", "ranged", "1d6"), set("Hatpin", "mind", "melee", "1d6")],
      {
        rings: [
          { name: "Ring of Fog", effect: { roll: -3, until: "target-turn" } },
          { name: "Ring of Lead", effect: { actions: -1, until: "target-turn" } },
        ],
      },
    ),
  },
  {
    name: "Skeleton",
    about: "Two actions, and only two ideas.",
    sheet: sheet(8, [1, 0, 0], [1, 0], [set("Rusty blade", "body", "melee", "1d4")], {
      actions: 2,
      can: ["attack", "move"],
    }),
  },
  {
    name: "Colossus",
    about: "Four actions, a body of stone and not much of a mind.",
    sheet: sheet(
      100,
      [5, 0, 2],
      [1, 0],
      [set("Stone fists", "body", "melee", "1d8"), set("Boulder", "body", "ranged", "1d6")],
      {
        actions: 4,
        can: ["attack", "move", "other"],
      },
    ),
  },
];

export const READY_MADE_FIGHTS: readonly ReadyMadeFight<Rings>[] = [
  {
    name: "The hexer's crypt",
    about: "A hexer hides behind four skeletons.",
    combatants: [
      ...lineUp(READY_MADE, "Party", ["Bruiser", "Pianist"], { zone: 2 }),
      ...lineUp(READY_MADE, "Foes", ["Skeleton", "Skeleton", "Skeleton", "Skeleton"], { zone: 4 }),
      ...lineUp(READY_MADE, "Foes", ["Hexer"], { zone: 5 }),
    ],
  },
  {
    name: "The colossus wakes",
    about: "Three against one, who is best attacked through the mind.",
    combatants: [
      ...lineUp(READY_MADE, "Party", ["Bruiser", "Pianist", "Warden"], { zone: 2 }),
      ...lineUp(READY_MADE, "Foes", ["Colossus"], { zone: 4 }),
    ],
  },
];
