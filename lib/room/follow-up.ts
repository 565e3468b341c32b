import type { Id } from "../rules/ruleset.ts";
import { sceneOf } from "./cast.ts";
import type { Draft } from "./draft.ts";
import { finishIfDecided, releaseLeavers } from "./encounters.ts";
import { openRound, revealIfReady } from "./rounds.ts";
import { settle } from "./settle.ts";
import type { Room, Step } from "./state.ts";
import { NO_TIMER } from "./timers.ts";
import { rememberUndo } from "./undo.ts";

/** Who must choose again depends only on the change, never on the choice, since everyone sees the marks fall. */
function reconsider(draft: Draft, before: Room, id: Id, step: Step): void {
  const { room, ruleset } = draft;
  const [was, is] = [before.encounters[id], draft.encounter(id)];
  if (!was || is.rerun) return;
  const owing = ruleset.owing(sceneOf(room, is, step.name, step.revealed));
  const stands = ([one]: [Id, object]): boolean =>
    owing.includes(one) &&
    // What one seat chose is not for the next to see, nor to be bound by.
    before.characters[one]?.seat === room.characters[one]?.seat &&
    !ruleset.mustChooseAgain(
      sceneOf(before, was, step.name, step.revealed, one),
      sceneOf(room, is, step.name, step.revealed, one),
      one,
    );
  const standing = draft.toilOver(Object.entries(step.choices), (choice) => (stands(choice) ? [choice] : [])).flat();
  // Those who must choose again get the whole time to do it in.
  const timing = standing.length < Object.keys(step.choices).length && NO_TIMER;
  draft.putStep(id, { ...step, ...timing, owing, choices: Object.fromEntries(standing) });
}

function fightsChangedSince(draft: Draft, before: Room): Id[] {
  const { encounters, characters } = draft.room;
  return Object.values(encounters)
    .filter(({ verdict }) => !verdict)
    .filter(
      (one) => one !== before.encounters[one.id] || one.roster.some((id) => characters[id] !== before.characters[id]),
    )
    .map(({ id }) => id);
}

/** Brings the open steps into line with a change made outside the rounds. */
export function realign(draft: Draft, before: Room): void {
  for (const id of fightsChangedSince(draft, before)) {
    const step = draft.room.steps[id];
    if (step) reconsider(draft, before, id, step);
    else openRound(draft, id);
    revealIfReady(draft, id);
  }
}

/** A change made outside the rounds may spare a victim, let someone go or decide a fight. */
export function drawConsequences(draft: Draft, before: Room): void {
  settle(draft, draft.world.now);
  for (const id of fightsChangedSince(draft, before)) {
    releaseLeavers(draft, id);
    finishIfDecided(draft, id);
  }
}

/** Completes a change made outside the rounds, which is undone together with its consequences. */
export function followUp(draft: Draft, before: Room, kind: "edit" | "aftermath"): void {
  drawConsequences(draft, before);
  rememberUndo(draft, before, kind);
  realign(draft, before);
}
