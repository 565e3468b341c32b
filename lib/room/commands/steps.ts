import { parse } from "../../rules/parse.ts";
import { Refusal, refuseIf } from "../../rules/refusal.ts";
import type { Id } from "../../rules/ruleset.ts";
import { without } from "../by-id.ts";
import { sceneOf } from "../cast.ts";
import { copyOfStep } from "../copies.ts";
import type { Draft } from "../draft.ts";
import { runningEncounter } from "../encounters.ts";
import { reveal, revealIfReady, standIn } from "../rounds.ts";
import { controllerOnly } from "../seats.ts";
import type { Seat, Step } from "../state.ts";
import { isAwaited, windTimer } from "../timers.ts";
import { groupNamed, idsOf } from "./group.ts";
import type { CommandOf } from "./schema.ts";

/** The step that a command answers, and its encounter. */
export function answeredStep({ room }: Draft, stepId: number | undefined): [Id, Step] {
  if (stepId === undefined) throw new Refusal("illegal", "No fight is running.");
  const found = Object.entries(room.steps).find(([, open]) => open.id === stepId);
  if (!found) throw new Refusal("stale", "That step has already been revealed.");
  return found;
}

export function choose(draft: Draft, seat: Seat, keyHash: string, command: CommandOf<"choose">): void {
  const group = groupNamed(draft, seat, command);
  for (const character of group) {
    controllerOnly(seat, character);
    if (character.playedBy === "bot") throw new Refusal("forbidden", `A bot chooses for ${character.name}.`);
  }
  const { name, encounter } = draft.character(command.combatant);
  const step = encounter === null ? undefined : draft.room.steps[encounter];
  if (!step || encounter === null) {
    throw new Refusal(command.step === undefined ? "illegal" : "stale", `${name} is not in a running fight.`);
  }
  // A client that has not yet heard of the start can name no step, and can only mean the very first.
  if (command.step === undefined ? !step.opening : command.step !== step.id) {
    throw new Refusal("stale", "That choice came after its step was revealed.");
  }
  const idle = group.find(({ id }) => !step.owing.includes(id));
  if (idle) throw new Refusal("illegal", `${idle.name} has nothing to choose in this step.`);

  const choice = parse(draft.ruleset.schemas.orders, command.choice, "The choice");
  const after = copyOfStep(step);
  const choices = (after.choices = { ...step.choices });
  let { choosers } = step;
  for (const one of group) {
    const scene = sceneOf(draft.room, draft.encounter(encounter), step.name, step.revealed, one.id);
    const fault = draft.ruleset.whyIllegal(scene, one.id, choice);
    refuseIf(fault !== null && group.length > 1 ? `For ${one.name}: ${fault}` : fault);
    choices[one.id] = choice;
    choosers = keyHash === seat.keyHash ? choosers && without(choosers, one.id) : { ...choosers, [one.id]: keyHash };
  }
  after.choosers = choosers;
  after.pause = step.pause === "gm" ? step.pause : undefined;
  after.idleRounds = undefined;
  draft.putStep(encounter, after);
  revealIfReady(draft, encounter);
}

/** Someone whose own choice has come in meanwhile keeps it. */
export function letBotChoose(draft: Draft, seat: Seat, command: CommandOf<"stand-in">): void {
  const [id, step] = answeredStep(draft, command.step);
  const who = idsOf(groupNamed(draft, seat, command)).filter(
    (one) => step.owing.includes(one) && isAwaited(draft.room, step, one),
  );
  if (who.length === 0) throw new Refusal("stale", "Nobody is waiting for that choice any more.");
  standIn(draft, id, step, who, "gm");
}

export function forceReveal(draft: Draft, command: CommandOf<"reveal">): void {
  const [id, step] = answeredStep(draft, command.step);
  const who = step.owing.filter((one) => isAwaited(draft.room, step, one));
  if (who.length > 0) draft.log({ type: "forced", who, why: "reveal" }, id);
  reveal(draft, id, step);
}

export function pause(draft: Draft, { encounter, paused }: CommandOf<"pause">): void {
  const { id } = runningEncounter(draft, encounter);
  const step = draft.room.steps[id];
  if (step) draft.putStep(id, { ...step, pause: paused ? "gm" : undefined, idleRounds: undefined });
  windTimer(draft, id);
}
