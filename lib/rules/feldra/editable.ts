import { withStatus } from "../camp.ts";
import type { Conditions } from "../conditions.ts";
import { onePool } from "../vitality.ts";
import { LOWEST_HP } from "./fighter.ts";
import type { Feldra } from "./types.ts";

export const VITALITY = onePool<Feldra>("HP", "hp", "maxHp", LOWEST_HP);

export const CONDITIONS: Conditions<Feldra> = {
  disarmed: {
    kind: "switch",
    label: "Disarmed",
    needsFight: true,
    read: ({ disarmed }) => disarmed,
    write: (fighter, disarmed) => withStatus(fighter, { disarmed }),
  },
  fled: {
    kind: "switch",
    label: "Fled",
    needsFight: true,
    read: ({ state }) => (state === "fighting" ? false : undefined),
    write: (fighter, fled) => withStatus(fighter, { fled }),
  },
  dead: {
    kind: "switch",
    label: "Dead",
    read: ({ state }) => state === "dead",
    write: (fighter, dead) => withStatus(fighter, { dead, kill: null, recoversAt: null }),
  },
};
