import type { RoundEntry } from "../../lib/client/room-store.ts";
import { namerOf } from "../../lib/room/narrate.ts";
import type { FeldraEvent } from "../../lib/rules/feldra/types.ts";
import type { Id } from "../../lib/rules/ruleset.ts";
import { listOf } from "../../lib/rules/words.ts";
import { damageInWords } from "../room/own-result.ts";

const FATES: Partial<Record<FeldraEvent["type"], string>> = {
  wounded: "You fell Wounded.",
  fled: "You got away.",
  caught: "You did not get away.",
};

export function ownResult({ events, names }: RoundEntry, id: Id): string | null {
  const all = events as FeldraEvent[];
  const own = all.filter(({ who }) => who === id);
  if (own.length === 0) return null;
  const nameOf = namerOf({ names });
  const strikes = all.filter((event) => event.type === "strike");
  const taken = strikes.filter(({ whom }) => whom === id);
  const dealt = strikes.filter(({ who }) => who === id);
  const disarmed = dealt.filter(({ disarms }) => disarms).map(({ whom }) => nameOf(whom));
  return [
    damageInWords(
      "took",
      taken.map(({ who, damage }) => [nameOf(who), damage]),
    ) ?? "You took no damage.",
    damageInWords(
      "dealt",
      dealt.map(({ whom, damage }) => [nameOf(whom), damage]),
    ),
    disarmed.length > 0 && `You disarmed ${listOf(disarmed)}.`,
    taken.some(({ disarms }) => disarms) && "You were disarmed.",
    ...own.map(({ type }) => FATES[type]),
  ]
    .filter(Boolean)
    .join(" ");
}
