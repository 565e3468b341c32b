import { FLIGHT_COST } from "../../lib/rules/dodge-block/aim.ts";
import type { DodgeBlockEvent, Profile } from "../../lib/rules/dodge-block/types.ts";
import { STATE_NAMES } from "../../lib/rules/dodge-block/labels.ts";
import type { Roll } from "../../lib/rules/roll.ts";
import type { NameOf } from "../../lib/rules/ruleset.ts";
import type { Beat } from "../turns/kit.ts";

const RESULTS = { dodged: "Dodged", blocked: "Blocked", hit: "Hit" };
const CHASES = { outrun: "Left behind", "keeps-up": "Keeps up", catches: "Catches up" };
const FATES = { surrendered: "You surrendered.", unconscious: "You fell unconscious.", fled: "You got away." };

function totals(...rolls: [string, Roll | number | undefined][]): string {
  const known = rolls.flatMap(([label, roll]) =>
    roll === undefined ? [] : `${label}${typeof roll === "number" ? roll : roll.total}`,
  );
  return known.length > 0 ? `: ${known.join(", ")}` : "";
}

export function beat(event: DodgeBlockEvent, nameOf: NameOf): Beat | null {
  switch (event.type) {
    case "attack": {
      const { roll, dodge, block, result } = event;
      const text = `${nameOf(event.whom)}${totals(["", roll], ["dodge ", dodge], ["block ", block])}`;
      return {
        roll,
        text: event.manner === "free" ? `${nameOf(event.who)} strikes ${text}` : text,
        result: RESULTS[result],
        tone: result === "dodged" ? "plain" : "brass",
      };
    }
    case "damage-roll":
      return { roll: event.roll };
    case "damage":
      return { result: `${nameOf(event.who)} takes ${event.amount}`, tone: "harm" };
    case "cast":
      return { text: event.spell };
    case "save":
      return {
        roll: event.roll,
        text: `${nameOf(event.who)}, ${event.save} save${totals(["", event.roll], ["needs ", event.against])}`,
        result: event.saved ? "Saved" : "Failed",
      };
    case "spell-effect":
      return { result: "For the GM to apply", tone: "brass" };
    case "grapple":
    case "break-free":
      return {
        roll: event.roll,
        text: `${nameOf(event.who)} ${event.type === "grapple" ? "grabs" : "struggles with"} ${nameOf(event.whom)}${totals(["", event.roll], ["against ", event.against])}`,
        result: event.won ? undefined : "Fails",
      };
    case "held":
      return { result: `${nameOf(event.who)} is held`, tone: "brass" };
    case "freed":
      return { result: `${nameOf(event.who)} is free`, tone: "good" };
    case "coin":
      return { roll: { sides: 2, faces: [event.face], bonuses: [], total: event.face }, text: "No STAMINA: the coin" };
    case "out":
      return {
        result: `${nameOf(event.who)}: ${STATE_NAMES[event.state]}`,
        tone: event.state === "fled" ? "good" : "harm",
      };
    case "flee":
      return { roll: event.roll, text: `Runs${totals(["", event.roll])}` };
    case "chase":
      return {
        roll: event.roll,
        text: `${nameOf(event.who)} gives chase${totals(["", event.roll])}`,
        result: CHASES[event.result],
      };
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
