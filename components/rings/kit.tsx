import { Dices, Gem, HandHelping, HeartPulse, Sword } from "lucide-react";
import { actionsOf } from "../../lib/rules/rings/checks.ts";
import { hinders } from "../../lib/rules/rings/effects.ts";
import { isKnown } from "../../lib/rules/rings/fighter.ts";
import { powersOf } from "../../lib/rules/rings/kit.ts";
import { changesInWords, STATE_NAMES } from "../../lib/rules/rings/labels.ts";
import { whyIllegal } from "../../lib/rules/rings/legality.ts";
import { planner } from "../../lib/rules/rings/planner.ts";
import type { Changes, Rings, SeenFighter, TurnAction } from "../../lib/rules/rings/types.ts";
import { called } from "../../lib/rules/turns/legality.ts";
import type { Giver, Label, TurnKit } from "../turns/kit.ts";
import { leadByDamage } from "../turns/offered.ts";
import { beat, rewind } from "./beats.ts";

function effectOf(self: SeenFighter | undefined, power: string): Changes {
  return (self && isKnown(self) && called(powersOf(self), power)?.effect) || {};
}

function label(action: TurnAction, giver?: Giver<Rings>): Label {
  switch (action.do) {
    case "attack":
      return { icon: Sword, title: action.with ?? "Attack" };
    case "use":
      return {
        icon: Gem,
        title: action.weapon === undefined ? action.with : `${action.with}: ${action.weapon}`,
        about:
          giver &&
          changesInWords(
            { ...effectOf(giver.self, action.with), ...(action.weapon && { weapon: action.weapon }) },
            giver.options.stats,
          ),
      };
    case "heal":
      return { icon: HeartPulse, title: "Heal" };
    case "skill":
      return { icon: Dices, title: `Roll ${action.label}` };
    default:
      return { icon: HandHelping, title: "Assist" };
  }
}

/** Harm is offered for an enemy, and help for an ally who is the target, or else for oneself. */
function isUsual(action: TurnAction, { self, options }: Giver<Rings>, target: SeenFighter | undefined): boolean {
  if (options.scene) return action.do === "skill" || (action.do === "assist" && action.target !== self.id);
  const friend = target?.side === self.side ? target : self;
  if (action.do === "attack") return friend === self;
  // Anyone else whom a heal is offered for is a fallen ally.
  const isForFallen = action.do === "heal" && action.target !== self.id && action.target !== target?.id;
  if (action.do === "heal") return isForFallen || (action.target === friend.id && friend.hp !== friend.maxHp);
  if (action.do === "assist") return action.target === friend.id && friend !== self;
  if (action.do !== "use" || action.weapon !== undefined) return false;
  return hinders(effectOf(self, action.with))
    ? friend === self && action.target === target?.id
    : action.target === friend.id;
}

export const kit: TurnKit<Rings> = {
  planner,
  noOrders: { actions: [] },
  whyIllegal,
  slots: (self) => (isKnown(self) ? actionsOf(self) : 0),
  label,
  lead: (offers, giver, target) =>
    leadByDamage(
      offers,
      (action) => isUsual(action, giver, target),
      (action) => label(action).title,
    ),
  isUsedUp: (action, self) => action.do === "heal" && self.healsLeft === 0,
  loadCatalogue: async () => (await import("./catalogue.tsx")).catalogue,
  gauge: (seen) => (isKnown(seen) ? { value: seen.hp, max: seen.maxHp } : null),
  marks({ state, effects, activeEffects }, isRoomy) {
    if (state !== "fighting") return [STATE_NAMES[state]];
    return isRoomy ? activeEffects.map(({ name, ends }) => `${name} ${ends}`) : [...effects];
  },
  rewind,
  beat,
};
