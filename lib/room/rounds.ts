import { seededDice, seededRandom, type Dice, type Random } from "../rules/dice.ts";
import { stepAfter, withChoices, type OpenStep } from "../rules/fight.ts";
import type { Id, Orders } from "../rules/ruleset.ts";
import { combatantOf, fightOf, sceneOf } from "./cast.ts";
import { settle } from "./clocks.ts";
import type { Draft } from "./draft.ts";
import { enter, finishIfDecided, releaseLeavers } from "./encounters.ts";
import type { ById, Room, Step } from "./state.ts";
import { rememberUndo } from "./undo.ts";

const NONE: ById<object> = {};

function openStep(draft: Draft, id: Id, { step, owing }: OpenStep, revealed: ById<object>, opening = false): void {
  const stepCount = draft.room.stepCount + 1;
  draft.set({ stepCount });
  draft.putStep(id, { id: stepCount, name: step, opening, owing, revealed, choices: NONE });
}

export function openRound(draft: Draft, id: Id, opening = false): void {
  const encounter = draft.encounter(id);
  const [step] = draft.ruleset.steps(encounter.options);
  openStep(draft, id, { step, owing: draft.ruleset.owing(sceneOf(draft.room, encounter, step, NONE)) }, NONE, opening);
}

function admitReinforcements(draft: Draft, id: Id, dice: Dice): void {
  const arriving = draft.encounter(id).arriving.map((one) => draft.character(one));
  if (arriving.length === 0) return;
  const able = arriving.filter((one) => !draft.ruleset.whyCannotEnter(combatantOf(one)));
  const events = enter(draft, id, able, dice);
  if (able.length > 0) draft.log({ type: "arrive", who: able.map((one) => one.id), events }, id);
}

function resolveRound(draft: Draft, id: Id, orders: Orders): void {
  const before = draft.room;
  const { round } = draft.encounter(id);
  const seed = draft.world.newSeed();
  const dice = seededDice(seed);
  const { changed, events } = draft.ruleset.resolve(fightOf(before, draft.encounter(id)), orders, dice);
  draft.putCombatants(changed);
  const lastRound = draft.log({ type: "round", round, events, seed, orders: Object.fromEntries(orders) }, id);
  draft.changeEncounter(id, { lastRound });
  releaseLeavers(draft, id);
  if (!finishIfDecided(draft, id)) {
    draft.changeEncounter(id, { round: round + 1 });
    admitReinforcements(draft, id, dice);
    openRound(draft, id);
  }
  rememberUndo(draft, before, "round");
}

/** Closes the step. A bot chooses for anyone who has not, and sees only what that combatant's player would. */
export function reveal(draft: Draft, id: Id, step: Step): void {
  const { room, ruleset } = draft;
  const encounter = draft.encounter(id);
  let random: Random | undefined;
  const choices = new Map<Id, object>();
  for (const one of step.owing) {
    const byBot = (): object =>
      ruleset.bot(
        sceneOf(room, encounter, step.name, step.revealed, one),
        one,
        (random ??= seededRandom(draft.world.newSeed())),
      );
    choices.set(one, step.choices[one] ?? byBot());
  }
  const scene = sceneOf(room, encounter, step.name, step.revealed);
  const revealed = withChoices(scene.revealed, choices);
  const next = stepAfter(ruleset, { ...scene, revealed });
  if (!next) return resolveRound(draft, id, revealed);
  openStep(draft, id, next, Object.fromEntries(revealed));
  revealIfReady(draft, id);
}

export function isAwaited(room: Room, step: Step, id: Id): boolean {
  return step.choices[id] === undefined && room.characters[id]?.playedBy !== "bot";
}

export function revealIfReady(draft: Draft, id: Id): void {
  const { room } = draft;
  const step = room.steps[id];
  if (!step || step.owing.some((one) => isAwaited(room, step, one))) return;
  // Bots finish a round that someone began, but never begin one, or they would run the room by themselves.
  const isFirst = step.name === draft.ruleset.steps(draft.encounter(id).options)[0];
  if (isFirst && step.owing.every((one) => step.choices[one] === undefined)) return;
  reveal(draft, id, step);
}

/** Who must choose again depends only on the edit, never on the choice, since everyone sees the marks fall. */
function reconsider(draft: Draft, before: Room, id: Id, step: Step): void {
  const { room, ruleset } = draft;
  const [was, is] = [before.encounters[id], draft.encounter(id)];
  if (!was) return;
  const owing = ruleset.owing(sceneOf(room, is, step.name, step.revealed));
  const stands = ([one]: [Id, object]): boolean =>
    owing.includes(one) &&
    !ruleset.mustChooseAgain(
      sceneOf(before, was, step.name, step.revealed, one),
      sceneOf(room, is, step.name, step.revealed, one),
      one,
    );
  draft.putStep(id, { ...step, owing, choices: Object.fromEntries(Object.entries(step.choices).filter(stands)) });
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

/** A change made outside the rounds may spare a victim or decide a fight. */
export function drawConsequences(draft: Draft, before: Room): void {
  settle(draft, draft.world.now);
  for (const id of fightsChangedSince(draft, before)) finishIfDecided(draft, id);
}

/** Completes a change made outside the rounds, which is undone together with its consequences. */
export function followUp(draft: Draft, before: Room, kind: "edit" | "aftermath"): void {
  drawConsequences(draft, before);
  rememberUndo(draft, before, kind);
  realign(draft, before);
}
