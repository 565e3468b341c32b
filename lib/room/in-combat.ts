import { derived } from "../rules/derived.ts";
import type { Id } from "../rules/ruleset.ts";
import type { ById, Encounter } from "./state.ts";

type Lists = Pick<Encounter, "verdict" | "roster" | "left" | "arriving"> & Partial<Pick<Encounter, "lurking">>;

/** Everyone who is in a running fight or on the way to one. */
export const inCombat = derived((encounters: ById<Lists>): ReadonlySet<Id> => {
  const running = Object.values(encounters).filter(({ verdict }) => !verdict);
  return new Set(
    running.flatMap(({ roster, left, arriving, lurking = [] }) => [
      ...roster.filter((id) => !left.includes(id)),
      ...arriving,
      ...lurking,
    ]),
  );
});
