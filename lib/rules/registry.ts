import { dodgeBlock } from "./dodge-block/index.ts";
import { feldra } from "./feldra/index.ts";
import { Refusal } from "./refusal.ts";
import { rings } from "./rings/index.ts";
import type { Ruleset } from "./ruleset.ts";
import { wheel } from "./wheel/index.ts";

export const RULESETS: readonly Ruleset[] = [feldra, dodgeBlock, rings, wheel];

export function rulesetFor(system: string): Ruleset {
  const ruleset = RULESETS.find(({ id }) => id === system);
  if (ruleset) return ruleset;
  const known = RULESETS.map(({ id }) => id).join(", ");
  throw new Refusal("invalid", `There is no system called ${JSON.stringify(system)}. The systems are: ${known}.`);
}
