import type { Profile, RingsEvent, SeenFighter } from "../../lib/rules/rings/types.ts";
import type { Roll } from "../../lib/rules/roll.ts";
import type { NameOf } from "../../lib/rules/ruleset.ts";
import type { Beat } from "../turns/kit.ts";

function contest(roll: Roll | undefined, against: number | undefined): string {
  const known = [roll?.total, against === undefined ? undefined : `needs ${against}`].filter(
    (part) => part !== undefined,
  );
  return known.length > 0 ? `: ${known.join(", ")}` : "";
}

function gain({ before, after }: { before?: number; after?: number }): number | undefined {
  return before === undefined || after === undefined ? undefined : after - before;
}

export function beat(event: RingsEvent, nameOf: NameOf): Beat | null {
  switch (event.type) {
    case "attack":
      return {
        roll: event.roll,
        text: nameOf(event.whom) + contest(event.roll, event.against),
        result: event.hit ? undefined : "Miss",
      };
    case "damage":
      return { roll: event.roll, result: `Hit −${event.amount}`, tone: "harm" };
    case "heal":
      return {
        roll: event.roll,
        text: nameOf(event.who),
        result: gain(event) === undefined ? "Healed" : `Healed +${gain(event) ?? 0}`,
        tone: "good",
      };
    case "down":
      return { result: "Down", tone: "harm" };
    case "wakes":
      return { result: "Wakes", tone: "good" };
    case "skill":
      return {
        roll: event.roll,
        text: event.label + contest(event.roll, event.against),
        result: event.success ? "Success" : "Failure",
        tone: event.success ? "good" : "plain",
      };
    case "effect":
      return { text: `${nameOf(event.who)} gets`, result: event.name, tone: "brass" };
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
