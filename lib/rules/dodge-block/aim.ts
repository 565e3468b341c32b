import { aimAt, aimAttack, aimMove, lapses, type AimedMove, type Field, type Target } from "../turns/aim.ts";
import { isFighting } from "../turns/board.ts";
import type { Lapse, Other, Piece } from "../turns/types.ts";
import { reaches } from "../turns/zones.ts";
import { spellReach, weaponReach } from "./checks.ts";
import { spellFor, weaponFor, type Weapon } from "./kit.ts";
import type { Spell } from "./srd.ts";
import type { ActionOf, DodgeBlockOptions, Fighter, LapseReason, TurnAction } from "./types.ts";

export type Aimed<P> =
  | ({ do: "attack"; weapon: Weapon; thrown: boolean } & Target<P>)
  | ({ do: "cast"; spell: Spell; targets: readonly P[] } & Target<P>)
  | ({ do: "grapple" } & Target<P>)
  /** The target is whoever has held on longest. */
  | ({ do: "break-free" } & Target<P>)
  | { do: "flee" }
  | AimedMove
  | Other;

type Result<P> = Aimed<P> | Lapse<LapseReason>;

export const FLIGHT_COST = 1;

/** Infinity for a spell of level 0. */
export function castsLeft({ casts }: DodgeBlockOptions, self: Pick<Fighter, "spentSpells">, spell: Spell): number {
  return spell.level === 0 ? Infinity : Math.max(0, casts - self.spentSpells.filter((id) => id === spell.id).length);
}

export function spend(self: Fighter, spell: Spell): void {
  if (spell.level > 0) self.spentSpells = [...self.spentSpells, spell.id];
}

/** The same bars keep someone from fleeing and from giving chase. */
export function whyCannotRun({ holds, stamina }: Fighter): LapseReason | null {
  if (holds.length > 0) return "held";
  return stamina < FLIGHT_COST ? "no-stamina" : null;
}

/** Targets who are out drop from the spell. Only when none is left does a damaging one turn to another. */
function aimSpell<P extends Piece>(
  field: Field<P, DodgeBlockOptions>,
  self: Fighter,
  action: ActionOf<"cast">,
): Result<P> {
  const spell = spellFor(self, action.spell);
  if (!spell) return { lapse: "not-at-hand" };
  if (castsLeft(field.options, self, spell) === 0) return { lapse: "spent" };
  const isHarmless = spell.damage === null;
  const left = action.targets
    .flatMap((id) => field.board.get(id) ?? [])
    .filter((target) => (isHarmless ? target.state !== "fled" : isFighting(target)));
  if (isHarmless && left.length === 0) return { lapse: "gone" };
  const [first, ...others] = left;
  const aimed = first
    ? aimAt(field, self, first.id, spellReach(spell))
    : aimAttack(field, self, undefined, spellReach(spell));
  if (lapses(aimed)) return aimed;
  if (!others.every(({ zone }) => reaches(field.options, "close", aimed.target.zone, zone)))
    return { lapse: "scattered" };
  return { do: "cast", spell, targets: [aimed.target, ...others], ...aimed };
}

/** Reads an action against the field as it stands. */
export function aim<P extends Piece>(field: Field<P, DodgeBlockOptions>, self: Fighter, action: TurnAction): Result<P> {
  switch (action.do) {
    case "attack": {
      const [weapon, thrown] = [weaponFor(self, action.with), action.thrown ?? false];
      if (!weapon || (thrown && !weapon.thrown)) return { lapse: "not-at-hand" };
      const aimed = aimAttack(field, self, action.target, weaponReach(weapon, thrown));
      return lapses(aimed) ? aimed : { do: "attack", weapon, thrown, ...aimed };
    }
    case "cast":
      return aimSpell(field, self, action);
    case "grapple": {
      const aimed = aimAttack(field, self, action.target, "close");
      return lapses(aimed) ? aimed : { do: "grapple", ...aimed };
    }
    case "break-free": {
      const holder = self.holds[0] && field.board.get(self.holds[0].by);
      return holder ? { do: "break-free", target: holder } : { lapse: "not-held" };
    }
    case "move":
      return self.holds.length > 0 ? { lapse: "held" } : aimMove(field, self, action, field.options.moveZones);
    case "flee": {
      const lapse = whyCannotRun(self);
      return lapse ? { lapse } : action;
    }
    case "other":
      return action;
  }
}
