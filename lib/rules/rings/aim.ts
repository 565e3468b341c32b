import { aimAt, aimAttack, aimMove, lapses, type AimedMove, type Field, type Target } from "../turns/aim.ts";
import { called } from "../turns/legality.ts";
import type { Placed } from "../turns/turn-order.ts";
import type { Lapse, Other, Piece } from "../turns/types.ts";
import { reachOf } from "./checks.ts";
import { assistFor, ending } from "./effects.ts";
import { armsFor, powersOf, swappable, type Kit } from "./kit.ts";
import type { ActionOf, ActiveEffect, Arms, Fighter, LapseReason, RingsOptions, TurnAction } from "./types.ts";

export type Aimed<P> =
  | ({ do: "attack"; arms: Arms } & Target<P>)
  | ({ do: "heal" } & Target<P>)
  /** An assist, a Ring or a Wonderwork. */
  | ({ do: "effect"; effect: ActiveEffect } & Target<P>)
  | Required<ActionOf<"skill">>
  | AimedMove
  | Other;

type Result<P> = Aimed<P> | Lapse<LapseReason>;

/** A target's kit is unknown to a preview while it is veiled. */
type Anyone = Piece & Placed & Partial<Kit>;

function showsKit(target: Anyone): target is Anyone & Kit {
  return target.weapons !== undefined;
}

function aimPower<P extends Anyone>(field: Field<P>, self: Fighter, action: ActionOf<"use">): Result<P> {
  const power = called(powersOf(self), action.with);
  if (!power) return { lapse: "not-at-hand" };
  const aimed = aimAt(field, self, action.target ?? self.id, "any");
  if (lapses(aimed)) return aimed;
  const { target } = aimed;
  const effect: ActiveEffect = { ...power.effect, name: power.name, ...ending(power.effect.until, self, target) };
  if (effect.stat !== undefined && showsKit(target)) {
    const weapon = swappable(target, action.weapon ?? effect.weapon);
    if (!weapon) return { lapse: "no-such-weapon" };
    effect.weapon = weapon.name;
  }
  return { do: "effect", effect, target };
}

/** Reads an action against the field as it stands. */
export function aim<P extends Anyone>(field: Field<P, RingsOptions>, self: Fighter, action: TurnAction): Result<P> {
  const { options } = field;
  switch (action.do) {
    case "attack": {
      const arms = armsFor(self, action.with);
      if (!arms) return { lapse: "not-at-hand" };
      const aimed = aimAttack(field, self, action.target, reachOf(options, arms));
      return lapses(aimed) ? aimed : { do: "attack", arms, ...aimed };
    }
    case "heal": {
      if (!self.healsLeft) return { lapse: "no-heals" };
      const aimed = aimAt(field, self, action.target ?? self.id, "close");
      return lapses(aimed) ? aimed : { do: "heal", ...aimed };
    }
    case "assist": {
      const aimed = aimAt(field, self, action.target, "any");
      return lapses(aimed) ? aimed : { do: "effect", effect: assistFor(options, aimed.target), ...aimed };
    }
    case "use":
      return aimPower(field, self, action);
    case "skill":
      return { ...action, difficulty: action.difficulty ?? options.difficulty };
    case "move":
      return aimMove(field, self, action, options.moveZones);
    case "other":
      return action;
  }
}

export function spendHeal(self: Fighter): void {
  self.healsLeft = (self.healsLeft ?? 1) - 1;
}
