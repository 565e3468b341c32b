import type { NameOf } from "../../lib/rules/ruleset.ts";
import { momentOf } from "../../lib/rules/wheel/clock.ts";
import type { WheelEvent } from "../../lib/rules/wheel/events.ts";
import { CONDITION_NAMES, momentInWords, OPTION_NAMES, STATE_NAMES } from "../../lib/rules/wheel/labels.ts";
import type { Profile, State } from "../../lib/rules/wheel/types.ts";
import type { Beat } from "../turns/kit.ts";

const RESULTS = { miss: "Miss", hit: "Hit", critical: "Critical" };
const FATES: Record<State, string> = {
  fighting: "You woke.",
  dying: "You dropped.",
  stable: "You stabilized.",
  dead: "You died.",
};

export function beat(event: WheelEvent, nameOf: NameOf): Beat | null {
  const name = "who" in event ? nameOf(event.who) : "";
  switch (event.type) {
    case "attack": {
      const { roll, against, result } = event;
      const totals = [roll?.total, against && `against ${against.total}`]
        .filter((part) => part !== undefined)
        .join(" ");
      return {
        roll,
        text: `${nameOf(event.whom)}${totals && `: ${totals}`}`,
        result: RESULTS[result],
        tone: result === "miss" ? "plain" : "brass",
      };
    }
    case "damage-roll":
      return { roll: event.roll };
    case "damage":
      return {
        text: event.digested && `Inside ${nameOf(event.whom)}`,
        result: `${name} takes ${event.amount}`,
        tone: event.amount > 0 ? "harm" : "plain",
      };
    case "pay":
      if (event.exhausts) return { result: `${name} is exhausted`, tone: "harm" };
      return event.after && event.after.fatigue !== event.before?.fatigue
        ? { result: `${name}: fatigue ${event.after.fatigue}`, tone: "harm" }
        : null;
    case "clock": {
      const [was, is] = [momentOf(event.from), momentOf(event.to)];
      if (event.why === "waking" || was.slot === is.slot) return null;
      if (event.why === "bash") return { result: `${name} is put back to slot ${is.slot}` };
      return is.round === was.round
        ? { result: `Again at slot ${is.slot}`, tone: "good" }
        : { result: `Next: ${momentInWords(is)}` };
    }
    case "condition":
      if (event.gained) return { result: `${name}: ${CONDITION_NAMES[event.condition]}`, tone: "brass" };
      return event.condition === "prone" || event.condition === "held" || event.condition === "swallowed"
        ? { result: `${name}: no longer ${event.condition}`, tone: "good" }
        : null;
    case "feint":
      return { result: "Off guard", tone: "brass" };
    case "stands-firm":
      return { result: `${name} stands firm` };
    case "unmounted":
      return { result: `${name} is unhorsed`, tone: "brass" };
    case "wait":
      return { text: "Waits" };
    case "heal":
      return { roll: event.roll, text: event.power };
    case "healed":
      return { result: `${name} regains ${event.amount ?? "life"}`, tone: "good" };
    case "stabilize":
      return {
        roll: event.roll,
        text: `${name} tries to stabilize`,
        result: event.stable ? undefined : "Bleeds",
        tone: "harm",
      };
    case "state":
      return {
        result: `${name}: ${event.to === "fighting" ? "Awake" : STATE_NAMES[event.to]}`,
        tone: event.to === "dying" || event.to === "dead" ? "harm" : "good",
      };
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
