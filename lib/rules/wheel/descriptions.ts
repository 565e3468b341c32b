import { signed } from "../roll.ts";
import { countOf } from "../words.ts";
import type { Numbers } from "./house.ts";
import type { Condition, TurnOption } from "./terms.ts";
import type { WheelOptions } from "./types.ts";

const zones = (count = 0): string => countOf(count, "zone");

const OPTIONS: Record<TurnOption, (numbers: Numbers) => string> = {
  attack: () => "A blow at someone close, or a shot at any zone",
  "full-attack": () => "An all-out blow or shot",
  charge: ({ reach }) => `Rush at someone up to ${zones(reach)} away and strike`,
  lunge: ({ reach }) => `Strike someone up to ${zones(reach)} away without moving`,
  dive: () => "Drop from the air on someone in any zone, and land there",
  bash: ({ delay = 0 }) => `A bludgeoning blow that puts the target's next turn back ${countOf(delay, "step")}`,
  slam: () => "Deal your strength as bludgeon, and knock the target prone",
  stun: () => "Make the target lose its next turn",
  disarm: () => "Leave the target with fists until its next turn is over",
  feint: ({ penalty = 0 }) => `Mislead the target, who defends at ${signed(-penalty)} the next time that you attack it`,
  grapple: () => "Take hold of the target, or break its hold on you",
  overrun: ({ pace }) => `Knock the target prone, and pass on ${zones(pace)} if you like`,
  trample: () => "Mounted or huge, strike the target and knock it prone",
  "swallow-whole": () => "If you are huge, swallow someone whom you hold",
  swarm: () => "As a swarm, attack every close enemy for half damage before armor",
  touch: () => "Lay a damaging power on someone close, past shield and armor",
  power: () => "Reach any zone with a power: to heal with no roll, or to hurt with its damage alone",
  walk: ({ pace }) => `Move ${zones(pace)}`,
  run: ({ pace }) => `Move up to ${zones(pace)}`,
  fly: ({ pace }) =>
    `As a flier, move up to ${zones(pace)} and stay airborne until you walk, run, fall prone or strike at the ground`,
  "stand-up": () => "Stop being prone",
  wait: () => "Let the turn go by",
};

/** One line, from the table as the room has it. The cost is left to be shown beside it. */
export function describeOption({ turnOptions }: WheelOptions, option: TurnOption): string {
  const numbers = turnOptions[option];
  const { attack, damage, exposed } = numbers;
  const terms = [
    attack && `${signed(attack)} to hit`,
    damage && `${signed(damage)} damage`,
    exposed && `${signed(-exposed)} defence until your next turn`,
  ].filter(Boolean);
  return `${OPTIONS[option](numbers)}${terms.length > 0 ? `: ${terms.join(", ")}` : ""}.`;
}

export function describeCondition({ pronePenalty, heldPenalty }: WheelOptions, condition: Condition): string {
  return {
    airborne: "Only shots, powers and others in the air can reach it.",
    disarmed: "Fights with fists until the end of its next turn.",
    held: `${signed(-heldPenalty)} defence and cannot move, unless it wins a grapple back, or its holder leaves or falls.`,
    prone: `${signed(-pronePenalty)} attack and defence, and cannot move until it stands up.`,
    stunned: "Its next turn is a wait.",
    swallowed:
      "Carried along, safe from attack, and able to attack only its swallower, whose strength it takes each round, less natural armor. It gets out when the swallower falls.",
  }[condition];
}
