import { HOUSE_TABLE } from "../../lib/rules/dodge-block/house.ts";
import { SRD_NOTICE, SRD_REDUCTION, SRD_SPELLS, SRD_WEAPONS } from "../../lib/rules/dodge-block/srd.ts";
import { SECRET_ORDERS, SIDES_AND_ENDINGS, ZONES, type Rulebook } from "../rules/rulebook.ts";
import { spellInWords, weaponInWords } from "./gear-words.ts";

export const dodgeBlockRules: Rulebook = {
  id: "dodge-block",
  name: "Dodge & Block",
  about: "Small numbers and two chances to defend. Once HEALTH is gone, a fight is lost through STAMINA and WILL.",
  house: HOUSE_TABLE,
  notice: `${SRD_NOTICE} ${SRD_REDUCTION}`,
  chapters: [
    {
      title: "A turn",
      rules: [
        "You have three actions. At most one of them is an attack, and fleeing ends your turn.",
        { ruling: "A grapple counts as your attack, and so does any spell that deals damage." },
        {
          house:
            "The turn order is d20 + QUICKNESS, rolled once for the whole fight. A tie goes to whoever is earlier on the roster.",
        },
        {
          house:
            "Melee, grapples and touch spells need a close target. Ranged weapons, thrown weapons and other spells reach any zone.",
        },
      ],
    },
    {
      title: "An attack",
      rules: [
        "Roll d20, and add a trait and the weapon's modifier. Magic uses KNOWLEDGE. Ranged, thrown and finesse weapons use PRECISION. Everything else uses STRENGTH.",
        "The defender rolls d20 + QUICKNESS, and dodges with a higher total. A tie is not enough.",
        "Failing that, the defender rolls d20 + CAUTION, and blocks with a higher total. A block takes off 1, plus the shield, plus half the margin. At least 1 damage always gets through.",
        "Damage is the weapon's or the spell's dice, with nothing added. There are no critical hits. Bare hands deal 1d4.",
        { ruling: "A versatile weapon rolls its larger die in melee if you have no shield." },
        { ruling: "A net deals no damage and cannot be blocked. Unless it is dodged, you hold the target." },
      ],
    },
    {
      title: "Taking damage",
      rules: [
        "Damage comes off HEALTH. Whatever HEALTH cannot take is shared between STAMINA and WILL. No pool goes below 0.",
        {
          ruling:
            "An odd point goes to STAMINA, or to WILL if STAMINA was already empty. What an empty pool cannot take is lost.",
        },
        "You fight on at 0 HEALTH, but each hit that hurts you and leaves you there may wound you. The GM decides, and play does not wait.",
        "At 0 WILL you surrender on the spot.",
        "At 0 STAMINA you flip a coin as each of your turns begins. On a 1 you pass out.",
        {
          house:
            "Surrender, unconsciousness, flight and holds all end with the fight. A rest refills every pool, and leaves wounds as they are.",
        },
      ],
    },
    {
      title: "Spells and saving throws",
      rules: [
        "A spell that calls for a save is neither dodged nor blocked. Each target rolls d20 and a stat against the caster's KNOWLEDGE + 10.",
        "STR saves add STRENGTH, DEX saves QUICKNESS and INT saves KNOWLEDGE. CON saves add what is left of STAMINA, and WIS and CHA saves what is left of WILL.",
        {
          ruling:
            "Matching the number is a save, which means half the damage or none, as the spell says. The damage is rolled once, before anyone saves.",
        },
        {
          ruling:
            "Only a spell with an area takes several targets, and they must share a zone. Scorching Ray is three attack rolls at one target, and Magic Missile always hits.",
        },
        {
          house:
            "Each spell of level 1 or higher can be cast once in a fight. If a spell deals no damage, its save is rolled and the GM applies the effect.",
        },
      ],
    },
    {
      title: "Flight and holds",
      rules: [
        "Running costs 1 STAMINA, and so does giving chase. An enemy chases you if their orders say so, they were close at some point in your turn, they have STAMINA, and nobody holds them. They follow you to your zone.",
        { ruling: "You cannot run with no STAMINA, or while you are held." },
        "You roll d20 + QUICKNESS once, and so does each chaser. Beat every one of them by 5 or more and you are away. With nobody chasing, you are away without a roll.",
        "Each chaser who rolls higher than you gets a free attack with their first weapon, or a free grapple.",
        { ruling: "If you lead by 4 or less, or tie, you do not get away and they get nothing free." },
        {
          house:
            "In a grapple both roll d20 + STRENGTH, and the grappler needs the higher total. Someone held cannot move, run or chase until they win that same contest, or the holder changes zone or is out.",
        },
      ],
    },
    SECRET_ORDERS,
    ZONES,
    SIDES_AND_ENDINGS,
    {
      title: "Weapons",
      rules: ["A sheet can also have weapons of its own, such as claws."],
      table: {
        columns: ["Weapon", "What it does"],
        rows: SRD_WEAPONS.map((weapon) => [weapon.name, weaponInWords({ ...weapon, modifier: 0 })]),
      },
    },
    {
      title: "Spells",
      rules: ["A sheet can also have spells of its own."],
      table: { columns: ["Spell", "What it does"], rows: SRD_SPELLS.map((spell) => [spell.name, spellInWords(spell)]) },
    },
  ],
};
