import { roll } from "../roll.ts";
import { absorb, stabilizeCheck } from "./checks.ts";
import { disgorge, letGo, lose } from "./conditions.ts";
import type { Absorption, DamageEvent } from "./events.ts";
import { stateAtNoLife, vitalsOf } from "./fighter.ts";
import type { Defense } from "./terms.ts";
import type { Fighter, Play, Stage, State, Ward } from "./types.ts";

/** Waking clears the bleed. Whoever drops falls out of the air, lets go, and gives up what they swallowed. */
export function become(stage: Stage<Fighter>, self: Fighter, state: State): void {
  const from = self.down ?? "fighting";
  if (from === state) return;
  stage.events.push({ type: "state", who: self.id, from, to: state });
  stage.board.setState(self, state);
  self.down = state === "fighting" ? null : state;
  if (state === "fighting") Object.assign(self, { bleed: 0, fate: null });
  if (from !== "fighting") return;
  lose(stage, self, "airborne");
  letGo(stage, self);
  for (const victim of stage.gripped) if (victim.swallowedBy === self.id) disgorge(stage, victim);
}

function worn<Gear extends { health: number }>(gear: Gear | null, { amount }: Absorption): Gear | null {
  return gear && { ...gear, health: Math.max(0, gear.health - Math.floor(amount / 2)) };
}

type Harm = Pick<DamageEvent, "damageType" | "digested"> & { rolled: number };

export function hurt(play: Play, attacker: Fighter, target: Fighter, harm: Harm, defense: Defense = "defend"): void {
  const before = vitalsOf(target);
  const { amount, absorbed } = absorb(target, harm.rolled, harm.damageType, defense);
  for (const step of absorbed) {
    if (step.by === "shield") target.shield = worn(target.shield, step);
    if (step.by === "armor") target.armor = worn(target.armor, step);
  }
  target.life = Math.max(0, target.life - amount);
  play.events.push({
    type: "damage",
    who: target.id,
    whom: attacker.id,
    amount,
    ...harm,
    absorbed,
    before,
    after: vitalsOf(target),
  });
  if (target.life > 0) return;
  play.fallen.add(target);
  become(play, target, stateAtNoLife(target));
}

export function heal(stage: Stage<Fighter>, target: Fighter, offered: number): void {
  const before = target.life;
  target.life = Math.min(target.maxLife, before + offered);
  stage.events.push({ type: "healed", who: target.id, amount: target.life - before, before, after: target.life });
  if (target.life > 0) become(stage, target, "fighting");
}

/** One round of dying. */
export function stabilizeOrBleed(ward: Ward, self: Fighter): void {
  const [rolled, needed] = [roll(ward.dice, self.id, stabilizeCheck(ward.options, self)), ward.options.stabilizeAt];
  const stable = rolled.total >= needed;
  if (!stable) self.bleed += 1;
  ward.events.push({
    type: "stabilize",
    who: self.id,
    roll: rolled,
    needed,
    stable,
    bleed: self.bleed,
    health: self.health,
  });
  if (stable) become(ward, self, "stable");
  else if (self.bleed >= self.health) become(ward, self, "dead");
}
