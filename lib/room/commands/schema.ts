import * as z from "zod";
import { jsonObject, noteSchema } from "../../rules/fields.ts";
import { LIMITS } from "../limits.ts";

const id = z.string("must be an id").max(64, "is not an id");
const ids = z.array(id).max(LIMITS.characters);

function command<Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) {
  return z.strictObject({ type: z.literal(type), ...shape });
}

/** The client fills in `step`, `encounter` and `entry` from its view, when they are left out. */
export const commandSchema = z.discriminatedUnion(
  "type",
  [
    command("add", {
      sheet: jsonObject,
      bot: z.boolean().optional(),
      claimable: z.boolean().optional(),
      veiled: z.boolean().optional(),
    }),
    command("claim", { combatant: id }),
    command("edit", { combatant: id, sheet: jsonObject.optional(), veiled: z.boolean().optional() }),
    command("remove", { combatant: id }),
    command("configure", { options: jsonObject }),
    command("start", { combatants: ids.optional(), freeForAll: z.boolean().optional() }),
    command("reinforce", { combatants: ids.min(1), encounter: id.optional() }),
    command("choose", { combatant: id, choice: jsonObject, step: z.int().optional() }),
    command("reveal", { step: z.int().optional() }),
    command("end", { encounter: id.optional() }),
    command("undo", { entry: z.int().optional() }),
    command("chat", { text: noteSchema }),
    command("act", { action: jsonObject }),
    command("join-offer", { offer: id, combatant: id }),
    command("dismiss-offer", { offer: id }),
  ],
  "is not a known command",
);

export type Command = z.output<typeof commandSchema>;
export type CommandOf<Type extends Command["type"]> = Extract<Command, { type: Type }>;
