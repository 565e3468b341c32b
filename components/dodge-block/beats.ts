import { FLIGHT_COST } from "../../lib/rules/dodge-block/aim.ts";
import type { DodgeBlockEvent, Profile } from "../../lib/rules/dodge-block/types.ts";
import { STATE_NAMES } from "../../lib/rules/dodge-block/labels.ts";
import type { NameOf } from "../../lib/rules/ruleset.ts";
import { damageBeat, markBeat, totalsOf } from "../turns/beats.ts";
import type { Beat } from "../turns/kit.ts";

const RESULTS = { dodged: "Dodged", blocked: "Blocked", hit: "Hit" };
const CALLS = { dodged: "miss", blocked: "block", hit: "hit" } as const;
const CHASES = { outrun: "Left behind", "keeps-up": "Keeps up", catches: "Catches up" };
const FATES = { surrendered: "You surrendered.", unconscious: "You fell unconscious.", fled: "You got away." };

export function beat(event: DodgeBlockEvent, nameOf: NameOf): Beat | null {
  switch (event.type) {
    case "attack": {
      const { who, whom, roll, dodge, block, result } = event;
      const word = result === "hit" ? undefined : RESULTS[result];
      return {
        roll,
        against: dodge,
        text: event.manner === "free" ? `${nameOf(who)} strikes ${nameOf(whom)}` : nameOf(whom),
        totals: totalsOf(["", roll], ["dodge ", dodge], ["block ", block]),
        result: RESULTS[result],
        tone: result === "dodged" ? "plain" : "brass",
        aim: [who, whom],
        call: { on: whom, kind: CALLS[result], word },
      };
    }
    case "damage-roll":
      return { roll: event.roll };
    case "damage":
      return damageBeat(event);
    case "cast":
      return { text: event.spell };
    case "save":
      return {
        against: event.roll,
        text: `${nameOf(event.who)}, ${event.save} save`,
        totals: totalsOf(["", event.roll], ["needs ", event.against]),
        result: event.saved ? "Saved" : "Failed",
        aim: [event.whom, event.who],
        call: event.saved ? { on: event.who, kind: "block", word: "Saved" } : undefined,
      };
    case "spell-effect":
      return {
        result: "For the GM to apply",
        tone: "brass",
        aim: [event.who, event.whom],
        call: { on: event.whom, kind: "mark", word: event.spell },
      };
    case "grapple":
    case "break-free":
      return {
        roll: event.roll,
        against: event.against,
        text: `${nameOf(event.who)} ${event.type === "grapple" ? "grabs" : "struggles with"} ${nameOf(event.whom)}`,
        totals: totalsOf(["", event.roll], ["against ", event.against]),
        result: event.won ? undefined : "Fails",
        aim: [event.who, event.whom],
        call: event.won ? undefined : { on: event.whom, kind: "miss", word: "Resists" },
      };
    case "held":
      return markBeat(event.who, "Held");
    case "freed":
      return markBeat(event.who, "Free", "good");
    case "coin":
      return { roll: { sides: 2, faces: [event.face], bonuses: [], total: event.face }, text: "No STAMINA: the coin" };
    case "out":
      return event.state === "fled"
        ? markBeat(event.who, STATE_NAMES.fled, "good", "escape")
        : markBeat(event.who, STATE_NAMES[event.state], "harm", "knockout");
    case "flee":
      return { roll: event.roll, text: "Runs", totals: totalsOf(["", event.roll]) };
    case "chase":
      return {
        roll: event.roll,
        text: `${nameOf(event.who)} gives chase`,
        totals: totalsOf(["", event.roll]),
        result: CHASES[event.result],
        aim: [event.who, event.whom],
      };
    case "no-escape":
      return markBeat(event.who, "No escape");
    default:
      return null;
  }
}

export function rewind({ stamina }: Profile, event: DodgeBlockEvent): Partial<Profile> | null {
  if ((event.type === "flee" || event.type === "chase") && stamina !== undefined)
    return { stamina: stamina + FLIGHT_COST };
  if (event.type === "damage") return event.before ?? null;
  if (event.type === "out") return { state: "fighting" };
  if (event.type === "held" || event.type === "freed") return { held: event.type === "freed" };
  return null;
}

export function fate(event: DodgeBlockEvent): string | null {
  if (event.type === "out") return FATES[event.state];
  if (event.type === "damage" && event.woundCheck !== undefined) return "The GM checks for a wound.";
  if (event.type === "no-escape") return "You did not get away.";
  if (event.type === "freed") return "You got free.";
  return event.type === "held" ? "You were seized." : null;
}
