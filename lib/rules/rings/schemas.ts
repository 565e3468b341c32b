import * as z from "zod";
import { jsonObject, nameSchema, noteSchema, wholeNumber } from "../fields.ts";
import { doing, idSchema, moveSchema, otherSchema, placeSchema } from "../turns/schemas.ts";
import { GM_DURATIONS } from "./labels.ts";
import { effectShape, termSchema } from "./sheet-schema.ts";

const turnActionSchema = z.discriminatedUnion(
  "do",
  [
    doing("attack", { target: idSchema, with: nameSchema.optional() }),
    doing("heal", { target: idSchema.optional() }),
    doing("skill", { label: noteSchema, stat: termSchema, difficulty: wholeNumber().optional() }),
    doing("assist", { target: idSchema }),
    doing("use", { with: nameSchema, target: idSchema.optional(), weapon: nameSchema.optional() }),
    moveSchema,
    otherSchema,
  ],
  "is not an action in RINGS",
);

export const ordersSchema = z.strictObject({ actions: z.array(turnActionSchema).readonly().default([]) });

const gmEffect = z.strictObject({
  ...effectShape(termSchema),
  until: z.enum(GM_DURATIONS),
  turnOf: idSchema.optional(),
});

/** A new `weapon` is read later, against the room's stats and tactics. */
export const actionSchema = z.discriminatedUnion("do", [
  placeSchema,
  doing("effect", { target: idSchema, name: nameSchema, effect: gmEffect }),
  doing("end-effect", { target: idSchema, name: nameSchema }),
  doing("break", { target: idSchema, weapon: nameSchema }),
  doing("mend", { target: idSchema, weapon: nameSchema }),
  doing("find", { target: idSchema, weapon: jsonObject }),
  doing("grant-level-up", { target: idSchema }),
  doing("level-up", { target: idSchema, weapon: jsonObject, replaces: nameSchema.optional() }),
  doing("equip", { target: idSchema, sets: z.array(nameSchema).readonly() }),
]);
