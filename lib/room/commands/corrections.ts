import { Refusal } from "../../rules/refusal.ts";
import type { Id } from "../../rules/ruleset.ts";
import { without } from "../by-id.ts";
import type { Draft } from "../draft.ts";
import { drawConsequences, followUp, realign } from "../follow-up.ts";
import { peersOf } from "../hidden.ts";
import { uniqueName } from "../names.ts";
import { strikeFromOffers, withdrawOffers } from "../offers.ts";
import { openRound } from "../rounds.ts";
import type { Character, Room, Seat } from "../state.ts";
import { entriesOf, rememberUndo, revert } from "../undo.ts";
import { checkCharacterLimit } from "./characters.ts";
import { fitSheetsToOptions } from "./edits.ts";
import { checkFightLimit } from "./fights.ts";
import { groupNamed, idsOf } from "./group.ts";
import type { CommandOf } from "./schema.ts";
import { answeredStep } from "./steps.ts";

/** Seats and newcomers are not undone, so what comes back must fit in with them. */
function fitted(room: Room, before: Room, character: Character): Character {
  const { id, name, hidden, veiled, playedBy, seat } = character;
  const was = before.characters[id];
  const isNamedAsBefore = name === was?.name && hidden === was.hidden;
  const keepsSeat = seat !== null && seat in room.seats && playedBy !== "gm" && !veiled && !hidden;
  return {
    ...character,
    name: isNamedAsBefore ? name : uniqueName(name, peersOf(room, character)),
    seat: keepsSeat ? seat : null,
  };
}

export function undo(draft: Draft, { entry, through, toCorrect }: CommandOf<"undo">): void {
  const before = draft.room;
  const reverted = revert(draft, entry, through);
  const [target] = reverted;
  if (toCorrect && !target.round) throw new Refusal("illegal", "Only a round can be corrected.");
  checkCharacterLimit(Object.keys(draft.room.characters).length);
  checkFightLimit(Object.values(draft.room.encounters).filter(({ verdict }) => !verdict).length);
  for (const one of Object.values(draft.room.characters))
    if (one !== before.characters[one.id]) draft.putCharacters([fitted(draft.room, before, one)]);
  const returning = Object.values(draft.room.characters).filter(({ id }) => !before.characters[id]);
  fitSheetsToOptions(draft, returning, "does not fit the options as they are now");
  strikeFromOffers(
    draft,
    Object.keys(before.characters).filter((id) => !draft.room.characters[id]),
  );
  withdrawOffers(draft);

  const along = reverted.filter(({ kind }) => kind === "aftermath").flatMap(entriesOf);
  const oldestTold = reverted.find((one) => one.entry > 0 && one.kind !== "aftermath");
  const reopened = new Set<Id>();
  for (const undone of reverted.toReversed()) {
    const { kind, lastEntry, round } = undone;
    const isCorrected = (toCorrect && undone === target) || undefined;
    if (round) {
      draft.changeEncounter(round.encounter, { rerun: isCorrected && round.rerun });
      reopened.add(round.encounter);
    }
    if (kind === "aftermath" || undone.entry < 0) continue;
    const told = { entry: undone.entry, lastEntry, round: round?.number ?? null, toCorrect: isCorrected };
    const followed = undone === oldestTold && along.length > 0 ? along : undefined;
    draft.log({ type: "undo", ...told, along: followed }, round?.encounter);
  }
  for (const id of reopened) openRound(draft, id);
  const restored = draft.room;
  drawConsequences(draft, before);
  rememberUndo(draft, restored, "aftermath");
  realign(draft, before);
}

/** A part that is left out stays as it was. It is gone once the round is resolved. */
export function modify(draft: Draft, seat: Seat, command: CommandOf<"modify">): void {
  const before = draft.room;
  const [id] = answeredStep(draft, command.step);
  const { roster, modifiers: earlier } = draft.encounter(id);
  const group = groupNamed(draft, seat, command);
  const stranger = group.find((one) => !roster.includes(one.id));
  if (stranger) throw new Refusal("illegal", `${stranger.name} is not in that fight.`);
  const { roll = earlier[command.combatant]?.roll ?? 0, damage = earlier[command.combatant]?.damage ?? 0 } = command;
  if (roll !== 0 && !draft.ruleset.rollsDice)
    throw new Refusal("illegal", `${draft.ruleset.name} has no rolls. A modifier can only change damage.`);
  const [who, modifier] = [idsOf(group), { roll, damage }];
  const modifiers = who.reduce(
    (all, one) => (roll || damage ? { ...all, [one]: modifier } : without(all, one)),
    earlier,
  );
  draft.changeEncounter(id, { modifiers });
  draft.log({ type: "modify", who, modifier }, id);
  followUp(draft, before, "edit");
}

export function chooseAgain(draft: Draft, command: CommandOf<"choose-again">): void {
  const [id] = answeredStep(draft, command.step);
  const { rerun, round } = draft.encounter(id);
  if (!rerun) throw new Refusal("illegal", "That round is not being corrected.");
  draft.changeEncounter(id, { rerun: undefined });
  draft.log({ type: "choose-again", round }, id);
  openRound(draft, id);
}
