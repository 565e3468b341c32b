import type { Fate, State } from "./types.ts";

interface Member {
  side: string;
  state: State;
  fate: Fate | null;
}

export function isUnconscious({ state }: Pick<Member, "state">): boolean {
  return state === "dying" || state === "stable";
}

/** Whether they are all down, and someone among them is alive with no fate yet. */
export function awaitsFate(party: readonly Omit<Member, "side">[]): boolean {
  return (
    party.every(({ state }) => state !== "fighting") && party.some((one) => isUnconscious(one) && one.fate === null)
  );
}

export function sidesAwaitingFate(profiles: readonly Member[]): string[] {
  const down = new Set(profiles.filter(isUnconscious).map(({ side }) => side));
  return [...down].filter((side) => awaitsFate(profiles.filter((one) => one.side === side)));
}
