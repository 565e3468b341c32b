import { seededDice } from "../../rules/dice.ts";
import { Refusal } from "../../rules/refusal.ts";
import type { Id } from "../../rules/ruleset.ts";
import { fightOf } from "../cast.ts";
import type { Draft } from "../draft.ts";
import { availableCharacters, enter, finish, release, runningEncounter, whyUnavailable } from "../encounters.ts";
import { followUp } from "../follow-up.ts";
import { LIMITS } from "../limits.ts";
import { withdrawOffers } from "../offers.ts";
import { openRound } from "../rounds.ts";
import { controls, controllerOnly } from "../seats.ts";
import { settleApart } from "../settle.ts";
import type { Character, Encounter, Seat } from "../state.ts";
import { forgetUndos, rememberUndo } from "../undo.ts";
import { reread } from "./edits.ts";
import { idsOf } from "./group.ts";
import type { CommandOf } from "./schema.ts";

export function checkFightLimit(count: number): void {
  if (count > LIMITS.runningEncounters) {
    throw new Refusal("limit", `A room runs at most ${LIMITS.runningEncounters} fights at once.`);
  }
}

function checkLeave({ room }: Draft, seat: Seat, privilege: string): void {
  if (seat.role !== "gm" && !room.settings.playersStartFights)
    throw new Refusal("forbidden", `Only the GM can ${privilege}.`);
}

function fightersFor(draft: Draft, seat: Seat, named: readonly Id[] | undefined): Character[] {
  if (seat.role === "gm" && !named)
    return Object.values(draft.room.characters).filter((one) => !one.hidden && !whyUnavailable(draft, one));
  const fighters = availableCharacters(draft, seat, named ?? []);
  if (seat.role === "gm") return fighters;
  if (!fighters.some((one) => controls(seat, one)))
    throw new Refusal("forbidden", "A fight that you start must have a character of yours in it.");
  const absent = fighters.find((one) => one.playedBy === "player" && one.seat === null);
  if (absent) throw new Refusal("illegal", `Nobody plays ${absent.name} yet.`);
  return fighters;
}

export function start(draft: Draft, seat: Seat, { combatants, freeForAll = false }: CommandOf<"start">): Id {
  const before = draft.room;
  checkLeave(draft, seat, "start a fight");
  checkFightLimit(Object.keys(before.steps).length + 1);
  const fighters = fightersFor(draft, seat, combatants);
  if (fighters.length < 2)
    throw new Refusal("illegal", "A fight needs at least two fighters who are free and standing.");

  const [id, number, seed] = [draft.newId(), before.encounterCount + 1, draft.world.newSeed()];
  const encounter: Encounter = {
    id,
    number,
    options: before.options,
    freeForAll,
    round: 1,
    roster: [],
    left: [],
    arriving: [],
    lurking: [],
    entered: {},
    modifiers: {},
    verdict: null,
    endedByGm: false,
    lastRound: null,
  };
  draft.set({ encounters: { ...before.encounters, [id]: encounter }, encounterCount: number });
  const entrance = enter(draft, id, fighters, seededDice(seed));
  const decided = draft.ruleset.verdict(fightOf(draft.room, draft.encounter(id)));
  if (decided?.winner === null)
    throw new Refusal("illegal", "None of them can fight on, so it would be a draw at once.");
  if (decided) throw new Refusal("illegal", "Everyone is on the same side. Add an enemy, or make it a free-for-all.");
  const by = seat.role === "gm" ? undefined : seat.name;
  draft.log({ type: "start", number, ...entrance, by, seed, setting: { options: before.options, freeForAll } }, id);
  withdrawOffers(draft);
  forgetUndos(draft, [...entrance.who, ...fighters.flatMap((fighter) => fighter.encounter ?? [])]);
  settleApart(draft, draft.world.now);
  openRound(draft, id, true);
  return id;
}

export function reinforce(draft: Draft, seat: Seat, command: CommandOf<"reinforce">): void {
  const before = draft.room;
  checkLeave(draft, seat, "send in reinforcements");
  const { id, left, arriving, lurking } = runningEncounter(draft, command.encounter);
  const newcomers = availableCharacters(draft, seat, command.combatants);
  if (seat.role !== "gm") for (const newcomer of newcomers) controllerOnly(seat, newcomer);
  const deserter = newcomers.find((newcomer) => left.includes(newcomer.id));
  if (deserter) throw new Refusal("illegal", `${deserter.name} left this fight and cannot rejoin it.`);
  draft.changeEncounter(id, {
    arriving: [...arriving, ...idsOf(newcomers.filter(({ hidden }) => !hidden))],
    lurking: [...lurking, ...idsOf(newcomers.filter(({ hidden }) => hidden))],
  });
  draft.log({ type: "reinforce", who: idsOf(newcomers) }, id);
  withdrawOffers(draft);
  followUp(draft, before, "edit");
}

export function end(draft: Draft, command: CommandOf<"end">): void {
  const before = draft.room;
  finish(draft, runningEncounter(draft, command.encounter).id, { winner: null }, true);
  rememberUndo(draft, before, "edit");
}

/** Ends the fight, and gives everyone who has not moved on to another the numbers that they came with. */
export function reset(draft: Draft, command: CommandOf<"reset">): void {
  const before = draft.room;
  if (command.encounter === undefined) throw new Refusal("illegal", "There has been no fight to reset.");
  const { id, roster, entered, verdict } = draft.encounter(command.encounter);
  if (!verdict) finish(draft, id, { winner: null }, true);
  const restored = draft.toilOver(roster, (one) => {
    const was = draft.character(one);
    const { sheet, status } = entered[was.id] ?? was;
    const fitted = reread(draft, { ...was, sheet }, {}, `${was.name}'s old sheet no longer fits the house rules`);
    return { ...was, sheet: fitted.sheet, status };
  });
  draft.putCharacters(restored);
  release(draft, roster);
  draft.log({ type: "reset", who: roster }, id);
  followUp(draft, before, "edit");
}
