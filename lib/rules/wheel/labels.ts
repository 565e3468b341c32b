import type { NameOf } from "../ruleset.ts";
import { COMMON_LAPSES, commonActionInWords, destinationInWords } from "../turns/narrate.ts";
import type { CommonLapse, Move } from "../turns/types.ts";
import type { Moment } from "./clock.ts";
import type { Pools } from "./fatigue.ts";
import {
  dealsWeaponDamage,
  type AttackOption,
  type Condition,
  type Defense,
  type Trait,
  type TurnOption,
} from "./terms.ts";
import type { LapseReason, State, TurnAction } from "./types.ts";

export const OPTION_NAMES: Record<TurnOption, string> = {
  attack: "Attack",
  "full-attack": "Full attack",
  charge: "Charge",
  lunge: "Lunge",
  dive: "Dive",
  bash: "Bash",
  slam: "Slam",
  stun: "Stun",
  disarm: "Disarm",
  feint: "Feint",
  grapple: "Grapple",
  overrun: "Overrun",
  trample: "Trample",
  "swallow-whole": "Swallow whole",
  swarm: "Swarm",
  touch: "Touch",
  power: "Power",
  walk: "Walk",
  run: "Run",
  fly: "Fly",
  "stand-up": "Stand up",
  wait: "Wait",
};

export const DEFENSE_NAMES: Record<Defense, string> = {
  defend: "Defend",
  deflect: "Deflect",
  "full-defend": "Full defend",
  plant: "Plant",
  unmount: "Unmount",
};

export const CONDITION_NAMES: Record<Condition, string> = {
  airborne: "Airborne",
  disarmed: "Disarmed",
  held: "Held",
  prone: "Prone",
  stunned: "Stunned",
  swallowed: "Swallowed",
};

export const TRAIT_NAMES: Record<Trait, string> = { flier: "Flier", mounted: "Mounted", huge: "Huge", swarm: "Swarm" };

export const STATE_NAMES: Record<State, string> = {
  fighting: "Fighting",
  dying: "Dying",
  stable: "Stable",
  dead: "Dead",
};

export const LAPSES: Record<LapseReason | CommonLapse, string> = {
  ...COMMON_LAPSES,
  "too-far": "the target is too far",
  exhausted: "they are exhausted",
  stunned: "they are stunned",
  "full-defend": "they are in full defence",
  prone: "they are prone",
  held: "they are held",
  planted: "they are planted",
  swallowed: "they have been swallowed",
  "not-prone": "they are not prone",
  "not-airborne": "they are not airborne",
  "not-holding": "they are not holding the target",
  "no-mount": "they have lost their mount",
  "target-airborne": "the target is airborne",
  "target-swallowed": "the target is swallowed",
  "target-dead": "the target is dead",
  "nobody-close": "no enemy is close",
};

/** As an order and as a deed, each to be followed by the target. */
export const VERBS: Record<AttackOption, readonly [string, string]> = {
  attack: ["attack", "attacks"],
  "full-attack": ["make a full attack on", "makes a full attack on"],
  charge: ["charge", "charges"],
  lunge: ["lunge at", "lunges at"],
  dive: ["dive at", "dives at"],
  bash: ["bash", "bashes"],
  slam: ["slam", "slams"],
  stun: ["stun", "tries to stun"],
  disarm: ["disarm", "tries to disarm"],
  feint: ["feint at", "feints at"],
  grapple: ["grapple", "grapples"],
  overrun: ["overrun", "tries to overrun"],
  trample: ["trample", "tramples"],
  "swallow-whole": ["swallow", "tries to swallow"],
  swarm: ["swarm over", "swarms over"],
  touch: ["touch", "touches"],
  power: ["strike at", "strikes at"],
};

export function momentInWords({ round, slot }: Moment): string {
  return `slot ${slot} of round ${round}`;
}

export function costInWords({ pap, map }: Pools): string {
  return [pap > 0 && `${pap} PAP`, map > 0 && `${map} MAP`].filter(Boolean).join(" and ") || "nothing";
}

function deedInWords(action: TurnAction, nameOf: NameOf): string {
  const way: Omit<Move, "do"> & { do: string } = action;
  const destination = (way.to ?? way.toward) === undefined ? null : destinationInWords(way, nameOf);
  switch (action.do) {
    case "other":
      return commonActionInWords(action, nameOf);
    case "wait":
    case "stand-up":
      return OPTION_NAMES[action.do].toLowerCase();
    case "walk":
    case "run":
    case "fly":
      return destination ? `${action.do} ${destination}` : action.do === "fly" ? "take off" : "land";
    case "swarm":
      return "swarm over every close enemy";
    case "power":
      return `use ${action.power}${action.target === undefined ? "" : ` on ${nameOf(action.target)}`}`;
    case "touch":
      return `touch ${nameOf(action.target)} with ${action.power}`;
    default:
      return `${VERBS[action.do][0]} ${nameOf(action.target)}${destination ? ` and pass on ${destination}` : ""}`;
  }
}

/** As an order: "attack Bram (Sword, slash)". */
export function actionInWords(action: TurnAction, nameOf: NameOf): string {
  const arms = [action.weapon, dealsWeaponDamage(action.do) && action.damageType].filter(Boolean).join(", ");
  return `${deedInWords(action, nameOf)}${arms && ` (${arms})`}`;
}
