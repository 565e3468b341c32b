export const DAMAGE_TYPES = ["pierce", "slash", "chop", "bludgeon"] as const;
export const TRAITS = ["flier", "mounted", "huge", "swarm"] as const;
export const CONDITIONS = ["airborne", "disarmed", "held", "prone", "stunned", "swallowed"] as const;
export const DEFENSES = ["defend", "deflect", "full-defend", "plant", "unmount"] as const;

/** The attacks that an order gives a target and nothing more. */
export const PLAIN_ATTACKS = [
  "attack",
  "full-attack",
  "charge",
  "lunge",
  "dive",
  "bash",
  "slam",
  "stun",
  "disarm",
  "feint",
  "grapple",
  "trample",
  "swallow-whole",
] as const;
export const ATTACKS = [...PLAIN_ATTACKS, "overrun", "swarm", "touch", "power"] as const;
export const MOVES = ["walk", "run", "fly"] as const;
export const TURN_OPTIONS = [...ATTACKS, ...MOVES, "stand-up", "wait"] as const;

export type DamageType = (typeof DAMAGE_TYPES)[number];
export type Trait = (typeof TRAITS)[number];
export type Condition = (typeof CONDITIONS)[number];
export type Defense = (typeof DEFENSES)[number];
export type AttackOption = (typeof ATTACKS)[number];
export type MoveOption = (typeof MOVES)[number];
export type TurnOption = (typeof TURN_OPTIONS)[number];

const WITH_WEAPON_DAMAGE = new Set<string>([
  "attack",
  "full-attack",
  "charge",
  "lunge",
  "dive",
  "bash",
  "trample",
  "swarm",
] satisfies AttackOption[]);

export function dealsWeaponDamage(option: string): boolean {
  return WITH_WEAPON_DAMAGE.has(option);
}

/** Any one of an option's traits will do. */
export const NEEDED_TRAITS: Partial<Record<TurnOption | "other", readonly Trait[]>> = {
  dive: ["flier"],
  trample: ["mounted", "huge"],
  "swallow-whole": ["huge"],
  swarm: ["swarm"],
  fly: ["flier"],
};
