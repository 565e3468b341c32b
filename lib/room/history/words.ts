import { numberInWords } from "../../rules/roll.ts";
import { countOf, listOf, verdictInWords } from "../../rules/words.ts";
import type { FightHeading, Moment, Reading, Tally } from "./views.ts";

export function lengthInWords({ firstRound, rounds }: FightHeading): string {
  const missing = firstRound > 1 ? `, with the history from round ${firstRound} on` : "";
  return `${countOf(firstRound - 1 + rounds, "round")}${missing}.`;
}

export function outcomeInWords(fight: FightHeading): string {
  const { verdict, endedByGm } = fight;
  const outcome = !verdict ? "Still running." : endedByGm ? "The GM ended it." : verdictInWords(verdict);
  return `${outcome} ${lengthInWords(fight)}`;
}

export function castInWords({ names, size }: FightHeading): string {
  return listOf(size > names.length ? [...names, `${size - names.length} more`] : names);
}

export function momentInWords(moment: Moment): string {
  return moment === "end" ? "End" : moment === 0 ? "Start" : `Round ${moment}`;
}

export function readingInWords(reading: Reading): string {
  return typeof reading === "number" ? numberInWords(reading) : (reading ?? "–");
}

/** "4 of 10", a rough word, or that it is hidden. */
export function leftInWords({ readings, max }: Pick<Tally, "readings" | "max">): string {
  const last = readings.findLast((reading) => reading !== null) ?? null;
  if (max !== null) return typeof last === "number" ? `${numberInWords(last)} of ${max}` : "–";
  const now = readings.at(-1);
  return typeof now === "string" ? now : "Hidden";
}

export function stateInWords(state: string): string {
  return state === "fighting" ? "Standing" : state.charAt(0).toUpperCase() + state.slice(1);
}
