import * as z from "zod";
import {
  bonuses,
  byType,
  count,
  flag,
  id,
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
import { LAPSES } from "./labels.ts";
import { ordersSchema } from "./schemas.ts";
import { effectShape } from "./sheet-schema.ts";
import type { ActiveEffect, RingsEvent, Status } from "./types.ts";

const HP = { ...PAIR, roll: someRoll, before: someInteger, after: someInteger };
const somePhrase = phrase.optional();

const activeEffect = shaped<ActiveEffect>({
  ...effectShape(phrase),
  name: phrase,
  until: z.union([z.enum(["turn", "round", "encounter"]), z.strictObject({ turnOf: id, place })]),
  ends: phrase,
  once: onlyTrue,
});

export const RECORD_SCHEMAS = {
  status: shaped<Status>({ place, activeEffects: z.array(activeEffect), healsLeft: count.nullable(), levelUps: count }),
  event: byType<RingsEvent>({
    ...turnShapes(ordersSchema, oneOfThe(ordersSchema.shape.actions), keysOf(LAPSES)),
    attack: {
      ...PAIR,
      with: phrase,
      roll: someRoll,
      needs: bonuses.optional(),
      against: someInteger,
      hit: flag,
    },
    damage: { ...HP, amount: count },
    heal: HP,
    down: WHO,
    wakes: WHO,
    skill: { ...WHO, label: phrase, roll: someRoll, against: integer, success: flag },
    effect: { ...WHO, whom: id.optional(), name: phrase, ends: phrase, changes: somePhrase },
    "effect-ends": { ...WHO, name: phrase },
    broken: { ...WHO, weapon: phrase },
    mended: { ...WHO, weapon: phrase },
    found: { ...WHO, weapon: somePhrase },
    "level-up-granted": WHO,
    "level-up": { ...WHO, weapon: somePhrase, replaces: somePhrase },
    equipped: { ...WHO, sets: z.array(phrase).optional() },
  }),
};
