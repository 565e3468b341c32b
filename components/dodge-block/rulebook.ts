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
        "Your turn holds up to three actions, with room for a single attack among them. Nothing can follow an attempt to flee. A move covers one zone.",
        { ruling: "A grapple counts as your attack, and so does any spell that deals damage." },
        {
          house:
            "Everyone rolls d20 and adds QUICKNESS as they enter, and that fixes their place for the whole fight. The roster settles ties.",
        },
        {
          house:
            "To grapple, strike in melee or cast by touch, you have to share a zone with your target. Shots, throws and all other spells carry across the field.",
        },
      ],
    },
    {
      title: "An attack",
      rules: [
        "Roll d20, and add a trait and the weapon's modifier. Magic uses KNOWLEDGE. Ranged, thrown and finesse weapons use PRECISION. Everything else uses STRENGTH.",
        "The defender rolls d20 + QUICKNESS, and dodges with a higher total. A tie is not enough.",
        "Failing that, the defender rolls d20 + CAUTION, and blocks with a higher total, shield or no shield. A block takes off 1, plus the shield, plus half the margin. At least 1 damage always gets through.",
        "Damage is the weapon's or the spell's dice, with nothing added. There are no critical hits. Bare hands deal 1d4.",
        { ruling: "With no shield in your other hand, a versatile weapon deals its bigger die at close quarters." },
        { ruling: "Only a dodge stops a net. It does not hurt, but leaves its target in your hold." },
      ],
    },
    {
      title: "Taking damage",
      rules: [
        "Damage comes off HEALTH. Whatever HEALTH cannot take is shared between STAMINA and WILL. No pool goes below 0.",
        {
          ruling:
            "STAMINA takes the bigger half of an uneven split, unless it was empty before the blow. Then WILL does. What an empty pool cannot take is lost.",
        },
        "You fight on at 0 HEALTH, but each hit that hurts you and leaves you there may wound you. The GM decides, and play does not wait.",
        "At 0 WILL you surrender on the spot.",
        "At 0 STAMINA you flip a coin as each of your turns begins. On a 1 you pass out.",
        {
          house:
            "Surrender, unconsciousness, flight and holds all end with the fight, though someone with no WILL left must rest before entering another. A rest refills every pool, and leaves wounds as they are.",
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
            "Equalling that number is enough. A save halves the damage or avoids it, depending on the spell, and the caster makes one damage roll for all targets before any of them saves.",
        },
        {
          house:
            "A spell needs an area to catch more than one target, and even then they must stand together in a zone. Scorching Ray rolls to hit three times against a single target. Magic Missile needs no roll to hit.",
        },
        {
          house:
            "Cantrips are unlimited, and anything stronger is spent for the rest of the fight once cast. For a spell that does not hurt, the app rolls the save and leaves the effect to the GM.",
        },
      ],
    },
    {
      title: "Flight and holds",
      rules: [
        "Running costs 1 STAMINA, and so does giving chase. Whether you would chase, and then strike or grapple, is part of your secret orders for the round; by default you let them go. A chaser must have been close at some point in the runner's turn, have STAMINA, and be unheld. Chasers end up in the runner's zone.",
        { ruling: "You cannot run with no STAMINA, or while you are held." },
        "You roll d20 + QUICKNESS once, and so does each chaser. Beat every one of them by 5 or more and you are away. With nobody chasing, you are away without a roll.",
        "Each chaser who rolls higher than you gets a free grapple or a free blow with their first weapon. They take them in roster order.",
        { ruling: "A chaser whom you lead by 4 or less, or tie with, keeps you in the fight but gets nothing free." },
        {
          house:
            "In a grapple both roll d20 + STRENGTH, and the grappler needs the higher total. While held you cannot move, run or chase. You get free by spending an action to win that contest yourself, or when your holder leaves the zone or the fight. Each holder has to be shaken off separately.",
        },
      ],
    },
    SECRET_ORDERS,
    ZONES,
    SIDES_AND_ENDINGS,
    {
      title: "Weapons",
      rules: ["These are from the System Reference Document. A sheet can also have weapons of its own, such as claws."],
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
