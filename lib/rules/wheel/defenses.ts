import { isExhausted } from "./fatigue.ts";
import { works } from "./kit.ts";
import type { AttackOption, Defense } from "./terms.ts";
import type { Fighter, Play } from "./types.ts";

const RUSHES: readonly AttackOption[] = ["charge", "dive", "overrun", "trample"];

/** Why a defence would be a plain `defend` as things stand, in words that follow "It is a plain defend: ". */
export function whyFallsBack(self: Pick<Fighter, "fatigue" | "shield">, defense: Defense): string | null {
  if (defense === "defend") return null;
  if (isExhausted(self)) return "they are exhausted";
  return defense === "deflect" && !works(self.shield) ? "they have no working shield" : null;
}

/** The defence that was ordered, unless it has fallen back. */
export function defenseOf({ orders }: Play, self: Fighter): Defense {
  const ordered = orders.get(self.id)?.defense ?? "defend";
  return whyFallsBack(self, ordered) === null ? ordered : "defend";
}

export function helpsAgainst(defense: Defense, option: AttackOption): boolean {
  return defense !== "plant" || RUSHES.includes(option);
}

/** A full defence is paid for as the round starts, and unmounting only when it works. */
export function isPaidPerAttack(defense: Defense, option: AttackOption): boolean {
  return defense !== "full-defend" && defense !== "unmount" && helpsAgainst(defense, option);
}
