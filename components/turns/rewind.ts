import { useEffect } from "react";
import type { CombatantView, FightView } from "../../lib/client/index.ts";
import type { RoundEntry } from "../../lib/client/room-store.ts";
import type { TurnEvent } from "../../lib/rules/turns/types.ts";
import { seenAs } from "../room/scene.ts";
import type { Figure, TurnKit, TurnTypes } from "./kit.ts";
import type { Progress } from "./pace.ts";
import type { Script } from "./script.ts";

/** The last two rounds that this screen waited in, newest first. */
let awaited: FightView[] = [];

/** Some things change with no event to take back: a rough word, and whatever the end of a fight clears away. */
export function useRemember(fight: FightView): void {
  useEffect(() => {
    if (fight.step)
      awaited = [fight, ...awaited.filter(({ id, round }) => id !== fight.id || round !== fight.round)].slice(0, 2);
  }, [fight]);
}

/** Everyone as this screen last saw them before the round, if it did. */
export function recall({ encounter, round }: RoundEntry): readonly CombatantView[] {
  return awaited.find((fight) => fight.id === encounter && fight.round === round)?.combatants ?? [];
}

/** The view holds the round's result, so each earlier moment is found by taking back what is yet to be shown. */
export function rewound<T extends TurnTypes>(
  kit: TurnKit<T>,
  after: readonly Figure<T>[],
  before: readonly CombatantView[],
  { turns }: Script,
  { thrown, landed, isOver }: Progress,
): readonly Figure<T>[] {
  if (isOver) return after;
  const toCome = turns.flatMap(({ wave, opening, rest }) => [
    ...(wave < thrown ? [] : opening),
    ...(wave < landed ? [] : rest),
  ]);
  const figures = new Map(after.map((figure) => [figure.id, figure]));
  for (const event of toCome.toReversed()) {
    const figure = figures.get(event.who ?? "");
    const common = event as TurnEvent;
    const was = figure && (common.type === "move" ? { zone: common.from } : kit.rewind(figure, event));
    if (figure && was) figures.set(figure.id, { ...figure, ...was });
  }
  const begun = turns.filter(({ wave }) => wave < thrown);
  const touched = new Set(
    begun.flatMap(({ wave, opening, rest }) => [...opening, ...(wave < landed ? rest : [])]).map(({ who }) => who),
  );
  const changing = new Set(
    turns.flatMap(({ wave, beats }) => (wave < landed ? [] : beats.map(({ call }) => call?.on))),
  );
  const earlier = new Map(before.map((one) => [one.id, seenAs<T>(one)]));
  return Array.from(figures.values(), (figure) => {
    const was = earlier.get(figure.id);
    // Hiding only the rough words that are going to change would tell which those are.
    if (was?.veiled !== figure.veiled) return { ...figure, rough: undefined };
    if (!touched.has(figure.id)) return was;
    return changing.has(figure.id) ? { ...figure, rough: was.rough } : figure;
  });
}
