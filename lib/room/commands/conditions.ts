import * as z from "zod";
import { conditionNow, type Condition } from "../../rules/conditions.ts";
import { wholeNumber } from "../../rules/fields.ts";
import { parse } from "../../rules/parse.ts";
import { Refusal } from "../../rules/refusal.ts";
import type { Combatant } from "../../rules/ruleset.ts";
import { lookUp } from "../by-id.ts";
import { combatantOf } from "../cast.ts";
import type { Draft } from "../draft.ts";
import type { FieldChange } from "../entries.ts";
import type { Character } from "../state.ts";

function fellowFighter(draft: Draft, { id, encounter }: Character, input: unknown, label: string): Combatant | null {
  const named = parse(z.string("must be an id, or null").nullable(), input, label);
  if (named === null) return null;
  const other = draft.character(named);
  if (
    other.id === id ||
    other.encounter !== encounter ||
    draft.ruleset.profile(combatantOf(other), true).state !== "fighting"
  )
    throw new Refusal("illegal", `${label}: it must be someone else who is fighting in the same fight.`);
  return combatantOf(other);
}

function write(draft: Draft, character: Character, condition: Condition, input: unknown): Combatant {
  const [self, { label }] = [combatantOf(character), condition];
  switch (condition.kind) {
    case "switch":
      return condition.write(self, parse(z.boolean("must be true or false"), input, label));
    case "count":
      return condition.write(self, parse(wholeNumber(condition.min, condition.max), input, label));
    case "someone":
      return condition.write(self, fellowFighter(draft, character, input, label));
  }
}

function isInFight({ room }: Draft, { id, encounter }: Character): boolean {
  const fight = encounter === null ? undefined : room.encounters[encounter];
  return fight?.verdict === null && !fight.left.includes(id);
}

export function withConditions(
  draft: Draft,
  was: Character,
  wanted: Record<string, unknown>,
): { character: Character; changes: FieldChange[] } {
  const { conditions } = draft.ruleset;
  const changes: FieldChange[] = [];
  let character = was;
  for (const [field, to] of Object.entries(wanted)) {
    const condition = lookUp(conditions, field);
    if (!condition) throw new Refusal("invalid", `The conditions are: ${Object.keys(conditions).join(", ")}.`);
    const from = conditionNow(condition, draft.ruleset.profile(combatantOf(character), false), isInFight(draft, was));
    if (from === undefined)
      throw new Refusal("illegal", `${condition.label}: that cannot be set on ${was.name} just now.`);
    if (from === to) continue;
    const { sheet, status } = write(draft, character, condition, to);
    character = { ...character, sheet, status };
    const told = (value: unknown): unknown =>
      typeof value === "string" ? (draft.room.characters[value]?.name ?? null) : value;
    changes.push({ field, from: told(from), to: told(to) });
  }
  return { character, changes };
}
