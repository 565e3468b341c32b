import { derived } from "../rules/derived.ts";
import type { Id } from "../rules/ruleset.ts";
import type { ById } from "./state.ts";
import type { EncounterView } from "./views.ts";

/** Everyone who is in a running fight or on the way to one. */
export const inCombat = derived((encounters: ById<EncounterView>): ReadonlySet<Id> => {
  const running = Object.values(encounters).filter(({ verdict }) => !verdict);
  return new Set(
    running.flatMap(({ roster, left, arriving }) => [...roster.filter((id) => !left.includes(id)), ...arriving]),
  );
});
