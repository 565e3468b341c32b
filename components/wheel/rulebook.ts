import { ARMORS, SHIELDS, WEAPONS } from "../../lib/rules/wheel/armory.ts";
import { describeDefense } from "../../lib/rules/wheel/describe-defense.ts";
import { describeCondition, describeOption } from "../../lib/rules/wheel/descriptions.ts";
import { HOUSE, HOUSE_TABLE } from "../../lib/rules/wheel/house.ts";
import { CONDITION_NAMES, DEFENSE_NAMES, OPTION_NAMES } from "../../lib/rules/wheel/labels.ts";
import { CONDITIONS, DEFENSES, TURN_OPTIONS } from "../../lib/rules/wheel/terms.ts";
import { SECRET_ORDERS, SIDES_AND_ENDINGS, ZONES, type Rulebook } from "../rules/rulebook.ts";
import { armorInWords, shieldInWords, weaponInWords } from "./gear-words.ts";

// These two have chapters of their own.
const { turnOptions: _turnOptions, defenses: _defenses, ...house } = HOUSE_TABLE;

export const wheelRules: Rulebook = {
  id: "wheel",
  name: "Fatigue Wheel",
  about:
    "Your weapon's speed carries you round a wheel of turns, and everything that you do brings you nearer to exhaustion.",
  house,
  chapters: [
    {
      title: "The wheel",
      rules: [
        "The wheel has 20 slots, and a round runs from slot 20 down to slot 1. You roll a d20 for the slot at which you start.",
        "Where two start on one slot, the more agile goes first. If they are equally agile, they roll against each other until one wins.",
        {
          ruling:
            "When people meet on a slot later, agility decides again, and after that the order in which they began. Nobody rolls.",
        },
        "An attack shifts your slot by your weapon's speed, whether it lands or not. Anything else leaves you where you are.",
        "A slow weapon takes you to a lower slot next round. A fast one takes you higher, and if that carries you past 20, you come round to the bottom of this very round and act again.",
        {
          ruling:
            "If a slow weapon takes you under slot 1, a whole round goes by without your turn. You still pick a defence for it.",
        },
        {
          house:
            "You can order a second action for a second turn. If you do not, you do the first once more. Changing weapons is free.",
        },
      ],
    },
    {
      title: "An attack",
      rules: [
        "Say which of your weapon's types of damage you use: pierce, slash, chop or bludgeon.",
        "Roll a d20 and add your attack, your skill's levels and attack bonus, and any other bonus. The defender rolls a d20 and adds agility, their skill's levels and defence bonus and any other bonus, less their armor's penalty.",
        { ruling: "You need the higher total. Equal totals are a miss." },
        "A hit deals your strength, the weapon's damage of that type, and your skill's damage. Winning by 20 or more is a critical hit, in which the weapon's share counts double.",
        "A shield, armor of that type and natural armor each take some of it off. A shield that was used to deflect takes off nothing. Shield and armor are worn down by half of what they stop.",
        {
          ruling:
            "The shield takes its part first, then the armor, then natural armor. What is left comes off life, which is a pool of its own, apart from the ability called health.",
        },
        {
          house: "A shield or an armor that is worn down to 0 stops nothing more, though the armor still hampers you.",
        },
      ],
    },
    {
      title: "Fatigue",
      rules: [
        "Your PAP is the sum of your physical abilities. Your MAP is the sum of your mental ones, not counting ego. Actions and defences are paid from them, once they are done.",
        "Whenever either runs out you earn a fatigue counter, and both are refilled, but only to a half of their maximum, the next time to a quarter, and then to an eighth.",
        {
          ruling:
            "You may pay with less than the price, and owe nothing afterwards. Only a price above your fully rested maximum is out of your reach. A refill always gives at least 1.",
        },
        "With the fourth counter you are exhausted, and can do nothing but defend.",
        { house: "You then defend at −4. A fight in which everyone left is exhausted is a draw." },
        "Eight hours of sleep take all your counters away. After a shorter night you begin with one counter and half of each pool.",
      ],
    },
    {
      title: "Dying and healing",
      rules: [
        "A unit with no life left is dead. A character falls unconscious and is dying.",
        {
          ruling:
            "From the next round on, each round ends with the dying either stabilizing or bleeding 1. Once they have bled as much as their health, they are dead, however light or heavy the blow was.",
        },
        { house: "To stabilize, roll a d20 and add health, and reach 20." },
        "Any healing wakes you and stops the bleeding.",
        { house: "You act again in the following round, from the slot that you had." },
        { house: "Rounds can go on after the fight for as long as someone is dying." },
        "Every day gives back 1 life for each 8 points of health.",
        { ruling: "It always gives back at least 1." },
        "If a whole party goes down, the GM decides what becomes of it: it is taken prisoner, or else one of its members dies and the rest survive.",
      ],
    },
    {
      title: "Options on your turn",
      rules: [
        {
          house:
            "The system names these options and leaves what they do to the table, so every number here can be changed. Everything from Attack down to a harmful Power is an attack: it is rolled, it shifts you on the wheel, and unless it says otherwise it needs a close target. A charge at someone who is close already is a plain attack. A power's own price comes on top, it has speed 0, and it gains nothing from weapon skill. Neither a power nor a slam can be a critical hit.",
        },
      ],
      table: {
        columns: ["Option", "PAP", "What it does"],
        rows: TURN_OPTIONS.map((option) => [
          OPTION_NAMES[option],
          String(HOUSE.turnOptions[option].pap),
          describeOption(HOUSE, option),
        ]),
      },
    },
    {
      title: "Defences",
      rules: [{ house: "You pick one in secret with your orders, and it meets every attack on you in that round." }],
      table: {
        columns: ["Defence", "What it does"],
        rows: DEFENSES.map((defense) => [DEFENSE_NAMES[defense], describeDefense(HOUSE, defense)]),
      },
    },
    {
      title: "Conditions",
      rules: [{ house: "All of them end with the fight." }],
      table: {
        columns: ["Condition", "What it does"],
        rows: CONDITIONS.map((condition) => [CONDITION_NAMES[condition], describeCondition(HOUSE, condition)]),
      },
    },
    SECRET_ORDERS,
    ZONES,
    SIDES_AND_ENDINGS,
    {
      title: "Armory",
      rules: [{ house: "The sheet form offers these, and any of their numbers can be changed there." }],
      table: {
        columns: ["Item", "Its numbers"],
        rows: [
          ...Object.values(WEAPONS).map((weapon) => [weapon.name, weaponInWords(weapon)]),
          ...Object.values(ARMORS).map(({ name, armor }) => [name, armorInWords(armor)]),
          ...Object.values(SHIELDS).map(({ name, shield }) => [name, shieldInWords(shield)]),
        ],
      },
    },
  ],
};
