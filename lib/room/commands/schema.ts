import * as z from "zod";
import { jsonObject, nameSchema, noteSchema, wholeNumber } from "../../rules/fields.ts";
import { TEMPERAMENTS } from "../../rules/temperament.ts";
import { LIMITS } from "../limits.ts";
import { STEP_SECONDS } from "../settings.ts";
import { PLAYED_BY } from "../state.ts";

const id = z.string("must be an id").max(64, "is not an id");
const ids = z.array(id).max(LIMITS.characters);
const flag = z.boolean().optional();
const number = z.int().optional();
const temperament = z.enum(TEMPERAMENTS).optional();
export const veilSchema = z.literal([true, false, "rough"]);

/** For a key or a pass that is about to be given a seat. */
export const newKeySchema = z.string().regex(/^[\w-]{22,128}$/, "must be 22 to 128 random letters, digits, - or _");

export const settingsSchema = z.strictObject({
  stepSeconds: wholeNumber(STEP_SECONDS.min, STEP_SECONDS.max).nullable(),
  holdReveal: z.boolean(),
  joining: z.enum(["open", "approve", "locked"]),
  preparedOnly: z.boolean(),
  chatForSpectators: z.boolean(),
  playersStartFights: z.boolean(),
});

const NEWCOMER = {
  sheet: jsonObject,
  bot: flag,
  claimable: flag,
  veiled: veilSchema.optional(),
  hidden: flag,
  temperament,
};

/** One character, and any others to whom the same is done in the same breath. */
const GROUP = { combatant: id, also: ids.optional() };

function command<Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) {
  return z.strictObject({ type: z.literal(type), ...shape });
}

/** The client fills in `step`, `encounter` and `entry` from its view, when they are left out. */
export const commandSchema = z.discriminatedUnion(
  "type",
  [
    command("add", { ...NEWCOMER, count: wholeNumber(1, LIMITS.characters).optional() }),
    command("import", {
      characters: z
        .array(z.strictObject({ ...NEWCOMER, replaces: id.optional() }))
        .max(LIMITS.characters, `must be at most ${LIMITS.characters}`),
    }),
    command("claim", { combatant: id }),
    command("assign", {
      ...GROUP,
      to: z.enum(PLAYED_BY),
      seat: id.nullable().optional(),
      temperament,
    }),
    command("edit", {
      ...GROUP,
      sheet: jsonObject.optional(),
      conditions: jsonObject.optional(),
      harm: wholeNumber(1).optional(),
      heal: wholeNumber(1).optional(),
      veiled: veilSchema.optional(),
      hidden: flag,
    }),
    command("remove", GROUP),

    command("configure", { options: jsonObject }),
    command("settings", settingsSchema.partial().shape),
    command("start", { combatants: ids.optional(), freeForAll: flag }),
    command("reinforce", { combatants: ids.min(1), encounter: id.optional() }),
    command("end", { encounter: id.optional() }),
    command("reset", { encounter: id.optional() }),

    command("choose", { ...GROUP, choice: jsonObject, step: number }),
    command("stand-in", { ...GROUP, step: number }),
    command("reveal", { step: number }),
    command("pause", { paused: z.boolean(), encounter: id.optional() }),

    command("undo", { entry: number, through: number, toCorrect: flag }),
    command("modify", { ...GROUP, roll: wholeNumber().optional(), damage: wholeNumber().optional(), step: number }),
    command("choose-again", { step: number }),

    command("act", { action: jsonObject }),
    command("join-offer", { offer: id, combatant: id }),
    command("dismiss-offer", { offer: id }),

    command("chat", { text: noteSchema }),
    command("delete-chat", { entry: z.int(), andEarlier: flag }),
    command("admit", { seat: id }),
    command("edit-seat", { seat: id, name: nameSchema.optional(), muted: flag }),
    command("remove-seat", { seat: id, keepCharacters: flag }),
    command("pass", { seat: id, pass: newKeySchema, lends: flag }),
    command("end-loan", { seat: id }),
    command("replace-watch-link", {}),
  ],
  "is not a known command",
);

export type Command = z.output<typeof commandSchema>;
export type CommandOf<Type extends Command["type"]> = Extract<Command, { type: Type }>;
