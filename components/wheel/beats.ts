import type { NameOf } from "../../lib/rules/ruleset.ts";
import { momentOf } from "../../lib/rules/wheel/clock.ts";
import type { WheelEvent } from "../../lib/rules/wheel/events.ts";
import { CONDITION_NAMES, OPTION_NAMES, STATE_NAMES } from "../../lib/rules/wheel/labels.ts";
import type { Profile, State } from "../../lib/rules/wheel/types.ts";
import { damageBeat, markBeat, totalsOf } from "../turns/beats.ts";
import type { Beat } from "../turns/kit.ts";

const RESULTS = { miss: "Miss", hit: "Hit", critical: "Critical" };
const FATES: Record<State, string> = {
  fighting: "You woke.",
  dying: "You dropped.",
  stable: "You stabilized.",
  dead: "You died.",
};

export function beat(event: WheelEvent, nameOf: NameOf): Beat | null {
  if (!("who" in event)) return null;
  const { who } = event;
  const name = nameOf(who);
  switch (event.type) {
    case "attack": {
      const { whom, roll, against, result } = event;
      return {
        roll,
        against,
        text: nameOf(whom),
        totals: totalsOf(["", roll], ["against ", against]),
        result: RESULTS[result],
        tone: result === "miss" ? "plain" : "brass",
        aim: [who, whom],
        call: {
          on: whom,
          kind: result === "miss" ? "miss" : "hit",
          word: result === "hit" ? undefined : RESULTS[result],
        },
      };
    }
    case "damage-roll":
      return { roll: event.roll };
    case "damage":
      return {
        ...damageBeat(event),
        text: event.digested && `Inside ${nameOf(event.whom)}`,
      };
    case "pay":
      if (event.exhausts) return markBeat(who, "Exhausted", "harm");
      return event.after && event.after.fatigue !== event.before?.fatigue
        ? { result: `${name}: fatigue ${event.after.fatigue}`, tone: "harm" }
        : null;
    case "clock": {
      const [was, is] = [momentOf(event.from), momentOf(event.to)];
      if (event.why === "waking" || was.slot === is.slot) return null;
      if (event.why === "bash") return markBeat(who, `Back to slot ${is.slot}`, "plain");
      return is.round === was.round ? { result: `Again at slot ${is.slot}`, tone: "good" } : null;
    }
    case "condition": {
      const word = CONDITION_NAMES[event.condition];
      if (event.gained) return markBeat(who, word);
      return event.condition === "prone" || event.condition === "held" || event.condition === "swallowed"
        ? { result: `${name}: no longer ${event.condition}`, tone: "good" }
        : null;
    }
    case "feint":
      return markBeat(event.whom, "Off guard");
    case "stands-firm":
      return markBeat(who, "Stands firm", "plain");
    case "unmounted":
      return markBeat(who, "Unhorsed");
    case "wait":
      return { text: "Waits" };
    case "heal":
      return { roll: event.roll, text: event.power, aim: [who, event.whom] };
    case "healed":
      return {
        result: `Regains ${event.amount ?? "life"}`,
        tone: "good",
        call: { on: who, kind: "heal", word: "Healed", amount: event.amount },
      };
    case "stabilize":
      return {
        roll: event.roll,
        text: `${name} tries to stabilize`,
        aim: [who, who],
        ...(!event.stable && markBeat(who, "Bleeds", "harm")),
      };
    case "state": {
      const word = event.to === "fighting" ? "Awake" : STATE_NAMES[event.to];
      return event.to === "dying" || event.to === "dead"
        ? markBeat(who, word, "harm", "knockout")
        : markBeat(who, word, "good");
    }
    default:
      return null;
  }
}

export function rewind({ conditions, exhausted, bleed }: Profile, event: WheelEvent): Partial<Profile> | null {
  switch (event.type) {
    case "damage":
      return event.before ?? null;
    case "healed":
      return { life: event.before };
    case "pay":
      return { ...event.before, exhausted: exhausted && !event.exhausts };
    case "clock":
      return { clock: event.from };
    case "state":
      return { state: event.from };
    case "stabilize":
      return event.stable || bleed === undefined ? null : { bleed: bleed - 1 };
    case "condition":
      return {
        conditions: event.gained
          ? conditions.filter((one) => one !== event.condition)
          : [...conditions, event.condition],
      };
    default:
      return null;
  }
}

export function fate(event: WheelEvent): string | null {
  if (event.type === "attack" && event.result !== "miss" && event.with === undefined)
    return `${OPTION_NAMES[event.option]} worked.`;
  if (event.type === "state") return FATES[event.to];
  if (event.type === "healed") return `You regained ${event.amount ?? "some"} life.`;
  if (event.type === "stabilize") return event.stable ? null : "You are bleeding.";
  if (event.type === "condition")
    return event.gained && event.condition !== "airborne" ? `You were left ${event.condition}.` : null;
  if (event.type !== "pay") return null;
  if (event.exhausts) return "You became exhausted.";
  return event.after && event.after.fatigue !== event.before?.fatigue
    ? `You earned fatigue counter ${event.after.fatigue}.`
    : null;
}
