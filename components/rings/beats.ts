import type { Profile, RingsEvent, SeenFighter } from "../../lib/rules/rings/types.ts";
import type { NameOf } from "../../lib/rules/ruleset.ts";
import { damageBeat, markBeat, totalsOf } from "../turns/beats.ts";
import type { Beat } from "../turns/kit.ts";

function gain({ before, after }: { before?: number; after?: number }): number | undefined {
  return before === undefined || after === undefined ? undefined : after - before;
}

export function beat(event: RingsEvent, nameOf: NameOf): Beat | null {
  switch (event.type) {
    case "attack":
      return {
        roll: event.roll,
        text: nameOf(event.whom),
        totals: totalsOf(["", event.roll], ["needs ", event.against]),
        result: event.hit ? undefined : "Miss",
        aim: [event.who, event.whom],
        call: event.hit ? undefined : { on: event.whom, kind: "miss", word: "Miss" },
      };
    case "damage":
      return { ...damageBeat(event), roll: event.roll, result: `Hit −${event.amount}` };
    case "heal": {
      const amount = gain(event);
      return {
        roll: event.roll,
        text: nameOf(event.who),
        result: amount === undefined ? "Healed" : `Healed +${amount}`,
        tone: "good",
        aim: [event.whom, event.who],
        call: { on: event.who, kind: "heal", word: "Healed", amount },
      };
    }
    case "down":
      return markBeat(event.who, "Down", "harm", "knockout");
    case "wakes":
      return markBeat(event.who, "Wakes", "good");
    case "skill": {
      const word = event.success ? "Success" : "Failure";
      return {
        ...markBeat(event.who, word, event.success ? "good" : "plain"),
        roll: event.roll,
        text: event.label,
        totals: totalsOf(["", event.roll], ["needs ", event.against]),
      };
    }
    case "effect":
      return {
        ...markBeat(event.who, event.name),
        text: `${nameOf(event.who)} gets`,
        aim: [event.whom ?? event.who, event.who],
      };
    default:
      return null;
  }
}

export function rewind({ effects }: SeenFighter, event: RingsEvent): Partial<Profile> | null {
  switch (event.type) {
    case "damage":
    case "heal":
      return { hp: event.before };
    case "down":
      return { state: "fighting" };
    case "wakes":
      return { state: "down" };
    case "effect":
      return { effects: effects.filter((name) => name !== event.name) };
    case "effect-ends":
      return { effects: [...effects, event.name] };
    default:
      return null;
  }
}

export function fate(event: RingsEvent): string | null {
  if (event.type === "heal") return `You regained ${gain(event) ?? "some"} HP.`;
  if (event.type === "skill") return `You ${event.success ? "succeeded" : "failed"} at “${event.label}”.`;
  if (event.type === "wakes") return "You woke.";
  return event.type === "down" ? "You went down." : null;
}
