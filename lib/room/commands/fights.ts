import { seededDice } from "../../rules/dice.ts";
import { parse } from "../../rules/parse.ts";
import { Refusal, refuseIf } from "../../rules/refusal.ts";
import type { Id } from "../../rules/ruleset.ts";
import { without } from "../by-id.ts";
import { controllerOnly, fightOf, sceneOf } from "../cast.ts";
import { fieldChanges } from "../changes.ts";
import { settleApart } from "../clocks.ts";
import type { Draft } from "../draft.ts";
import { availableCharacters, enter, finish, runningEncounter, whyUnavailable } from "../encounters.ts";
import { LIMITS } from "../limits.ts";
import { uniqueName } from "../names.ts";
import { withdrawOffers } from "../offers.ts";
import { drawConsequences, followUp, isAwaited, openRound, realign, reveal, revealIfReady } from "../rounds.ts";
import type { Encounter, Seat } from "../state.ts";
import { forgetUndos, rememberUndo, revert } from "../undo.ts";
import { checkCharacterLimit, fitSheetsToOptions } from "./characters.ts";
import type { CommandOf } from "./schema.ts";

export function configure(draft: Draft, command: CommandOf<"configure">): void {
  const was = draft.room.options;
  const options = parse(draft.ruleset.schemas.options, { ...was, ...command.options }, "The options");
  const changes = fieldChanges(was, options);
  if (changes.length === 0) return;
  draft.set({ options });
  fitSheetsToOptions(draft);
  draft.log({ type: "options", changes });
}

function checkFightLimit(count: number): void {
  if (count > LIMITS.runningEncounters) {
    throw new Refusal("limit", `A room runs at most ${LIMITS.runningEncounters} fights at once.`);
  }
}

export function start(draft: Draft, { combatants, freeForAll = false }: CommandOf<"start">): Id {
  const before = draft.room;
  checkFightLimit(Object.keys(before.steps).length + 1);
  const fighters = combatants
    ? availableCharacters(draft, combatants)
    : Object.values(before.characters).filter((character) => !whyUnavailable(draft, character));
  if (fighters.length < 2)
    throw new Refusal("illegal", "A fight needs at least two fighters who are free and standing.");

  const [id, number, seed] = [draft.newId(), before.encounterCount + 1, draft.world.newSeed()];
  const who = fighters.map((fighter) => fighter.id);
  const encounter: Encounter = {
    id,
    number,
    options: before.options,
    freeForAll,
    round: 1,
    roster: [],
    left: [],
    arriving: [],
    verdict: null,
    endedByGm: false,
    lastRound: null,
  };
  draft.set({ encounters: { ...before.encounters, [id]: encounter }, encounterCount: number });
  const events = enter(draft, id, fighters, seededDice(seed));
  const decided = draft.ruleset.verdict(fightOf(draft.room, draft.encounter(id)));
  if (decided?.winner === null)
    throw new Refusal("illegal", "None of them can fight on, so it would be a draw at once.");
  if (decided) throw new Refusal("illegal", "Everyone is on the same side. Add an enemy, or make it a free-for-all.");
  draft.log({ type: "start", number, who, events, seed }, id);
  withdrawOffers(draft);
  forgetUndos(draft, [...who, ...fighters.flatMap((fighter) => fighter.encounter ?? [])]);
  settleApart(draft, draft.world.now);
  openRound(draft, id, true);
  return id;
}

export function reinforce(draft: Draft, command: CommandOf<"reinforce">): void {
  const before = draft.room;
  const { id, left, arriving } = runningEncounter(draft, command.encounter);
  const newcomers = availableCharacters(draft, command.combatants);
  const deserter = newcomers.find((newcomer) => left.includes(newcomer.id));
  if (deserter) throw new Refusal("illegal", `${deserter.name} left this fight and cannot rejoin it.`);
  const who = newcomers.map((newcomer) => newcomer.id);
  draft.changeEncounter(id, { arriving: [...arriving, ...who] });
  draft.log({ type: "reinforce", who }, id);
  withdrawOffers(draft);
  followUp(draft, before, "edit");
}

export function choose(draft: Draft, seat: Seat, command: CommandOf<"choose">): void {
  const character = draft.character(command.combatant);
  const { id, name, encounter } = character;
  controllerOnly(seat, character);
  if (character.playedBy === "bot") throw new Refusal("forbidden", `A bot chooses for ${name}.`);
  const step = encounter === null ? undefined : draft.room.steps[encounter];
  if (!step || encounter === null) {
    throw new Refusal(command.step === undefined ? "illegal" : "stale", `${name} is not in a running fight.`);
  }
  // A client that has not yet heard of the start can name no step, and can only mean the very first.
  if (command.step === undefined ? !step.opening : command.step !== step.id) {
    throw new Refusal("stale", "That choice came after its step was revealed.");
  }
  if (!step.owing.includes(id)) throw new Refusal("illegal", `${name} has nothing to choose in this step.`);
  const choice = parse(draft.ruleset.schemas.orders, command.choice, "The choice");
  const scene = sceneOf(draft.room, draft.encounter(encounter), step.name, step.revealed, id);
  refuseIf(draft.ruleset.whyIllegal(scene, id, choice));
  draft.putStep(encounter, { ...step, choices: { ...step.choices, [id]: choice } });
  revealIfReady(draft, encounter);
}

export function forceReveal(draft: Draft, command: CommandOf<"reveal">): void {
  if (command.step === undefined) throw new Refusal("illegal", "No fight is running.");
  const [id, step] = Object.entries(draft.room.steps).find(([, open]) => open.id === command.step) ?? [];
  if (id === undefined || !step) throw new Refusal("stale", "That step has already been revealed.");
  const who = step.owing.filter((one) => isAwaited(draft.room, step, one));
  if (who.length > 0) draft.log({ type: "forced", who }, id);
  reveal(draft, id, step);
}

export function end(draft: Draft, command: CommandOf<"end">): void {
  const before = draft.room;
  finish(draft, runningEncounter(draft, command.encounter).id, { winner: null }, true);
  rememberUndo(draft, before, "edit");
}

export function undo(draft: Draft, command: CommandOf<"undo">): void {
  const before = draft.room;
  const { entry, kind } = revert(draft, command.entry);
  checkCharacterLimit(Object.keys(draft.room.characters).length);
  checkFightLimit(Object.values(draft.room.encounters).filter(({ verdict }) => !verdict).length);
  // A name that comes back may have been given to a newcomer since.
  for (const { id, name } of Object.values(draft.room.characters)) {
    if (name === before.characters[id]?.name) continue;
    const others = Object.values(without(draft.room.characters, id));
    draft.putCharacters([{ ...draft.character(id), name: uniqueName(name, others) }]);
  }
  const reopened =
    kind === "round" ? Object.values(before.encounters).find((one) => one.lastRound === entry) : undefined;
  if (reopened) draft.putStep(reopened.id, null);
  withdrawOffers(draft);
  draft.log({ type: "undo", entry, round: reopened ? draft.encounter(reopened.id).round : null }, reopened?.id);
  const restored = draft.room;
  drawConsequences(draft, before);
  rememberUndo(draft, restored, "aftermath");
  realign(draft, before);
}
