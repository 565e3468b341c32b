import { readSheet, type NamedSheet } from "../../rules/fields.ts";
import { Refusal } from "../../rules/refusal.ts";
import type { Id } from "../../rules/ruleset.ts";
import { mapSome } from "../by-id.ts";
import type { Draft } from "../draft.ts";
import { strikeFromRosters } from "../encounters.ts";
import { followUp } from "../follow-up.ts";
import { peersOf } from "../hidden.ts";
import { LIMITS } from "../limits.ts";
import { copyNames, uniqueName } from "../names.ts";
import { strikeFromOffers } from "../offers.ts";
import type { Character, Seat } from "../state.ts";
import { rememberUndo } from "../undo.ts";
import { conclude, editable, rewrite } from "./edits.ts";
import { groupNamed, idsOf, sharedEncounter } from "./group.ts";
import type { CommandOf } from "./schema.ts";

type Newcomer = Omit<CommandOf<"add">, "type" | "count">;

export function checkCharacterLimit(count: number): void {
  if (count > LIMITS.characters) throw new Refusal("limit", `A room holds at most ${LIMITS.characters} characters.`);
}

function create(draft: Draft, seat: Seat, flags: Newcomer, { name, side, sheet }: NamedSheet, id: Id): Character {
  const { bot, claimable, veiled = false, hidden, temperament } = flags;
  if (claimable && (bot || veiled || hidden))
    throw new Refusal("invalid", `${name} is for a player, and so cannot be a bot, veiled or hidden.`);
  const isGm = seat.role === "gm";
  return {
    id,
    name,
    side,
    sheet,
    status: draft.ruleset.freshStatus(sheet),
    playedBy: bot ? "bot" : isGm && !claimable ? "gm" : "player",
    seat: isGm ? null : seat.id,
    temperament,
    veiled,
    hidden: hidden || undefined,
    encounter: null,
  };
}

/** Answers with the first one's id. */
export function add(draft: Draft, seat: Seat, { count = 1, ...flags }: CommandOf<"add">): Id | undefined {
  const { room, ruleset } = draft;
  const isGm = seat.role === "gm";
  if (!isGm && (flags.bot || flags.claimable || flags.veiled || flags.hidden || count > 1))
    throw new Refusal("forbidden", "Only the GM can add NPCs.");
  if (!isGm && room.settings.preparedOnly)
    throw new Refusal("forbidden", "The GM allows only prepared characters in this room.");
  checkCharacterLimit(Object.keys(room.characters).length + count);
  const read = readSheet(ruleset, room.options, flags.sheet, "The sheet");
  const peers = peersOf(room, flags);
  const names = isGm ? copyNames(read.name, count, peers) : [uniqueName(read.name, peers)];
  const newId = draft.idMaker();
  const added = names.map((name) => create(draft, seat, flags, { ...read, name }, newId()));
  draft.putCharacters(added);
  if (isGm) rememberUndo(draft, room, "addition");
  return added[0]?.id;
}

/** All or nothing. One that is replaced keeps its player and its place, and takes only the sheet. */
export function importRoster(draft: Draft, seat: Seat, { characters }: CommandOf<"import">): void {
  const { room, ruleset } = draft;
  const rows = draft.toilOver([...characters.entries()], ([index, row]) => ({
    ...row,
    read: readSheet(ruleset, room.options, row.sheet, `Sheet ${index + 1}`),
  }));
  const fresh = rows.filter(({ replaces }) => replaces === undefined);
  checkCharacterLimit(Object.keys(room.characters).length + fresh.length);
  const [newId, shown, hidden] = [draft.idMaker(), peersOf(room, {}), peersOf(room, { hidden: true })];
  const added = fresh.map((row) => {
    const peers = row.hidden ? hidden : shown;
    const character = create(draft, seat, row, { ...row.read, name: uniqueName(row.read.name, peers) }, newId());
    peers.push(character);
    return character;
  });
  draft.putCharacters(added);
  rememberUndo(draft, room, "addition");

  const before = draft.room;
  const replaced = new Map(rows.flatMap(({ replaces, read }) => (replaces === undefined ? [] : [[replaces, read]])));
  const group = [...replaced.keys()].map((id) => draft.character(id));
  rewrite(draft, seat, group, (was) => ({ character: { ...was, ...replaced.get(was.id) } }));
  followUp(draft, before, "edit");
}

export function takeOut(draft: Draft, characters: readonly Character[]): void {
  const ids = idsOf(characters);
  const leaving = new Set(ids);
  const stays = (id: Id): boolean => !leaving.has(id);
  strikeFromRosters(draft, characters);
  strikeFromOffers(draft, ids);
  for (const { id, arriving, lurking } of Object.values(draft.room.encounters)) {
    if (![...arriving, ...lurking].every(stays))
      draft.changeEncounter(id, { arriving: arriving.filter(stays), lurking: lurking.filter(stays) });
  }
  draft.set({ characters: mapSome(draft.room.characters, (one) => (stays(one.id) ? one : undefined)) });
}

export function remove(draft: Draft, seat: Seat, command: CommandOf<"remove">): void {
  const before = draft.room;
  const group = editable(draft, seat, groupNamed(draft, seat, command));
  if (seat.role === "gm") draft.log({ type: "remove", who: idsOf(group) }, sharedEncounter(group));
  takeOut(draft, group);
  conclude(draft, seat, before, group);
}
