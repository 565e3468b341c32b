import type { Dice } from "../dice.ts";
import type { Change, Fight, Id } from "../ruleset.ts";
import { changedBy } from "../turns/units.ts";
import { clockOf, SLOTS } from "./clock.ts";
import type { WheelEvent } from "./events.ts";
import { BETWEEN_FIGHTS } from "./fighter.ts";
import { fightersOf } from "./profile.ts";
import type { Fighter, Wheel } from "./types.ts";

function byNextTurn(one: Fighter, other: Fighter): number {
  return (
    (one.clock ?? 0) - (other.clock ?? 0) || other.agility - one.agility || (one.opening ?? 0) - (other.opening ?? 0)
  );
}

export function rank(units: readonly Fighter[]): void {
  for (const [index, unit] of units.toSorted(byNextTurn).entries()) unit.place = index + 1;
}

/** Whose turns fall in a round. Each slot is read when it comes, since the turns before it move people on the wheel. */
export function* turnsIn(round: number, units: readonly Fighter[]): Generator<Id, undefined> {
  for (let slot = SLOTS; slot >= 1; slot--) {
    const now = clockOf({ round, slot });
    for (const unit of units.filter(({ clock }) => clock === now).sort(byNextTurn))
      if (unit.clock === now) yield unit.id;
  }
}

interface Entrant {
  unit: Fighter;
  slot: number;
  rollOffs: number[];
}

/** Those with the same score, highest first. */
function tiers(entrants: readonly Entrant[], scoreOf: (entrant: Entrant) => number): Entrant[][] {
  const byScore = new Map<number, Entrant[]>();
  for (const entrant of entrants) {
    const score = scoreOf(entrant);
    byScore.set(score, [...(byScore.get(score) ?? []), entrant]);
  }
  return [...byScore].sort(([one], [other]) => other - one).map(([, tied]) => tied);
}

function rollOff(tied: Entrant[], dice: Dice): Entrant[] {
  if (tied.length === 1) return tied;
  for (const { unit, rollOffs } of tied) rollOffs.push(dice.roll(unit.id, SLOTS));
  return tiers(tied, ({ rollOffs }) => rollOffs.at(-1) ?? 0).flatMap((still) => rollOff(still, dice));
}

/** Reinforcements roll for a slot in the coming round, and come last in the opening order. */
export function enter(fight: Fight<Wheel>, ids: readonly Id[], dice: Dice): Change<Wheel> {
  const [units, entering, { round }] = [fightersOf(fight), new Set(ids), fight];
  const entrants = units
    .filter(({ id }) => entering.has(id))
    .map((unit): Entrant => ({
      unit: Object.assign(unit, BETWEEN_FIGHTS),
      slot: dice.roll(unit.id, SLOTS),
      rollOffs: [],
    }));
  const ordered = tiers(entrants, ({ slot }) => slot)
    .flatMap((onSlot) => tiers(onSlot, ({ unit }) => unit.agility))
    .flatMap((tied) => rollOff(tied, dice));
  const last = units.reduce((highest, { opening }) => Math.max(highest, opening ?? 0), 0);
  const events = ordered.map(({ unit, slot, rollOffs }, index): WheelEvent => {
    Object.assign(unit, { clock: clockOf({ round, slot }), opening: last + index + 1 });
    return { type: "slot", who: unit.id, round, slot, rollOffs };
  });
  rank(units);
  return { changed: changedBy(fight, units), events };
}
