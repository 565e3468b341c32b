import type { RoundEntry } from "../../lib/client/room-store.ts";
import type { FeldraEvent } from "../../lib/rules/feldra/types.ts";
import type { Id } from "../../lib/rules/ruleset.ts";
import { listOf } from "../../lib/rules/words.ts";

const FATES: Partial<Record<FeldraEvent["type"], string>> = {
  wounded: "You are Wounded.",
  fled: "You got away.",
  caught: "You did not get away.",
};

function tally(verb: string, preposition: string, parts: readonly [name: string, damage: number][]): string | null {
  const hurting = parts.filter(([, damage]) => damage > 0);
  if (hurting.length === 0) return null;
  const each = hurting.map(([name, damage]) => `${damage} ${preposition} ${name}`).join(", ");
  const total = hurting.reduce((sum, [, damage]) => sum + damage, 0);
  return hurting.length === 1 ? `You ${verb} ${each}.` : `You ${verb} ${total}: ${each}.`;
}

export function ownResult({ events, names }: RoundEntry, id: Id): string | null {
  const all = events as FeldraEvent[];
  const own = all.filter(({ who }) => who === id);
  if (own.length === 0) return null;
  const nameOf = (other: Id): string => names[other] ?? "";
  const strikes = all.filter((event) => event.type === "strike");
  const taken = strikes.filter(({ whom }) => whom === id);
  const dealt = strikes.filter(({ who }) => who === id);
  const disarmed = dealt.filter(({ disarms }) => disarms).map(({ whom }) => nameOf(whom));
  return [
    tally(
      "took",
      "from",
      taken.map(({ who, damage }) => [nameOf(who), damage]),
    ) ?? "You took no damage.",
    tally(
      "dealt",
      "to",
      dealt.map(({ whom, damage }) => [nameOf(whom), damage]),
    ),
    disarmed.length > 0 && `You disarmed ${listOf(disarmed)}.`,
    taken.some(({ disarms }) => disarms) && "You were disarmed.",
    ...own.map(({ type }) => FATES[type]),
  ]
    .filter(Boolean)
    .join(" ");
}
