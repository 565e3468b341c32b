import { defenseCost } from "../../lib/rules/wheel/costs.ts";
import { whyFallsBack } from "../../lib/rules/wheel/defenses.ts";
import { describeDefense } from "../../lib/rules/wheel/describe-defense.ts";
import { afterPaying, isExhausted, type Stamina } from "../../lib/rules/wheel/fatigue.ts";
import { isKnown } from "../../lib/rules/wheel/fighter.ts";
import { DEFENSE_NAMES, momentInWords } from "../../lib/rules/wheel/labels.ts";
import { planner } from "../../lib/rules/wheel/planner.ts";
import type { Condition } from "../../lib/rules/wheel/terms.ts";
import type { KnownFighter, SeenFighter, WheelOrders, WheelScene } from "../../lib/rules/wheel/types.ts";
import type { Outlook } from "../turns/kit.ts";

const HINDRANCES: Partial<Record<Condition, string>> = {
  stunned: "You are stunned, and lose this turn. Pick a defence.",
  swallowed: "You have been swallowed, and can only attack your swallower.",
  held: "You are held. Target your holder to break free.",
  prone: "You are prone, and cannot move until you stand up.",
};

function counterInWords(cause: string, left: Stamina): string {
  if (isExhausted(left)) return `${cause} will exhaust you.`;
  return `${cause} earns fatigue counter ${left.fatigue}, and leaves you ${left.pap} PAP and ${left.map} MAP.`;
}

function defenseWarning({ options }: WheelScene, self: KnownFighter, { defense }: WheelOrders): string | undefined {
  const fallsBack = whyFallsBack(self, defense);
  if (fallsBack) return `${DEFENSE_NAMES[defense]} would be a plain defence: ${fallsBack}.`;
  const left = afterPaying(self, defenseCost(options, defense));
  return left.fatigue > self.fatigue ? counterInWords(`Paying for ${DEFENSE_NAMES[defense]}`, left) : undefined;
}

/** What these orders do to the one who gives them: where they end up on the wheel, and whether they tire. */
export function outlook(scene: WheelScene, self: SeenFighter, orders: WheelOrders): Outlook {
  if (!isKnown(self) || !self.next) return {};
  if (self.exhausted) return { note: "You are exhausted, and can only wait and defend." };
  const { actions, defense } = orders;
  // A second turn with no action of its own plays the first again, and is paid for again.
  const turns = planner
    .previewPlan(scene, self.id, actions.length === 1 ? [...actions, ...actions] : actions)
    .filter(({ isPlayed }) => isPlayed);
  const tiring = turns.findLast(({ earnsCounter }) => earnsCounter);
  const [first, last] = [turns[0], turns.at(-1)];

  if (defense === "plant" && turns.some(({ zone }) => zone !== self.zone))
    return { warning: "You cannot move while planted, so this would lapse." };

  const hindrance = Object.entries(HINDRANCES).find(([condition]) =>
    self.conditions.includes(condition as Condition),
  )?.[1];
  const isRepeated = turns.length > actions.length;
  const when = isRepeated
    ? `You act again at slot ${first?.next?.slot ?? ""}, and repeat this unless you add a second action.`
    : last?.next
      ? `Your next turn will be at ${momentInWords(last.next)}.`
      : self.next.round === scene.round
        ? (hindrance ?? `You act at slot ${self.next.slot}.`)
        : `You have no turn until ${momentInWords(self.next)}. Pick a defence.`;
  return {
    warning: tiring
      ? counterInWords(isRepeated ? "Doing this twice" : "This", tiring.left)
      : defenseWarning(scene, self, orders),
    note:
      defense === "defend"
        ? when
        : `${defense === "full-defend" ? "" : when} ${describeDefense(scene.options, defense)}`.trim(),
  };
}
