import { seededDice, seededRandom } from "../rules/dice.ts";
import { stepAfter, withChoices, type OpenStep } from "../rules/fight.ts";
import type { Id } from "../rules/ruleset.ts";
import { combatantOf, fightOf, sceneOf } from "./cast.ts";
import type { Draft } from "./draft.ts";
import { castOf, enter, finishIfDecided, releaseLeavers } from "./encounters.ts";
import { NONE } from "./patch.ts";
import type { ById, Rerun, Step } from "./state.ts";
import { isAwaited, windTimer } from "./timers.ts";
import { rememberUndo } from "./undo.ts";

/** Added to a round's first timer, for watching the last round's reveal. */
const REVEAL_MS = 10_000;
/** After so many rounds that nobody had a hand in, the timer waits for someone. */
const IDLE_ROUNDS = 3;

function openStep(draft: Draft, id: Id, { step, owing }: OpenStep, revealed: ById<object>, opening = false): void {
  const stepCount = draft.room.stepCount + 1;
  const { pause, idleRounds } = draft.room.steps[id] ?? {};
  draft.set({ stepCount });
  draft.putStep(id, { id: stepCount, name: step, opening, owing, revealed, choices: NONE, pause, idleRounds });
}

/** A round that is being corrected has all its orders, and asks nobody. */
export function openRound(draft: Draft, id: Id, opening = false, graceMs = 0): void {
  const encounter = draft.encounter(id);
  const [step] = draft.ruleset.steps(encounter.options);
  const owing = encounter.rerun ? [] : draft.ruleset.owing(sceneOf(draft.room, encounter, step, NONE));
  openStep(draft, id, { step, owing }, NONE, opening);
  windTimer(draft, id, graceMs);
}

function admitReinforcements(draft: Draft, id: Id, seed: string): void {
  const { arriving, lurking } = draft.encounter(id);
  if (arriving.length + lurking.length === 0) return;
  const able = [...arriving, ...lurking]
    .map((one) => draft.character(one))
    .filter((one) => !draft.ruleset.whyCannotEnter(combatantOf(one)));
  const entrance = enter(draft, id, able, seededDice(`${seed} arrivals`));
  const isAmbush = able.some(({ hidden }) => hidden) || undefined;
  if (able.length > 0) draft.log({ type: "arrive", ...entrance, isAmbush }, id);
}

function resolveRound(draft: Draft, id: Id, rerun: Rerun): void {
  const before = draft.room;
  const encounter = draft.encounter(id);
  const { round } = encounter;
  const { ruleset } = draft;
  const given = [fightOf(before, encounter), new Map(Object.entries(rerun.orders)), seededDice(rerun.seed)] as const;
  const { changed, events } = ruleset.resolveByTurns
    ? draft.toil(ruleset.resolveByTurns(...given))
    : ruleset.resolve(...given);
  draft.putCombatants(changed);
  draft.log({ type: "round", round, events, isRerun: encounter.rerun && true, ...rerun, cast: castOf(draft, id) }, id);
  draft.changeEncounter(id, { lastRound: draft.room.logLength, modifiers: NONE, rerun: undefined });
  releaseLeavers(draft, id);
  if (!finishIfDecided(draft, id)) {
    draft.changeEncounter(id, { round: round + 1 });
    admitReinforcements(draft, id, rerun.seed);
    openRound(draft, id, false, REVEAL_MS);
  }
  rememberUndo(draft, before, "round", { encounter: id, number: round, rerun });
}

/** Each bot sees only what that combatant's player would. */
function botsChoices(draft: Draft, id: Id, step: Step, who: readonly Id[]): ById<object> {
  if (who.length === 0) return NONE;
  const { room, ruleset } = draft;
  const encounter = draft.encounter(id);
  const random = seededRandom(draft.world.newSeed());
  const choices = draft.toilOver(who, (one): [Id, object] => {
    const scene = sceneOf(room, encounter, step.name, step.revealed, one);
    // A stand-in plays a person's character soundly, whatever temperament it once had under a bot.
    const { playedBy, temperament } = draft.character(one);
    return [one, ruleset.bot(scene, one, random, playedBy === "player" ? undefined : temperament)];
  });
  return Object.fromEntries(choices);
}

/** Closes the step. A bot chooses for anyone who has not. */
export function reveal(draft: Draft, id: Id, step: Step): void {
  const encounter = draft.encounter(id);
  if (encounter.rerun) return resolveRound(draft, id, encounter.rerun);
  const undecided = step.owing.filter((one) => !step.choices[one]);
  const byBots = botsChoices(draft, id, step, undecided);
  const choices = new Map(step.owing.map((one) => [one, (step.choices[one] ?? byBots[one]) as object]));
  const scene = sceneOf(draft.room, encounter, step.name, step.revealed);
  const revealed = withChoices(scene.revealed, choices);
  const next = stepAfter(draft.ruleset, { ...scene, revealed });
  if (!next) return resolveRound(draft, id, { seed: draft.world.newSeed(), orders: Object.fromEntries(revealed) });
  openStep(draft, id, next, Object.fromEntries(revealed));
  revealIfReady(draft, id, true);
}

function isFirst(draft: Draft, id: Id, step: Step): boolean {
  return step.name === draft.ruleset.steps(draft.encounter(id).options)[0];
}

export function revealIfReady(draft: Draft, id: Id, isJustOpened = false): void {
  const { room } = draft;
  const step = room.steps[id];
  if (!step) return;
  if (step.owing.some((one) => isAwaited(room, step, one))) return windTimer(draft, id);
  const hasChoices = step.owing.some((one) => step.choices[one] !== undefined);
  // Bots finish a round that someone began, but never begin one, or they would run the room by themselves.
  const waitsForGm = (room.settings.holdReveal && !isJustOpened) || (!hasChoices && isFirst(draft, id, step));
  if (waitsForGm) windTimer(draft, id);
  else reveal(draft, id, step);
}

/** Locks in a bot's choice for each of them. Nobody is shown it before the reveal. */
export function standIn(draft: Draft, id: Id, step: Step, who: readonly Id[], why: "gm" | "timer"): void {
  const [choices, choosers] = [{ ...step.choices, ...botsChoices(draft, id, step, who) }, { ...step.choosers }];
  for (const one of who) choosers[one] = "";
  draft.putStep(id, { ...step, choices, choosers });
  draft.log({ type: "forced", who, why }, id);
  revealIfReady(draft, id);
}

export function callTime(draft: Draft, id: Id, step: Step): void {
  const late = step.owing.filter((one) => isAwaited(draft.room, step, one));
  const isIdle = isFirst(draft, id, step) && Object.keys(step.choices).length === 0;
  const idleRounds = isIdle ? (step.idleRounds ?? 0) + 1 : step.idleRounds;
  const pause = (idleRounds ?? 0) >= IDLE_ROUNDS ? "idle" : undefined;
  standIn(draft, id, { ...step, idleRounds, pause }, late, "timer");
}
