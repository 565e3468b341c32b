import { readSheet, type NamedSheet } from "../../rules/fields.ts";
import { Refusal } from "../../rules/refusal.ts";
import type { Id } from "../../rules/ruleset.ts";
import { without } from "../by-id.ts";
import { controllerOnly } from "../cast.ts";
import { fieldChanges } from "../changes.ts";
import { settleApart } from "../clocks.ts";
import type { Draft } from "../draft.ts";
import { strikeFromRoster } from "../encounters.ts";
import { inCombat } from "../in-combat.ts";
import { LIMITS } from "../limits.ts";
import { uniqueName } from "../names.ts";
import { strikeFromOffers } from "../offers.ts";
import { diff } from "../patch.ts";
import { followUp } from "../rounds.ts";
import type { Character, Room, Seat } from "../state.ts";
import { forgetUndos } from "../undo.ts";
import type { CommandOf } from "./schema.ts";

export function checkCharacterLimit(count: number): void {
  if (count > LIMITS.characters) throw new Refusal("limit", `A room holds at most ${LIMITS.characters} characters.`);
}

export function add(draft: Draft, seat: Seat, { sheet: input, bot, claimable, veiled }: CommandOf<"add">): Id {
  const isGm = seat.role === "gm";
  if (!isGm && (bot || claimable || veiled)) throw new Refusal("forbidden", "Only the GM can add NPCs.");
  if (claimable && (bot || veiled))
    throw new Refusal("invalid", "A character for a player cannot be a bot, or veiled.");
  const others = Object.values(draft.room.characters);
  checkCharacterLimit(others.length + 1);
  const { name, side, sheet } = readSheet(draft.ruleset, draft.room.options, input, "The sheet");
  const character: Character = {
    id: draft.newId(),
    name: uniqueName(name, others),
    side,
    sheet,
    status: draft.ruleset.freshStatus(sheet),
    playedBy: bot ? "bot" : isGm && !claimable ? "gm" : "player",
    seat: isGm ? null : seat.id,
    veiled: veiled ?? false,
    encounter: null,
  };
  draft.putCharacters([character]);
  return character.id;
}

export function claim(draft: Draft, seat: Seat, { combatant }: CommandOf<"claim">): Id {
  const character = draft.character(combatant);
  if (seat.role !== "player") throw new Refusal("forbidden", "Only a player can claim a character.");
  if (character.seat === seat.id) return combatant;
  if (character.playedBy !== "player") throw new Refusal("forbidden", `${character.name} is the GM's.`);
  if (character.seat !== null) throw new Refusal("stale", `Someone else has just taken ${character.name}.`);
  draft.putCharacters([{ ...character, seat: seat.id }]);
  // What the GM chose while standing in is the GM's secret.
  const step = character.encounter === null ? undefined : draft.room.steps[character.encounter];
  if (step && character.encounter)
    draft.putStep(character.encounter, { ...step, choices: without(step.choices, combatant) });
  return combatant;
}

function editable(draft: Draft, seat: Seat, id: Id): Character {
  const character = draft.character(id);
  if (seat.role === "gm") return character;
  controllerOnly(seat, character);
  if (character.encounter !== null || inCombat(draft.room.encounters).has(id)) {
    throw new Refusal("forbidden", `${character.name} has been in a fight, so only the GM can change them.`);
  }
  return character;
}

function conclude(draft: Draft, seat: Seat, before: Room, id: Id): void {
  if (seat.role === "gm") return followUp(draft, before, "edit");
  forgetUndos(draft, [id]);
  settleApart(draft, draft.world.now);
}

function written({ name, side, veiled, sheet }: Character): object {
  return { name, side, veiled, ...sheet };
}

function reread(
  { ruleset, room }: Draft,
  was: Character,
  changes: Record<string, unknown>,
  subject: string,
): NamedSheet {
  const fields = ruleset.amend?.(was.sheet, changes, room.options) ?? { ...was.sheet, ...changes };
  return readSheet(ruleset, room.options, { name: was.name, side: was.side, ...fields }, subject);
}

/** Options can decide which fields a sheet has. A running fight keeps its options, so its sheets must stay as they are. */
export function fitSheetsToOptions(draft: Draft): void {
  const changed = Object.values(draft.room.characters).flatMap((was) => {
    const { sheet } = reread(draft, was, {}, `${was.name}'s sheet uses something that would go, so change it first`);
    return diff(was.sheet, sheet) === undefined ? [] : { ...was, sheet };
  });
  const busy = changed.find(({ id }) => inCombat(draft.room.encounters).has(id));
  if (busy)
    throw new Refusal("illegal", `That would change ${busy.name}'s sheet, so it must wait until the fight is over.`);
  draft.putCharacters(changed);
  forgetUndos(
    draft,
    changed.map(({ id }) => id),
  );
}

export function edit(draft: Draft, seat: Seat, command: CommandOf<"edit">): void {
  const before = draft.room;
  const was = editable(draft, seat, command.combatant);
  if (command.veiled && was.playedBy === "player") throw new Refusal("illegal", "Only an NPC's numbers can be veiled.");
  const { name, side, sheet } = reread(draft, was, command.sheet ?? {}, "The sheet");
  const others = Object.values(without(before.characters, was.id));
  const is = { ...was, name: uniqueName(name, others), side, sheet, veiled: command.veiled ?? was.veiled };
  const changes = fieldChanges(written(was), written(is));
  if (changes.length === 0) return;
  // The log must not spell out numbers that were veiled until this very edit, or are from now on.
  draft.putCharacters([{ ...is, name: was.name, veiled: was.veiled || is.veiled }]);
  if (seat.role === "gm") draft.log({ type: "edit", who: [was.id], changes }, was.encounter ?? undefined);
  draft.putCharacters([is]);
  conclude(draft, seat, before, was.id);
}

export function remove(draft: Draft, seat: Seat, { combatant }: CommandOf<"remove">): void {
  const before = draft.room;
  const character = editable(draft, seat, combatant);
  if (seat.role === "gm") draft.log({ type: "remove", who: [combatant] }, character.encounter ?? undefined);
  strikeFromRoster(draft, character);
  strikeFromOffers(draft, [combatant]);
  for (const { id, arriving } of Object.values(draft.room.encounters)) {
    if (arriving.includes(combatant))
      draft.changeEncounter(id, { arriving: arriving.filter((one) => one !== combatant) });
  }
  draft.set({ characters: without(draft.room.characters, combatant) });
  conclude(draft, seat, before, combatant);
}
