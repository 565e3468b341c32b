import { characterIn, gmOnly, withSheet, withStatus } from "../camp.ts";
import { Refusal } from "../refusal.ts";
import type { Actor, Camp, Change } from "../ruleset.ts";
import { groupOf, place } from "../turns/placing.ts";
import { poolsOf, stateOf } from "./fighter.ts";
import type { Character, DodgeBlock, DodgeBlockAction, DodgeBlockEvent, Hold } from "./types.ts";

function edit(character: Character, event: DodgeBlockEvent): Change<DodgeBlock> {
  return { changed: [character], events: [event], isEdit: true };
}

/** Pools refill, and wounds stay. */
function rest(camp: Camp<DodgeBlock>, party: readonly Character[]): Change<DodgeBlock> {
  const busy = party.find(({ id }) => camp.inCombat.has(id));
  if (busy) throw new Refusal("illegal", `${busy.name} cannot rest until the fight is over.`);
  const changed = party.map((character) => {
    const { maxHealth, maxStamina, maxWill } = character.sheet;
    return withSheet(character, { health: maxHealth, stamina: maxStamina, will: maxWill });
  });
  return {
    changed,
    events: changed.map(({ id, sheet }) => ({ type: "rested", who: id, after: poolsOf(sheet) })),
    isEdit: true,
  };
}

function answer(character: Character, check: number | undefined): Character {
  if (check === undefined) return character;
  const pending = character.status.pendingWoundChecks;
  const pendingWoundChecks = pending.filter((one) => one.check !== check);
  if (pendingWoundChecks.length === pending.length) throw new Refusal("stale", "That wound check is no longer open.");
  return withStatus(character, { pendingWoundChecks });
}

export function act(camp: Camp<DodgeBlock>, action: DodgeBlockAction, actor: Actor): Change<DodgeBlock> {
  if (action.do === "place") return place(camp, action, actor);
  if (action.do === "rest") {
    gmOnly(actor, "call a rest");
    return rest(camp, groupOf(camp, action));
  }
  gmOnly(actor, action.do === "free" ? "end a hold" : "judge wounds");
  const target = characterIn(camp, action.target);
  const who = target.id;
  switch (action.do) {
    case "wound": {
      const wounded = withSheet(answer(target, action.check), { wounds: [...target.sheet.wounds, action.wound] });
      return edit(wounded, { type: "wound", who, wound: action.wound });
    }
    case "dismiss-wound-check":
      return edit(answer(target, action.check), { type: "no-wound", who });
    case "free":
      if (target.status.holds.length === 0) throw new Refusal("stale", `${target.name} is not held.`);
      return edit(withStatus(target, { holds: [] }), { type: "freed", who });
  }
}

function stands(camp: Camp<DodgeBlock>, { by, zone }: Hold): boolean {
  const holder = camp.characters.get(by);
  return holder !== undefined && stateOf(holder) === "fighting" && holder.sheet.zone === zone;
}

/** What follows from the GM's edits: STAMINA wakes the unconscious, and a holder who is moved or out lets go. */
export function settle(camp: Camp<DodgeBlock>): Change<DodgeBlock> {
  const changed: Character[] = [];
  const events: DodgeBlockEvent[] = [];
  for (const character of camp.characters.values()) {
    let after = character;
    if (character.status.out === "unconscious" && character.sheet.stamina > 0) {
      after = withStatus(after, { out: null });
      events.push({ type: "wakes", who: character.id });
    }
    const holds = character.status.holds.filter((hold) => stands(camp, hold));
    if (holds.length < character.status.holds.length) {
      after = withStatus(after, { holds });
      if (holds.length === 0) events.push({ type: "freed", who: character.id });
    }
    if (after !== character) changed.push(after);
  }
  return { changed, events };
}
