import { MOST_LISTED } from "../house.ts";
import { signed } from "../roll.ts";
import type { NameOf } from "../ruleset.ts";
import { COMMON_LAPSES, commonActionInWords } from "../turns/narrate.ts";
import type { CommonLapse } from "../turns/types.ts";
import { listOf } from "../words.ts";
import type { Stat } from "./house.ts";
import type { Changes, LapseReason, State, TurnAction } from "./types.ts";

export const ACTION_KINDS = ["attack", "move", "heal", "skill", "assist", "use", "other"] as const;
export const DURATIONS = ["turn", "target-turn", "own-turn", "round", "encounter"] as const;
/** The GM has no turn, and names whose it is instead. */
export const GM_DURATIONS = ["turn", "target-turn", "named-turn", "round", "encounter"] as const;

export const ACTION_NAMES: Record<(typeof ACTION_KINDS)[number], string> = {
  attack: "Attack",
  move: "Move",
  heal: "Heal",
  skill: "Skill roll",
  assist: "Assist",
  use: "Use a Ring or Wonderwork",
  other: "Something else",
};

export const DURATION_NAMES: Record<(typeof DURATIONS | typeof GM_DURATIONS)[number], string> = {
  turn: "until the end of this turn",
  "target-turn": "until the end of the target's next turn",
  "own-turn": "until the end of the user's next turn",
  "named-turn": "until the end of someone's next turn",
  round: "until the end of the round",
  encounter: "until the encounter ends",
};

export const STATE_NAMES: Record<State, string> = { fighting: "Fighting", down: "Down" };

export const LAPSES: Record<LapseReason | CommonLapse, string> = {
  ...COMMON_LAPSES,
  "too-many-effects": `nobody can bear more than ${MOST_LISTED} effects`,
  "no-actions": "they have no actions left this turn",
  "no-heals": "they have no heals left in this encounter",
  "no-such-weapon": "the target has no such weapon",
};

/** What the room calls a stat or a tactic. */
export function termName(terms: readonly Stat[], id: string): string {
  return terms.find((term) => term.id === id)?.name ?? id;
}

/** "+2 to rolls and −1 action a turn". Empty for an effect that is only a name. */
export function changesInWords({ roll, defense, actions, stat, weapon }: Changes, stats: readonly Stat[]): string {
  const phrases = [
    roll && `${signed(roll)} to rolls`,
    defense && `${signed(defense)} to defence`,
    actions && `${signed(actions)} ${Math.abs(actions) === 1 ? "action" : "actions"} a turn`,
    stat && `${weapon ?? "a weapon"} rolls ${termName(stats, stat)}`,
  ];
  return listOf(phrases.flatMap((phrase) => phrase || []));
}

/** As an order: "attack Bram with Piano". */
export function actionInWords(action: TurnAction, nameOf: NameOf): string {
  switch (action.do) {
    case "attack":
      return `attack ${nameOf(action.target)}${action.with === undefined ? "" : ` with ${action.with}`}`;
    case "heal":
      return action.target === undefined ? "heal" : `heal ${nameOf(action.target)}`;
    case "skill":
      return `roll for “${action.label}”`;
    case "assist":
      return `assist ${nameOf(action.target)}`;
    case "use":
      return `use ${action.with}${action.target === undefined ? "" : ` on ${nameOf(action.target)}`}`;
    case "move":
    case "other":
      return commonActionInWords(action, nameOf);
  }
}
