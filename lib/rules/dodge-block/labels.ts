import type { NameOf } from "../ruleset.ts";
import { COMMON_LAPSES, commonActionInWords } from "../turns/narrate.ts";
import type { CommonLapse } from "../turns/types.ts";
import { listOf } from "../words.ts";
import { LISTED_SPELLS, LISTED_WEAPONS } from "./kit.ts";
import type { LapseReason, State, Trait, TurnAction } from "./types.ts";

export const TRAIT_NAMES: Record<Trait, string> = {
  strength: "STRENGTH",
  precision: "PRECISION",
  knowledge: "KNOWLEDGE",
  quickness: "QUICKNESS",
  caution: "CAUTION",
};

export const POOLS = [
  { pool: "health", max: "maxHealth", name: "HEALTH" },
  { pool: "stamina", max: "maxStamina", name: "STAMINA" },
  { pool: "will", max: "maxWill", name: "WILL" },
] as const;

export const STATE_NAMES: Record<State, string> = {
  fighting: "Fighting",
  surrendered: "Surrendered",
  unconscious: "Unconscious",
  fled: "Fled",
};

export const LAPSES: Record<LapseReason | CommonLapse, string> = {
  ...COMMON_LAPSES,
  held: "they are held",
  "not-held": "nobody is holding them",
  "no-stamina": "they have no STAMINA to pay with",
  spent: "that spell is spent for this encounter",
  scattered: "its targets are not all in one zone",
};

/** As an order: "attack Bram with Mace". */
export function actionInWords(action: TurnAction, nameOf: NameOf): string {
  switch (action.do) {
    case "attack": {
      const weapon = action.with && (LISTED_WEAPONS.get(action.with)?.name ?? action.with);
      if (action.thrown) return `throw ${weapon ?? "a weapon"} at ${nameOf(action.target)}`;
      return `attack ${nameOf(action.target)}${weapon ? ` with ${weapon}` : ""}`;
    }
    case "cast":
      return `cast ${LISTED_SPELLS.get(action.spell)?.name ?? action.spell} on ${listOf(action.targets.map(nameOf))}`;
    case "grapple":
      return `grapple ${nameOf(action.target)}`;
    case "break-free":
      return "break free";
    case "flee":
      return "flee";
    case "move":
    case "other":
      return commonActionInWords(action, nameOf);
  }
}
