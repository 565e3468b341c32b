import * as z from "zod";
import { nameSchema, wholeNumber } from "../fields.ts";
import { houseShape } from "../house-schema.ts";
import { doing, GROUP, idSchema, moveSchema, otherSchema, placeSchema } from "../turns/schemas.ts";
import { HOUSE, HOUSE_TABLE, NUMBER_FIELDS, type Numbers, type NumberTable } from "./house.ts";
import { DAMAGE_TYPES, DEFENSES, MOVES, PLAIN_ATTACKS } from "./terms.ts";

const MOST_DAYS = 10_000;

function rowSchema(defaults: Numbers): z.ZodType {
  const fields = (Object.entries(defaults) as [keyof Numbers, number][]).map(([field, value]) => {
    const { min, max } = NUMBER_FIELDS[field];
    return [field, wholeNumber(min, max).default(value)] as const;
  });
  return z.strictObject(Object.fromEntries(fields)).default({ ...defaults });
}

/** Whatever row or number is left out keeps its default. */
function tableSchema<Row extends string>(defaults: NumberTable<Row>): z.ZodType<NumberTable<Row>> {
  const rows = Object.entries<Numbers>(defaults).map(([row, numbers]) => [row, rowSchema(numbers)] as const);
  const table: z.ZodType = z.strictObject(Object.fromEntries(rows)).default(defaults);
  return table as z.ZodType<NumberTable<Row>>;
}

export const optionsSchema = z.strictObject({
  ...houseShape(HOUSE_TABLE),
  turnOptions: tableSchema(HOUSE.turnOptions),
  defenses: tableSchema(HOUSE.defenses),
});

export function oneOf<const Words extends readonly string[]>(
  words: Words,
): z.ZodEnum<{ [Word in Words[number]]: Word }> {
  return z.enum(words, `must be one of ${words.join(", ")}`);
}

const ARMS = { weapon: nameSchema.optional(), damageType: oneOf(DAMAGE_TYPES).optional() };
const WAY = { to: moveSchema.shape.to, toward: moveSchema.shape.toward };

const turnActionSchema = z.discriminatedUnion(
  "do",
  [
    z.strictObject({ do: z.enum(PLAIN_ATTACKS), target: idSchema, ...ARMS }),
    doing("overrun", { target: idSchema, ...WAY, ...ARMS }),
    doing("swarm", { target: idSchema.optional(), ...ARMS }),
    doing("touch", { target: idSchema, power: nameSchema, ...ARMS }),
    doing("power", { target: idSchema.optional(), power: nameSchema, ...ARMS }),
    z.strictObject({ do: z.enum(MOVES), ...WAY, ...ARMS }),
    z.strictObject({ do: z.enum(["stand-up", "wait"]), ...ARMS }),
    otherSchema.extend(ARMS),
  ],
  "is not an option in Fatigue Wheel",
);

export const ordersSchema = z.strictObject({
  actions: z.array(turnActionSchema).readonly().default([]),
  defense: oneOf(DEFENSES).default("defend"),
});

export const actionSchema = z.discriminatedUnion("do", [
  placeSchema,
  doing("pass-round", GROUP),
  doing("pass-days", {
    ...GROUP,
    days: wholeNumber(1, MOST_DAYS).default(1),
    rested: z.boolean("must be true or false").default(true),
  }),
  doing("heal", { target: idSchema, amount: wholeNumber(1) }),
  doing("fate", { ...GROUP, fate: oneOf(["captured", "one-dies"]), target: idSchema.optional() }),
]);
