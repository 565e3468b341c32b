import { damageCheck } from "../../lib/rules/dodge-block/checks.ts";
import type { Weapon } from "../../lib/rules/dodge-block/kit.ts";
import type { Spell } from "../../lib/rules/dodge-block/srd.ts";
import { writeDice } from "../../lib/rules/notation.ts";
import { signed } from "../../lib/rules/roll.ts";

/** Damage is the dice alone, whatever the table or the sheet adds to them. */
function asRolled(damage: string): string {
  return writeDice(damageCheck(damage).dice);
}

export function weaponInWords({ damage, versatile, kind, finesse, thrown, modifier }: Weapon): string {
  const dice =
    damage === null ? "holds its target" : versatile ? `${damage}, or ${versatile} with no shield` : asRolled(damage);
  return [
    dice,
    kind === "ranged" && "ranged",
    finesse && "finesse",
    thrown && "thrown",
    modifier !== 0 && `${signed(modifier)} to hit`,
  ]
    .filter(Boolean)
    .join(" · ");
}

export function spellInWords({ level, resolution, damage, save, halfOnSave, range, area, note }: Spell): string {
  const saving = save && `${save} save${halfOnSave ? " for half" : ""}`;
  return [
    level === 0 ? "at will" : `level ${level}`,
    damage && asRolled(damage),
    saving,
    range === "touch" && "touch",
    area,
    resolution === "auto" && damage ? "always hits" : note,
  ]
    .filter(Boolean)
    .join(" · ");
}
