import { HOUSE_TABLE } from "../../lib/rules/rings/house.ts";
import { SECRET_ORDERS, SIDES_AND_ENDINGS, ZONES, type Rulebook } from "../rules/rulebook.ts";

export const ringsRules: Rulebook = {
  id: "rings",
  name: "RINGS",
  about:
    "Fight with anything you can name. RINGS itself gives the structure and no dice, so every roll here is a house rule.",
  house: HOUSE_TABLE,
  chapters: [
    {
      title: "Actions, turns, rounds and encounters",
      rules: [
        "A turn is one unit's actions. Most have three, but a unit can have more or fewer, or only some kinds.",
        "You can always skip your turn, or stop before your actions are spent.",
        "A round gives everyone a turn, and an encounter is as many rounds as it takes. An encounter can also be a scene with no fighting, which goes on until the GM ends it.",
        "Talking is free, and never changes a roll. Anything that would change one takes an action.",
        {
          house:
            "The turn order is a d20, rolled once, highest first. A tie goes to whoever is earlier on the roster, and reinforcements go last.",
        },
        {
          house:
            "You can plan as many actions as you have when you lock in. If you have fewer by the time your turn starts, the extra ones lapse.",
        },
      ],
    },
    {
      title: "What an action can be",
      rules: [
        {
          house:
            "Attack: roll d20 and add the stat and the tactic of your weapon or Ring. You hit on 10 plus the target's score in that same stat, or more, and roll its damage. MELEE works only on someone close.",
        },
        {
          ruling:
            "Nothing stops you from attacking with all of your actions. RANGED works only on someone far, unless the GM lets it reach both.",
        },
        { house: "Move: one zone." },
        {
          house:
            "Heal: you or someone close regains d6 HP, up to the maximum, and wakes if down. Each unit can heal three times in an encounter.",
        },
        { house: "Skill roll: d20 and a stat against a difficulty, which is 10 unless another is named." },
        {
          house:
            "Assist: someone gets +2 on their next d20. It is gone once they use it, or when their next turn ends.",
        },
        { house: "Use a Ring or a Wonderwork: its effect goes on you, or on anyone at any distance." },
        { house: "At 0 HP you are down." },
        {
          house:
            "The stats are BODY, MIND and SPIRIT, and the tactics MELEE and RANGED. The GM can rename them and add more.",
        },
      ],
    },
    {
      title: "Effects",
      rules: [
        {
          house:
            "An effect can change its bearer's rolls, how hard they are to hit, or how many actions they have. Getting one that you already bear renews it rather than doubling it.",
        },
        "An effect can also make a weapon roll another stat for a while. Its tactic never changes.",
        "Every effect has a deadline: the close of the current turn, of the next turn that its target or its user takes, of the round, or of the encounter. It is gone before whatever comes next begins, so reinforcements never meet a round's effects.",
        { ruling: "Such a deadline passes even if its owner skips that turn, or is no longer there to take it." },
        { house: "The GM can put an effect on anyone, and tie its end to anyone's turn." },
      ],
    },
    {
      title: "Weapon sets and Rings",
      rules: [
        "A weapon's name is yours to invent and has no effect. Its stat and its tactic are what count.",
        "You can carry any number of weapons, but bring just two sets into an encounter, unless a power says more. Switching between them is free.",
        "A set that breaks cannot be used, and cannot be swapped for another until the encounter is over.",
        "You pick stat and tactic for the weapons that you start with. The GM picks them for a weapon that you find.",
        "Between encounters the GM can grant you a level-up, which lets you create one set or replace one.",
        "You can wear up to ten Rings. One that attacks has its own stat and tactic, and does not take up a set.",
      ],
    },
    SECRET_ORDERS,
    ZONES,
    SIDES_AND_ENDINGS,
  ],
};
