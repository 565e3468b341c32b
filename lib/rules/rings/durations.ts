import type { Id } from "../ruleset.ts";
import { inTurnOrder, type Placed } from "../turns/turn-order.ts";
import type { ActiveEffect, Borne, Fighter, Play } from "./types.ts";

export function schedule({ due }: Play, bearer: Fighter, effect: ActiveEffect): void {
  const { until } = effect;
  if (until === "encounter") return;
  if (typeof until === "string") due[until].push({ bearer, effect });
  else if (due.turnOf.has(until.turnOf)) due.turnOf.get(until.turnOf)?.push({ bearer, effect });
  else due.turnOf.set(until.turnOf, [{ bearer, effect }]);
}

/** Does nothing if a newer effect of the same name has replaced it. */
export function expire({ events }: Play, { bearer, effect }: Borne): void {
  if (!bearer.activeEffects.includes(effect)) return;
  bearer.activeEffects = bearer.activeEffects.filter((other) => other !== effect);
  events.push({ type: "effect-ends", who: bearer.id, name: effect.name });
}

/** What waits for this combatant's next turn is taken up as it starts, so what is made during it lasts a round more. */
export function aroundTurn(play: Play, id: Id, turn: () => void): void {
  const waiting = play.due.turnOf.get(id)?.splice(0) ?? [];
  turn();
  for (const borne of [...waiting, ...play.due.turn.splice(0)]) expire(play, borne);
}

export function endRound(play: Play): void {
  for (const borne of play.due.round) expire(play, borne);
}

/** The turn order, with the turns of those who are gone where an effect still waits for one to end. */
export function turnsIn({ board, due }: Play): Id[] {
  const gone = [...due.turnOf].flatMap(([id, [first]]): Placed[] => {
    const until = first?.effect.until;
    return board.get(id) || typeof until !== "object" ? [] : [{ id, place: until.place }];
  });
  return inTurnOrder<Placed>([...board.roster, ...gone]).map(({ id }) => id);
}
