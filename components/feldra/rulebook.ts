import { HOUSE_TABLE } from "../../lib/rules/feldra/house.ts";
import { SIDES_AND_ENDINGS, type Rulebook } from "../rules/rulebook.ts";

export const feldraRules: Rulebook = {
  id: "feldra",
  name: "Feldra",
  about: "No dice and no turns. Everyone names a target, then shows three stones at the same moment.",
  house: HOUSE_TABLE,
  chapters: [
    {
      title: "A round",
      rules: [
        "First everyone secretly names one target, or decides to flee. Two fighters form a pair when either has named the other. Who named whom makes no further difference.",
        "Then everyone who is in a pair secretly takes three stones from their pool. That one hand meets all of their opponents.",
        { ruling: "Stones go back into the pool after each round. They are never used up." },
        "In each pair, stones of the same colour cancel one another. Among those that remain, Power hits Skill, Skill hits Speed, and Speed hits Power.",
        "A hit deals 1 damage, unless the sheet says otherwise. All damage lands together, so two fighters can bring each other down.",
        {
          house:
            "At the quick pace you choose your target, your stones and whom to disarm all at once. The round is worked out in the same way.",
        },
      ],
    },
    {
      title: "Weapons",
      rules: [
        "A broadsword adds 1 damage when you score a Power hit.",
        { ruling: "It adds 1 in each pair, however many Power hits there are." },
        "A dagger wipes out all of an opponent's hits on you when you score a Speed hit on them.",
        { ruling: "Hits that were wiped out earn no disarm and no broadsword bonus." },
        "A rapier lets you give up the damage of one Skill hit to disarm that opponent for the next round.",
        {
          ruling:
            "You can do so once in each pair, even while fleeing, and even to someone who is disarmed already. Someone who carries no weapon cannot be disarmed.",
        },
        "Without a weapon, or while disarmed, your hits deal no damage.",
        { ruling: "While you are disarmed, your weapon's special benefit is gone too." },
        { ruling: "A plain weapon deals its damage and has no benefit." },
      ],
    },
    {
      title: "Fleeing",
      rules: [
        "While you flee you deal no damage, though a dagger still protects you and a rapier can still disarm.",
        "If the round does you no damage, you are away, and cannot come back to this fight.",
        "If nobody names you, you get away without showing stones.",
      ],
    },
    {
      title: "Wounds, recovery and death",
      rules: [
        "At 0 HP or less you are Wounded: helpless, and out of the fight.",
        "Five minutes after you flee or your fight ends, your HP rises to your recovery HP if it is lower. Above 0 HP you wake. Entering another fight stops the clock.",
        "Only abilities heal you further, and never past your max HP. The GM applies them.",
        "When the fight is over, anyone standing can set out to kill someone who is Wounded. Anyone who is neither Wounded nor dead can prevent it just by saying so, which is likely to start another fight.",
        { house: "They have 15 seconds to do it, and so has the GM. A victim who wakes in that time is spared." },
        { ruling: "The fight that follows is a new one, so those who fled the last may join it." },
      ],
    },
    SIDES_AND_ENDINGS,
  ],
};
