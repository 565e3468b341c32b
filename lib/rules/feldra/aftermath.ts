import { characterIn, gmOnly, withSheet, withStatus } from "../camp.ts";
import { Refusal } from "../refusal.ts";
import type { Actor, Camp, Change, Id } from "../ruleset.ts";
import { isStanding, stateOf } from "./fighter.ts";
import type { Feldra, FeldraAction, FeldraEvent, Fighter } from "./types.ts";

const RECOVERY_MS = 5 * 60_000;

export function startRecovery(fighter: Fighter, now: number): Fighter {
  return fighter.status.dead ? fighter : withStatus(fighter, { recoversAt: now + RECOVERY_MS });
}

export function deadline({ status }: Fighter): number | null {
  const soonest = Math.min(status.recoversAt ?? Infinity, status.kill?.at ?? Infinity);
  return soonest === Infinity ? null : soonest;
}

function raise(fighter: Fighter, hp: number, type: "heal" | "recover", events: FeldraEvent[]): Fighter {
  const who = fighter.id;
  events.push({ type, who, amount: hp - fighter.sheet.hp, hp });
  if (fighter.sheet.hp <= 0 && hp > 0) events.push({ type: "wakes", who });
  return withSheet(fighter, { hp });
}

function recover(fighter: Fighter, events: FeldraEvent[]): Fighter {
  const { hp, recoveryHp } = fighter.sheet;
  const rested = withStatus(fighter, { recoversAt: null });
  return hp < recoveryHp ? raise(rested, recoveryHp, "recover", events) : rested;
}

function startKill(camp: Camp<Feldra>, victim: Fighter, by: Id, events: FeldraEvent[]): Fighter {
  events.push({ type: "kill-declared", who: by, whom: victim.id });
  return withStatus(victim, { kill: { by, at: camp.now + camp.options.killSeconds * 1000 } });
}

function settleKill(camp: Camp<Feldra>, victim: Fighter, events: FeldraEvent[]): Fighter {
  const { kill } = victim.status;
  if (!kill) return victim;
  const killer = camp.characters.get(kill.by);
  const isPossible = killer && isStanding(stateOf(killer)) && !camp.inCombat.has(killer.id);
  if (!isPossible || stateOf(victim) !== "wounded") {
    events.push({ type: "spared", who: victim.id });
    return withStatus(victim, { kill: null });
  }
  if (kill.at > camp.now) return victim;
  // Clocks run at their own time, so only an undo brings back an overdue kill, and nobody has had a chance to stop it.
  if (kill.at < camp.now) return startKill(camp, victim, kill.by, events);
  events.push({ type: "killed", who: kill.by, whom: victim.id });
  return withStatus(victim, { kill: null, dead: true, recoversAt: null });
}

export function settle(camp: Camp<Feldra>): Change<Feldra> {
  const events: FeldraEvent[] = [];
  const changed: Fighter[] = [];
  for (const fighter of camp.characters.values()) {
    const isRested = (fighter.status.recoversAt ?? Infinity) <= camp.now;
    const after = settleKill(camp, isRested ? recover(fighter, events) : fighter, events);
    if (after !== fighter) changed.push(after);
  }
  return { changed, events };
}

function tend(camp: Camp<Feldra>, patient: Fighter, amount: number | undefined, actor: Actor): Change<Feldra> {
  const { name, sheet } = patient;
  gmOnly(actor, "heal, or skip the wait");
  if (patient.status.dead) throw new Refusal("illegal", `${name} is dead.`);
  const events: FeldraEvent[] = [];
  if (amount !== undefined) {
    if (sheet.hp === sheet.maxHp) throw new Refusal("illegal", `${name} is already at full HP.`);
    return {
      changed: [raise(patient, Math.min(sheet.maxHp, sheet.hp + amount), "heal", events)],
      events,
      isEdit: true,
    };
  }
  if (camp.inCombat.has(patient.id)) throw new Refusal("illegal", `${name} cannot recover until the fight is over.`);
  if (sheet.hp >= sheet.recoveryHp) throw new Refusal("illegal", `${name} is not below their recovery HP.`);
  return { changed: [recover(patient, events)], events, isEdit: true };
}

function standingCharacter(camp: Camp<Feldra>, id: Id, actor: Actor): Fighter {
  const fighter = characterIn(camp, id);
  if (!actor.controls.includes(id)) throw new Refusal("forbidden", `${fighter.name} is not your character.`);
  if (!isStanding(stateOf(fighter))) throw new Refusal("illegal", `${fighter.name} is not standing.`);
  return fighter;
}

function declareKill(camp: Camp<Feldra>, victim: Fighter, killer: Fighter): Change<Feldra> {
  if (stateOf(victim) !== "wounded") throw new Refusal("illegal", `${victim.name} is not Wounded.`);
  if (camp.inCombat.has(victim.id) || camp.inCombat.has(killer.id)) {
    throw new Refusal("illegal", "A kill can only be declared once the fight is over.");
  }
  if (victim.status.kill) throw new Refusal("illegal", `A kill is already declared on ${victim.name}.`);
  const events: FeldraEvent[] = [];
  return { changed: [startKill(camp, victim, killer.id, events)], events };
}

function stopKill(camp: Camp<Feldra>, victim: Fighter, by: Id | undefined, actor: Actor): Change<Feldra> {
  const { kill } = victim.status;
  if (!kill) throw new Refusal("stale", `There is no kill on ${victim.name} left to stop.`);
  const changed = [withStatus(victim, { kill: null })];
  const standing = actor.controls.filter((id) => isStanding(stateOf(characterIn(camp, id))));
  const who = by ?? (actor.isGm ? undefined : (standing.find((id) => id !== kill.by) ?? standing[0]));
  if (who === undefined) {
    if (!actor.isGm && actor.controls.length > 0)
      throw new Refusal("illegal", "The Wounded and the dead cannot stop a kill.");
    const bystander = actor.isGm ? "The GM" : actor.name;
    return { changed, events: [{ type: "kill-stopped", whom: victim.id, bystander }], offer: [kill.by] };
  }
  standingCharacter(camp, who, actor);
  const events: FeldraEvent[] = [{ type: "kill-stopped", who, whom: victim.id }];
  if (who === kill.by) return { changed, events };
  return { changed, events, offer: camp.inCombat.has(who) ? [kill.by] : [kill.by, who] };
}

export function act(camp: Camp<Feldra>, action: FeldraAction, actor: Actor): Change<Feldra> {
  const target = characterIn(camp, action.target);
  switch (action.do) {
    case "heal":
      return tend(camp, target, action.amount, actor);
    case "recover":
      return tend(camp, target, undefined, actor);
    case "kill":
      return declareKill(camp, target, standingCharacter(camp, action.by, actor));
    case "stop-kill":
      return stopKill(camp, target, action.by, actor);
  }
}
