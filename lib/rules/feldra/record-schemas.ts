import * as z from "zod";
import { byType, count, flag, id, onlyTrue, PAIR, phrase, shaped, someInteger, time, WHO } from "../record-schema.ts";
import { HAND_SIZE, STONES } from "./stones.ts";
import type { FeldraEvent, Status } from "./types.ts";

const stones = z.array(z.enum(STONES)).max(HAND_SIZE);
const HP = { ...WHO, amount: someInteger, hp: someInteger };

export const RECORD_SCHEMAS = {
  status: shaped<Status>({
    disarmed: flag,
    fled: flag,
    dead: flag,
    recoversAt: time.nullable(),
    kill: z.strictObject({ by: id, at: time }).nullable(),
  }),
  event: byType<FeldraEvent>({
    hand: { ...WHO, whom: id.optional(), stones: stones.length(HAND_SIZE).optional() },
    strike: {
      ...PAIR,
      hits: stones,
      damage: count,
      dealt: z.array(count).max(HAND_SIZE).optional(),
      powerBonus: onlyTrue,
      modifier: someInteger,
      disarms: onlyTrue,
      harmless: z.enum(["negated", "fleeing", "unarmed", "disarmed"]).optional(),
    },
    "all-cancel": { who: z.never().optional() },
    damage: HP,
    heal: HP,
    recover: HP,
    wounded: WHO,
    fled: WHO,
    caught: WHO,
    wakes: WHO,
    spared: WHO,
    "kill-declared": PAIR,
    killed: PAIR,
    "kill-stopped": { who: id.optional(), whom: id, bystander: phrase.optional() },
  }),
};
