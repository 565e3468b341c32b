import * as z from "zod";
import { wholeNumber } from "./fields.ts";
import { DICE_LIMITS } from "./notation.ts";
import type { Roll } from "./roll.ts";
import type { GameEvent } from "./ruleset.ts";

// The parts from which a system checks what its own rules once wrote, when that comes back in a file.

const PHRASE_LENGTH = 2000;
const MOST_BONUSES = 200;

/** Ids become keys, so none may look like a number or be a field that every object has. */
export const id = z
  .string("must be an id")
  .refine((text) => /^[a-z][\w-]{0,31}$/i.test(text) && !(text in Object.prototype), "is not an id");
export const ids = z.array(id);
export const phrase = z.string("must be text").max(PHRASE_LENGTH, "is too long");
export const integer = z.int("must be a whole number");
export const count = integer.min(0, "must not be negative");
export const flag = z.boolean("must be true or false");
export const onlyTrue = z.literal(true).optional();
/** Up to the last that a date can hold. */
export const time = wholeNumber(0, 8.64e15);

export const bonuses = z.array(z.strictObject({ label: phrase, value: integer })).max(MOST_BONUSES);
const roll: z.ZodType<Roll> = z.strictObject({
  sides: wholeNumber(0, DICE_LIMITS.sides),
  faces: z.array(wholeNumber(1, DICE_LIMITS.sides)).max(DICE_LIMITS.count),
  bonuses,
  total: integer,
});
export const someRoll = roll.optional();
export const someInteger = integer.optional();

export const WHO = { who: id };
export const PAIR = { who: id, whom: id };

export function keysOf<Key extends string>(table: Readonly<Record<Key, unknown>>): z.ZodType<Key> {
  return z.enum(Object.keys(table) as Key[]);
}

/** Every field must be listed, so a new one does not compile until it can be read back. */
export type Shape<Fields> = { [Field in keyof Required<Fields>]: z.ZodType<Fields[Field]> };

export type Shapes<Event extends { type: string }> = { [One in Event as One["type"]]: Shape<Omit<One, "type">> };

export function byType<Event extends Pick<GameEvent, "type">>(shapes: Shapes<Event>): z.ZodType<Event> {
  const members = Object.entries(shapes as Record<string, z.ZodRawShape>).map(([type, shape]) =>
    z.strictObject({ type: z.literal(type), ...shape }),
  );
  const union: z.ZodType = z.discriminatedUnion("type", members as [(typeof members)[number]], "is of no known kind");
  return union as z.ZodType<Event>;
}

export function shaped<Fields>(shape: Shape<Fields>): z.ZodType<Fields> {
  const object: z.ZodType = z.strictObject(shape as z.ZodRawShape);
  return object as z.ZodType<Fields>;
}
