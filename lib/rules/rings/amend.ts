import * as z from "zod";
import { nameSchema, wholeNumber } from "../fields.ts";
import { called } from "../turns/legality.ts";
import type { Stat } from "./house.ts";
import type { RingsOptions, RingsSheet } from "./types.ts";

const slotsSchema = z.object({ weapons: z.array(z.object({ name: nameSchema })), weaponSlots: wholeNumber(0) });

function only(terms: readonly Stat[], values: RingsSheet["stats"]): RingsSheet["stats"] {
  return Object.fromEntries(Object.entries(values).filter(([field]) => terms.some(({ id }) => id === field)));
}

/** The sets that are still carried keep their slots, and new weapons take those that are free. */
function refill(was: RingsSheet, { weapons, weaponSlots }: z.output<typeof slotsSchema>): string[] | undefined {
  if (weapons.length === 0) return undefined;
  const kept = was.equipped.filter((name) => called(weapons, name));
  const added = weapons.map(({ name }) => name).filter((name) => !called(was.weapons, name));
  return [...kept, ...added].slice(0, weaponSlots);
}

/** Lets go of stats and tactics that the room no longer has, and of equipped sets that are no longer carried. */
export function amend(
  sheet: RingsSheet,
  changes: Record<string, unknown>,
  options: RingsOptions,
): Record<string, unknown> {
  const kept = { ...sheet, stats: only(options.stats, sheet.stats), tactics: only(options.tactics, sheet.tactics) };
  const slots = slotsSchema.safeParse({ ...sheet, ...changes });
  return { ...kept, equipped: slots.success ? refill(sheet, slots.data) : sheet.equipped, ...changes };
}
