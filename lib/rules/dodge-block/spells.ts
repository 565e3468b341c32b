import { roll } from "../roll.ts";
import { isFighting } from "../turns/board.ts";
import { spend } from "./aim.ts";
import { dealDamage, rollDamage, strike } from "./attack.ts";
import { afterSave, damageCheck, saveCheck, saveDifficulty, saves, spellStrike } from "./checks.ts";
import { raysOf } from "./kit.ts";
import type { Save, Spell } from "./srd.ts";
import type { Fighter, Play } from "./types.ts";

function leaveToGm({ events }: Play, caster: Fighter, target: Fighter, spell: Spell): void {
  events.push({ type: "spell-effect", who: caster.id, whom: target.id, spell: spell.name });
}

/** Rays that are left when their target surrenders are not fired. */
function attackWithSpell(play: Play, caster: Fighter, target: Fighter, spell: Spell): void {
  for (let ray = 0; ray < raysOf(spell); ray++) {
    const lands = strike(play, caster, target, spellStrike(caster, spell));
    if (lands && spell.damage === null) leaveToGm(play, caster, target, spell);
    if (!isFighting(target)) return;
  }
}

function rollSave({ dice, events }: Play, caster: Fighter, target: Fighter, save: Save): boolean {
  const own = roll(dice, target.id, saveCheck(target, save));
  const saved = saves(own.total, caster);
  events.push({
    type: "save",
    who: target.id,
    whom: caster.id,
    save,
    roll: own,
    against: saveDifficulty(caster),
    saved,
  });
  return saved;
}

export function cast(play: Play, caster: Fighter, targets: readonly Fighter[], spell: Spell): void {
  spend(caster, spell);
  play.events.push({ type: "cast", who: caster.id, spell: spell.name, mentions: targets.map(({ id }) => id) });
  if (spell.resolution === "attack") {
    for (const target of targets) attackWithSpell(play, caster, target, spell);
    return;
  }
  const rolled = spell.damage === null ? null : rollDamage(play, caster, damageCheck(spell.damage));
  for (const target of targets) {
    const saved = spell.save !== null && rollSave(play, caster, target, spell.save);
    if (rolled === null) {
      if (!saved) leaveToGm(play, caster, target, spell);
    } else if (!saved || spell.halfOnSave) {
      const amount = afterSave(rolled, saved, spell);
      dealDamage(play, caster, target, spell.name, { amount, rolled, halved: saved || undefined });
    }
  }
}
