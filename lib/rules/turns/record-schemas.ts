import * as z from "zod";
import { count, ids, PAIR, phrase, someRoll, WHO, type Shapes } from "../record-schema.ts";
import { zoneSchema } from "./schemas.ts";
import type { AnyOrders, CommonLapse, TurnEvent } from "./types.ts";

export const place = count.nullable();

export function turnShapes<Orders extends AnyOrders, Reason extends string>(
  orders: z.ZodType<Orders>,
  action: z.ZodType<Orders["actions"][number]>,
  reason: z.ZodType<Reason | CommonLapse>,
): Shapes<TurnEvent<Orders, Reason>> {
  return {
    "turn-order": { ...WHO, place: count, roll: someRoll },
    orders: { ...WHO, orders, mentions: ids },
    turn: { ...WHO, how: z.enum(["played", "skipped", "lost"]) },
    untold: { turns: count },
    toll: { ...WHO, dealt: count, taken: count },
    "round-end": {},
    move: { ...WHO, from: zoneSchema, to: zoneSchema },
    placed: { ...WHO, zone: zoneSchema },
    retarget: PAIR,
    lapse: { ...WHO, action, reason },
    other: { ...WHO, label: phrase },
  };
}

/** The schema of one action, out of that of a whole turn's. */
export function oneOfThe<Action extends z.ZodType>(actions: z.ZodDefault<z.ZodReadonly<z.ZodArray<Action>>>): Action {
  return actions.unwrap().unwrap().element;
}
