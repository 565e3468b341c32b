import * as z from "zod";
import {
  byType,
  count,
  flag,
  id,
  ids,
  integer,
  keysOf,
  onlyTrue,
  PAIR,
  phrase,
  shaped,
  someInteger,
  someRoll,
  WHO,
} from "../record-schema.ts";
import { oneOfThe, place, turnShapes } from "../turns/record-schemas.ts";
import type { WheelEvent } from "./events.ts";
import { EXHAUSTED_AT } from "./fatigue.ts";
import { LAPSES } from "./labels.ts";
import { ordersSchema } from "./schemas.ts";
import { ATTACKS, CONDITIONS, DAMAGE_TYPES, DEFENSES, TURN_OPTIONS } from "./terms.ts";
import type { Status } from "./types.ts";

const DOWN = ["dying", "stable", "dead"] as const;
const POOLS = { pap: integer, map: integer };

const state = z.enum(["fighting", ...DOWN]);
const fate = z.enum(["captured", "spared"]);
const condition = z.enum(CONDITIONS);
const stamina = z.strictObject({ ...POOLS, fatigue: count.max(EXHAUSTED_AT) }).optional();
const vitals = z.strictObject({ life: count, armorHealth: count, shieldHealth: count }).optional();
const absorption = z.strictObject({ by: z.enum(["shield", "armor", "naturalArmor"]), amount: count });

export const RECORD_SCHEMAS = {
  status: shaped<Status>({
    clock: count.nullable(),
    place,
    opening: place,
    conditions: z.array(condition).max(CONDITIONS.length),
    heldBy: ids,
    swallowedBy: id.nullable(),
    exposed: integer,
    feinted: ids,
    unmounted: flag,
    inHand: phrase.nullable(),
    fate: fate.nullable(),
    down: z.enum(DOWN).nullable(),
    bleed: count,
  }),
  event: byType<WheelEvent>({
    ...turnShapes(ordersSchema, oneOfThe(ordersSchema.shape.actions), keysOf(LAPSES)),
    attack: {
      ...PAIR,
      option: z.enum(ATTACKS),
      with: phrase.optional(),
      defense: z.enum(DEFENSES),
      roll: someRoll,
      against: someRoll,
      result: z.enum(["miss", "hit", "critical"]),
    },
    damage: {
      ...PAIR,
      amount: count,
      damageType: z.enum(DAMAGE_TYPES).optional(),
      digested: onlyTrue,
      rolled: someInteger,
      absorbed: z.array(absorption).optional(),
      before: vitals,
      after: vitals,
    },
    pay: {
      ...WHO,
      for: z.enum([...TURN_OPTIONS, ...DEFENSES]),
      cost: z.strictObject(POOLS).optional(),
      before: stamina,
      after: stamina,
      exhausts: flag,
    },
    clock: { ...WHO, why: z.enum(["turn", "bash", "waking"]), from: count, to: count },
    slot: { ...WHO, round: count, slot: count, rollOffs: z.array(count) },
    "damage-roll": { ...WHO, roll: someRoll, halved: onlyTrue },
    draw: { ...WHO, from: phrase.nullable(), to: phrase },
    wait: WHO,
    condition: { ...WHO, condition, gained: flag },
    "let-go": PAIR,
    exposed: { ...WHO, from: integer, to: integer },
    feint: { ...PAIR, penalty: integer },
    "stands-firm": WHO,
    unmounted: PAIR,
    heal: { ...PAIR, power: phrase, roll: someRoll },
    healed: { ...WHO, amount: someInteger, before: someInteger, after: someInteger },
    state: { ...WHO, from: state, to: state },
    stabilize: { ...WHO, roll: someRoll, needed: integer, stable: flag, bleed: someInteger, health: someInteger },
    days: { ...WHO, days: count, rested: flag, after: stamina },
    fate: { ...WHO, fate },
  }),
};
