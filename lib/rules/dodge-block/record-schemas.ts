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
import { zoneSchema } from "../turns/schemas.ts";
import { LAPSES } from "./labels.ts";
import { ordersSchema } from "./schemas.ts";
import { SAVES } from "./srd.ts";
import type { DodgeBlockEvent, Status } from "./types.ts";

const pools = z.strictObject({ health: count, stamina: count, will: count }).optional();
const CONTEST = { ...PAIR, roll: someRoll, against: someRoll, won: flag };

export const RECORD_SCHEMAS = {
  status: shaped<Status>({
    place,
    turnRoll: integer.nullable(),
    out: z.enum(["unconscious", "fled"]).nullable(),
    holds: z.array(z.strictObject({ by: id, zone: zoneSchema })),
    spentSpells: z.array(phrase),
    woundChecks: count,
    pendingWoundChecks: z.array(z.strictObject({ check: count, by: id, with: phrase, damage: count })),
  }),
  event: byType<DodgeBlockEvent>({
    ...turnShapes(ordersSchema, oneOfThe(ordersSchema.shape.actions), keysOf(LAPSES)),
    attack: {
      ...PAIR,
      with: phrase,
      manner: z.enum(["thrown", "free"]).optional(),
      roll: someRoll,
      dodge: someRoll,
      block: someRoll,
      result: z.enum(["dodged", "blocked", "hit"]),
    },
    damage: {
      ...PAIR,
      amount: count,
      rolled: someInteger,
      block: z.strictObject({ shield: integer, margin: integer, reduction: integer }).optional(),
      halved: onlyTrue,
      before: pools,
      after: pools,
      woundCheck: someInteger,
    },
    "damage-roll": { ...WHO, roll: someRoll },
    cast: { ...WHO, spell: phrase, mentions: ids },
    save: { ...PAIR, save: z.enum(SAVES), roll: someRoll, against: someInteger, saved: flag },
    "spell-effect": { ...PAIR, spell: phrase },
    grapple: CONTEST,
    "break-free": CONTEST,
    held: PAIR,
    "let-go": PAIR,
    freed: WHO,
    coin: { ...WHO, face: count },
    out: { ...WHO, state: z.enum(["surrendered", "unconscious", "fled"]) },
    wakes: WHO,
    flee: { ...WHO, chasers: count, stamina: someInteger, roll: someRoll },
    chase: {
      ...PAIR,
      stamina: someInteger,
      roll: someRoll,
      against: someInteger,
      result: z.enum(["outrun", "keeps-up", "catches"]),
    },
    "no-escape": WHO,
    wound: { ...WHO, wound: phrase.optional() },
    "no-wound": WHO,
    rested: { ...WHO, after: pools },
  }),
};
