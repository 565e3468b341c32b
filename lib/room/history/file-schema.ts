import * as z from "zod";
import { jsonObject, nameSchema, noteSchema, wholeNumber } from "../../rules/fields.ts";
import { byType, flag, id, onlyTrue, phrase, time } from "../../rules/record-schema.ts";
import { TEMPERAMENTS } from "../../rules/temperament.ts";
import { settingsSchema, veilSchema } from "../commands/schema.ts";
import type { Happening } from "../entries.ts";
import { LIMITS } from "../limits.ts";
import { PLAYED_BY } from "../state.ts";

// Sheets, statuses, options and events are only known to be objects here. Each system's own schemas read them.

const most = [LIMITS.characters, `must list at most ${LIMITS.characters}`] as const;
const group = z
  .array(id)
  .max(...most)
  .refine((ids) => new Set(ids).size === ids.length, "must not list anyone twice");
const ordinal = wholeNumber(1);
const verdict = z.strictObject({ winner: nameSchema.nullable() });
const modifier = z.strictObject({ roll: wholeNumber(), damage: wholeNumber() });
const playedBy = z.enum(PLAYED_BY);
const someName = nameSchema.optional();
const events = z.custom<never[]>(Array.isArray, "must be a list");
const changes = z.array(z.strictObject({ field: phrase, from: z.json(), to: z.json() }));

export const figureSchema = z.strictObject({
  name: nameSchema,
  side: nameSchema.nullable(),
  sheet: jsonObject,
  status: jsonObject,
  veiled: veilSchema,
});

export const characterSchema = figureSchema.extend({
  id,
  playedBy,
  hidden: onlyTrue,
  temperament: z.enum(TEMPERAMENTS).optional(),
});

export const fightSchema = z.strictObject({
  id,
  round: ordinal,
  roster: group.min(1, "must list someone"),
  left: z.array(id),
  arriving: group,
  lurking: group,
  modifiers: z.record(id, modifier),
  verdict: verdict.nullable(),
  endedByGm: flag,
});

const list = z.custom<unknown[]>(Array.isArray, "must be a list");

export const roomFileSchema = z.object({
  system: z.string("must be text").max(64),
  options: jsonObject,
  settings: settingsSchema,
  characters: list.refine(({ length }) => length <= most[0], most[1]),
  fights: list.refine(({ length }) => length <= most[0], most[1]),
  log: list,
});

/** What every entry has beside what happened. */
export const headingSchema = z.looseObject({
  at: time,
  encounter: id.optional(),
  names: z.record(id, nameSchema),
  veiled: group.optional(),
  isPrivate: onlyTrue,
  setting: z.strictObject({ options: jsonObject, freeForAll: flag }).optional(),
  entered: jsonObject.optional(),
  cast: z.unknown().optional(),
});

const WHO = { who: group };
/** It stands where a file leaves out a number or an id that only made sense in the room that it came from. */
const none = <Value>(value: Value): z.ZodType<Value> =>
  z
    .undefined()
    .optional()
    .transform(() => value);

export const happeningSchema = byType<Exclude<Happening, { type: "blank" }>>({
  start: { number: ordinal, ...WHO, events, by: someName },
  round: { round: ordinal, events, isRerun: onlyTrue },
  forced: { ...WHO, why: z.enum(["reveal", "gm", "timer"]) },
  end: { verdict, byGm: flag },
  aftermath: { events, byGm: flag },
  edit: { ...WHO, changes },
  options: { changes },
  settings: { settings: settingsSchema.partial() },
  remove: WHO,
  reinforce: WHO,
  reset: WHO,
  arrive: { ...WHO, events, isAmbush: onlyTrue },
  modify: { ...WHO, modifier },
  assign: { ...WHO, to: playedBy, name: someName, by: someName },
  seat: { name: nameSchema, change: z.enum(["moved", "lent", "removed", "rekeyed"]) },
  chat: { seat: none(""), name: nameSchema, text: noteSchema },
  undo: { entry: none(0), lastEntry: none(0), along: none(undefined), round: ordinal.nullable(), toCorrect: onlyTrue },
  "choose-again": { round: ordinal },
});
