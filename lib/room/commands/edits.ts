import { readSheet, type NamedSheet } from "../../rules/fields.ts";
import { Refusal } from "../../rules/refusal.ts";
import { fieldChanges } from "../changes.ts";
import type { Draft } from "../draft.ts";
import { strikeFromRosters } from "../encounters.ts";
import type { FieldChange } from "../entries.ts";
import { followUp } from "../follow-up.ts";
import { peersOf, show } from "../hidden.ts";
import { inCombat } from "../in-combat.ts";
import { uniqueName } from "../names.ts";
import { strikeFromOffers } from "../offers.ts";
import { diff } from "../patch.ts";
import { controllerOnly } from "../seats.ts";
import { settleApart } from "../settle.ts";
import type { Character, Room, Seat } from "../state.ts";
import { forgetUndos } from "../undo.ts";
import { withConditions } from "./conditions.ts";
import { groupNamed, idsOf, sharedEncounter } from "./group.ts";
import type { CommandOf } from "./schema.ts";

export function editable({ room }: Draft, seat: Seat, group: Character[]): Character[] {
  for (const character of seat.role === "gm" ? [] : group) {
    const { id, name, encounter } = character;
    controllerOnly(seat, character);
    if (encounter !== null || inCombat(room.encounters).has(id))
      throw new Refusal("forbidden", `${name} has been in a fight, so only the GM can change them.`);
    if (room.settings.preparedOnly) throw new Refusal("forbidden", "Only the GM can change characters in this room.");
  }
  return group;
}

export function conclude(draft: Draft, seat: Seat, before: Room, group: readonly Character[]): void {
  if (seat.role === "gm") return followUp(draft, before, "edit");
  forgetUndos(draft, idsOf(group));
  settleApart(draft, draft.world.now);
}

export function reread({ ruleset, room }: Draft, was: Character, changes: object, subject: string): NamedSheet {
  const fields = ruleset.amend?.(was.sheet, { ...changes }, room.options) ?? { ...was.sheet, ...changes };
  return readSheet(ruleset, room.options, { name: was.name, side: was.side, ...fields }, subject);
}

/** Options can decide which fields a sheet has. A running fight keeps its options, so its sheets must stay as they are. */
export function fitSheetsToOptions(draft: Draft, group: readonly Character[], misfit: string): void {
  const fitted = draft.toilOver(group, (was) => {
    const { sheet } = reread(draft, was, {}, `${was.name}'s sheet ${misfit}`);
    return diff(was.sheet, sheet) === undefined ? [] : { ...was, sheet };
  });
  const changed = fitted.flat();
  const busy = changed.find(({ id }) => inCombat(draft.room.encounters).has(id));
  if (busy)
    throw new Refusal("illegal", `That would change ${busy.name}'s sheet, so it must wait until the fight is over.`);
  draft.putCharacters(changed);
  forgetUndos(draft, idsOf(changed));
}

function written({ name, side, veiled, sheet }: Character): object {
  return { name, side, veiled, ...sheet };
}

type Rewriter = (was: Character) => { character: Character; changes?: FieldChange[] };

/** Puts the edited characters in, and logs the GM's edits: one entry for all whose changes read the same. */
export function rewrite(draft: Draft, seat: Seat, group: readonly Character[], edited: Rewriter): void {
  const entries = new Map<string, { changes: FieldChange[]; who: Character[] }>();
  const [rewritten, asLogged]: [Character[], Character[]] = [[], []];
  for (const { was, character, changes: others = [] } of draft.toilOver(group, (one) => ({
    was: one,
    ...edited(one),
  }))) {
    const name = character.name === was.name ? was.name : uniqueName(character.name, peersOf(draft.room, was));
    const is = { ...character, name };
    const changes = [...fieldChanges(written(was), written(is)), ...others];
    if (changes.length === 0) continue;
    rewritten.push(is);
    // The next that is renamed must see this name.
    if (name !== was.name) draft.putCharacters([is]);
    // The log must not spell out numbers that were veiled until this very edit, or are from now on.
    const veiled = was.veiled || is.veiled;
    asLogged.push({ ...is, name: was.name, veiled });
    // Nor may it show, by what it puts together, whose veiled numbers are alike.
    const key = veiled || was.hidden ? was.id : JSON.stringify(changes);
    const entry = entries.get(key) ?? { changes, who: [] };
    entry.who.push(was);
    entries.set(key, entry);
  }
  draft.putCharacters(rewritten);
  if (seat.role !== "gm" || entries.size === 0) return;
  const { characters } = draft.room;
  draft.putCharacters(asLogged);
  for (const { changes, who } of entries.values())
    draft.log({ type: "edit", who: idsOf(who), changes }, sharedEncounter(who));
  draft.set({ characters });
}

function setHidden(draft: Draft, named: readonly Character[], hidden: boolean): void {
  const group = named.map(({ id }) => draft.character(id)).filter((one) => Boolean(one.hidden) !== hidden);
  const busy = group.find(({ id }) => inCombat(draft.room.encounters).has(id));
  if (busy) throw new Refusal("illegal", `${busy.name} is in a fight, or on the way to one.`);
  if (group.length === 0) return;
  if (!hidden) show(draft, group);
  draft.log({ type: "edit", who: idsOf(group), changes: [{ field: "hidden", from: !hidden, to: hidden }] });
  if (!hidden) return;
  strikeFromOffers(draft, idsOf(group));
  strikeFromRosters(draft, group);
  for (const one of group) {
    const name = uniqueName(one.name, peersOf(draft.room, { hidden }));
    draft.putCharacters([{ ...one, name, hidden, encounter: null }]);
  }
}

export function edit(draft: Draft, seat: Seat, command: CommandOf<"edit">): void {
  const { room: before, ruleset } = draft;
  const { sheet, conditions, harm, heal, veiled, hidden } = command;
  const group = editable(draft, seat, groupNamed(draft, seat, command));
  if (seat.role !== "gm" && conditions) throw new Refusal("forbidden", "Only the GM can set conditions.");
  if ((veiled || hidden) && group.some((one) => one.playedBy === "player" || one.seat !== null))
    throw new Refusal("illegal", `Only an NPC${veiled ? "'s numbers can be veiled" : " can be hidden"}.`);

  rewrite(draft, seat, group, (was) => {
    let is = { ...was, veiled: veiled ?? was.veiled };
    const amend = (changes: object): void => void (is = { ...is, ...reread(draft, is, changes, "The sheet") });
    if (sheet) amend(sheet);
    if (harm) amend(ruleset.vitality.harm(is.sheet, harm));
    if (heal) amend(ruleset.vitality.heal(is.sheet, heal));
    return withConditions(draft, is, conditions ?? {});
  });
  if (hidden !== undefined) setHidden(draft, group, hidden);
  if (draft.room.characters !== before.characters) conclude(draft, seat, before, group);
}
