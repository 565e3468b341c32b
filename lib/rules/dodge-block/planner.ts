import type { Field } from "../turns/aim.ts";
import { movesFor, plannerOf, targetsFor, type Planner } from "../turns/planner.ts";
import { aim, spend, type Aimed } from "./aim.ts";
import { isKnown } from "./fighter.ts";
import { spellsOf, weaponsOf } from "./kit.ts";
import { LAPSES } from "./labels.ts";
import { whyIllegal } from "./legality.ts";
import { weigh } from "./prospects.ts";
import type { Spell } from "./srd.ts";
import type {
  DodgeBlockOptions,
  DodgeBlockScene,
  KnownFighter,
  LapseReason,
  SeenFighter,
  TurnAction,
} from "./types.ts";

type SeenField = Field<SeenFighter, DodgeBlockOptions>;

/** Each target alone, and for a spell with an area also all the enemies in each zone. */
function castings(field: SeenField, self: KnownFighter, spell: Spell): TurnAction[] {
  const others = targetsFor(field, self);
  const singles = spell.damage === null ? field.board.roster.filter(({ state }) => state !== "fled") : others;
  const enemies = spell.area === null ? [] : others.filter(({ side }) => side !== self.side);
  const zoneOf = ({ zone }: SeenFighter): number => (field.options.zones ? zone : 0);
  const groups = [...new Set(enemies.map(zoneOf))].map((zone) => enemies.filter((enemy) => zoneOf(enemy) === zone));
  return [...groups.filter((group) => group.length > 1), ...singles.map((target) => [target])].map((group) => ({
    do: "cast",
    spell: spell.id,
    targets: group.map(({ id }) => id),
  }));
}

function candidates(field: SeenField, self: KnownFighter): TurnAction[] {
  const targets = targetsFor(field, self).map(({ id }) => id);
  const attacks = weaponsOf(self).flatMap((weapon) => {
    const held = targets.map((target): TurnAction => ({ do: "attack", target, with: weapon.id }));
    return weapon.thrown && weapon.kind === "melee"
      ? [...held, ...held.map((one) => ({ ...one, thrown: true }))]
      : held;
  });
  return [
    ...attacks,
    ...spellsOf(self).flatMap((spell) => castings(field, self, spell)),
    ...targets.map((target): TurnAction => ({ do: "grapple", target })),
    ...movesFor(field, self),
    { do: "break-free" },
    { do: "flee" },
  ];
}

/** What follows an attempt to break free is previewed as if the attempt had worked. */
function rehearse(_field: SeenField, self: KnownFighter, aimed: Aimed<SeenFighter>): void {
  if (aimed.do === "break-free") self.holds = self.holds.slice(1);
  if (aimed.do === "cast") spend(self, aimed.spell);
}

export const planner: Planner<DodgeBlockScene, TurnAction> = plannerOf<
  SeenFighter,
  KnownFighter,
  DodgeBlockScene,
  TurnAction,
  Aimed<SeenFighter>,
  LapseReason
>({
  isKnown,
  whyIllegal,
  candidates,
  aim,
  weigh,
  rehearse,
  lapseWords: LAPSES,
});
