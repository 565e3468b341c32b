import { withStatus } from "../camp.ts";
import type { Conditions } from "../conditions.ts";
import { SHEET_NUMBER } from "../house.ts";
import { onePool } from "../vitality.ts";
import type { Rings } from "./types.ts";

export const VITALITY = onePool<Rings>("HP", "hp", "maxHp");

/** Effects are put on and ended by name, as actions outside the rounds. */
export const CONDITIONS: Conditions<Rings> = {
  healsLeft: {
    kind: "count",
    label: "Heals left",
    min: 0,
    max: SHEET_NUMBER,
    needsFight: true,
    read: ({ healsLeft }) => healsLeft ?? undefined,
    write: (character, healsLeft) => withStatus(character, { healsLeft }),
  },
  levelUps: {
    kind: "count",
    label: "Unused level-ups",
    min: 0,
    max: SHEET_NUMBER,
    read: ({ levelUps }) => levelUps || undefined,
    write: (character, levelUps) => withStatus(character, { levelUps }),
  },
};
