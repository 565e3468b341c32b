import { defaultsOf, diceRow, numberRow, ownRow, SHEET_NUMBER, type NumberRow } from "../house.ts";
import { ZONE_COUNT, ZONE_ROWS } from "../turns/zones.ts";
import type { Defense, TurnOption } from "./terms.ts";

/** A row of the table has only the numbers that its option or defence uses. */
export interface Numbers {
  pap: number;
  attack?: number;
  damage?: number;
  exposed?: number;
  reach?: number;
  pace?: number;
  delay?: number;
  penalty?: number;
  defense?: number;
}

export type NumberTable<Row extends string> = Readonly<Record<Row, Readonly<Numbers>>>;

export const NUMBER_FIELDS: Record<keyof Numbers, Pick<NumberRow, "label" | "min" | "max">> = {
  pap: { label: "PAP", min: 0, max: SHEET_NUMBER },
  attack: { label: "Attack", min: -SHEET_NUMBER, max: SHEET_NUMBER },
  damage: { label: "Damage", min: -SHEET_NUMBER, max: SHEET_NUMBER },
  exposed: { label: "Exposed", min: 0, max: SHEET_NUMBER },
  reach: { label: "Reach in zones", min: 0, max: ZONE_COUNT - 1 },
  pace: { label: "Zones moved", min: 1, max: ZONE_COUNT - 1 },
  delay: { label: "Steps of delay", min: 0, max: 100 },
  penalty: { label: "Target's penalty", min: 0, max: SHEET_NUMBER },
  defense: { label: "Defence", min: -SHEET_NUMBER, max: SHEET_NUMBER },
};

const TURN_OPTION_NUMBERS: NumberTable<TurnOption> = {
  attack: { pap: 2, attack: 0, damage: 0, exposed: 0 },
  "full-attack": { pap: 4, attack: 4, damage: 0, exposed: 4 },
  charge: { pap: 4, attack: 2, damage: 2, exposed: 2, reach: 2 },
  lunge: { pap: 3, attack: 0, damage: 0, exposed: 2, reach: 1 },
  dive: { pap: 4, attack: 2, damage: 4, exposed: 0 },
  bash: { pap: 3, attack: 0, damage: 0, exposed: 0, delay: 5 },
  slam: { pap: 3, attack: 0, damage: 0, exposed: 0 },
  stun: { pap: 4, attack: -4, exposed: 0 },
  disarm: { pap: 3, attack: -2, exposed: 0 },
  feint: { pap: 1, attack: 0, exposed: 0, penalty: 4 },
  grapple: { pap: 3, attack: 0, exposed: 0 },
  overrun: { pap: 3, attack: 0, exposed: 0, pace: 1 },
  trample: { pap: 4, attack: 0, damage: 2, exposed: 0 },
  "swallow-whole": { pap: 5, attack: 0, exposed: 0 },
  swarm: { pap: 3, attack: 0, damage: 0, exposed: 0 },
  touch: { pap: 1, attack: 4, damage: 0, exposed: 0 },
  power: { pap: 0, attack: 0, damage: 0, exposed: 0 },
  walk: { pap: 0, exposed: 0, pace: 1 },
  run: { pap: 2, exposed: 2, pace: 3 },
  fly: { pap: 2, exposed: 0, pace: 3 },
  "stand-up": { pap: 1, exposed: 0 },
  wait: { pap: 0 },
};

const DEFENSE_NUMBERS: NumberTable<Defense> = {
  defend: { pap: 0, defense: 0 },
  deflect: { pap: 1, defense: 0 },
  "full-defend": { pap: 2, defense: 4 },
  plant: { pap: 1, defense: 4 },
  unmount: { pap: 2, defense: 0 },
};

/** The text names its options and describes almost none, so all their numbers are here. */
export const HOUSE_TABLE = {
  ...ZONE_ROWS,
  turnOptions: ownRow("Options on a turn", TURN_OPTION_NUMBERS),
  defenses: ownRow("Defences", DEFENSE_NUMBERS),
  exhaustedPenalty: numberRow("Defence lost when exhausted", 4, 0),
  pronePenalty: numberRow("Attack and defence lost when prone", 4, 0),
  heldPenalty: numberRow("Defence lost when held", 2, 0),
  stabilizeDice: diceRow("Stabilize roll, before health", "1d20"),
  stabilizeAt: numberRow("Needed to stabilize", 20),
  attack: numberRow("Default attack", 3, 0),
  agility: numberRow("Default agility", 3, 0),
  strength: numberRow("Default strength", 3, 0),
  health: numberRow("Default health", 8, 0),
  maxLife: numberRow("Default life", 12, 1),
  armorHealth: numberRow("Default health of armor", 20, 0),
  shieldHealth: numberRow("Default health of a shield", 10, 0),
};

export const HOUSE = defaultsOf(HOUSE_TABLE);
