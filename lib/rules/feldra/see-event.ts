import type { Id } from "../ruleset.ts";
import type { FeldraEvent } from "./types.ts";

/** A veiled combatant's events keep what anyone at the table would see happen, and lose the numbers behind it. */
export function seeEvent(event: FeldraEvent, isVeiled: (id: Id) => boolean): FeldraEvent {
  if (event.who === undefined || !isVeiled(event.who)) return event;
  switch (event.type) {
    case "strike": {
      const { type, who, whom, hits, damage, powerBonus, modifier, disarms, harmless } = event;
      return { type, who, whom, hits, damage, dealt: [], powerBonus, modifier, disarms, harmless };
    }
    case "damage":
      return { type: event.type, who: event.who, amount: event.amount };
    case "heal":
    case "recover":
      return { type: event.type, who: event.who };
    case "hand":
    case "wounded":
    case "fled":
    case "caught":
    case "wakes":
    case "spared":
    case "kill-declared":
    case "killed":
    case "kill-stopped":
      return event;
  }
}
