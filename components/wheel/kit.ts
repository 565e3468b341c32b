import { Footprints, Grab, Minus, Sparkles, Sword, Zap, type LucideIcon } from "lucide-react";
import { EXHAUSTED_AT } from "../../lib/rules/wheel/fatigue.ts";
import { isKnown } from "../../lib/rules/wheel/fighter.ts";
import { chosenWeapon } from "../../lib/rules/wheel/kit.ts";
import { DEFENSE_NAMES, OPTION_NAMES } from "../../lib/rules/wheel/labels.ts";
import { actionSlots, whyIllegal } from "../../lib/rules/wheel/legality.ts";
import { planner, type WheelPreview } from "../../lib/rules/wheel/planner.ts";
import { dealsWeaponDamage, DEFENSES, type Defense } from "../../lib/rules/wheel/terms.ts";
import type { TurnAction, Wheel } from "../../lib/rules/wheel/types.ts";
import type { Giver, Label, TurnKit } from "../turns/kit.ts";
import { beat, rewind } from "./beats.ts";
import { Dial } from "./dial.tsx";
import { lead } from "./lead.ts";
import { outlook } from "./outlook.ts";
import { conditionsOf } from "./vitals.tsx";

const ICONS: Partial<Record<TurnAction["do"], LucideIcon>> = {
  walk: Footprints,
  run: Footprints,
  fly: Footprints,
  grapple: Grab,
  "swallow-whole": Grab,
  power: Sparkles,
  touch: Sparkles,
  "stand-up": Footprints,
  wait: Minus,
};

function titleOf(action: Exclude<TurnAction, { do: "other" }>, giver?: Giver<Wheel>): string {
  if ("power" in action) return action.do === "touch" ? `Touch: ${action.power}` : action.power;
  if ("to" in action && action.to !== undefined) return `${OPTION_NAMES[action.do]} to zone ${action.to}`;
  if ("toward" in action && action.do !== "overrun") return `${OPTION_NAMES[action.do]} toward`;
  if (action.do === "grapple" && giver?.self.heldBy.includes(action.target)) return "Break free";
  if (giver?.self.conditions.includes("disarmed") && dealsWeaponDamage(action.do))
    return `${OPTION_NAMES[action.do]}, fists`;
  const isDrawn = giver && isKnown(giver.self) && action.weapon !== chosenWeapon(giver.self).name;
  const arms = [isDrawn && action.weapon, dealsWeaponDamage(action.do) && action.damageType].filter(Boolean).join(" ");
  return `${OPTION_NAMES[action.do]}${arms && `, ${arms}`}`;
}

function label(action: TurnAction, giver?: Giver<Wheel>): Label {
  if (action.do === "other") return { icon: Minus, title: action.label };
  return {
    icon: ICONS[action.do] ?? (dealsWeaponDamage(action.do) ? Sword : Zap),
    title: titleOf(action, giver),
  };
}

export const kit: TurnKit<Wheel> = {
  planner,
  noOrders: { actions: [], defense: "defend" },
  whyIllegal,
  slots: (self, { round }, { defense }) => (self.exhausted || defense === "full-defend" ? 0 : actionSlots(round, self)),
  label,
  lead,
  price({ cost, earnsCounter, isPlayed }: WheelPreview) {
    const text = [cost.pap > 0 && `${cost.pap} PAP`, cost.map > 0 && `${cost.map} MAP`].filter(Boolean).join(" ");
    return { text, isDear: earnsCounter, isMoot: !isPlayed };
  },
  outlook,
  loadCatalogue: async () => (await import("./catalogue.ts")).catalogue,
  reaction: {
    label: "Defence",
    choices: DEFENSES.map((defense) => [defense, DEFENSE_NAMES[defense]]),
    of: ({ defense }) => defense,
    set: (orders, defense) => ({ ...orders, defense: defense as Defense }),
  },
  Clock: Dial,
  clockMark: ({ next }) => next?.slot,
  gauge: (seen) => (isKnown(seen) ? { value: seen.life, max: seen.maxLife } : null),
  marks(seen, isRoomy) {
    const stamina = isKnown(seen) && seen.state === "fighting" && !seen.exhausted && isRoomy;
    const pools = stamina
      ? [`PAP\u00a0${seen.pap} · MAP\u00a0${seen.map} · fatigue\u00a0${seen.fatigue}/${EXHAUSTED_AT}`]
      : [];
    return [conditionsOf(seen).join(", "), ...pools].filter(Boolean);
  },
  rewind,
  beat,
};
