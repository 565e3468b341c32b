import type { Choice } from "../../lib/rules/turns/planner.ts";
import { isKnown } from "../../lib/rules/wheel/fighter.ts";
import { chosenWeapon } from "../../lib/rules/wheel/kit.ts";
import type { WheelPreview } from "../../lib/rules/wheel/planner.ts";
import type { KnownFighter, SeenFighter, TurnAction, Wheel } from "../../lib/rules/wheel/types.ts";
import type { Giver } from "../turns/kit.ts";

type Offer = Choice<TurnAction, WheelPreview>;

function isHealing({ powers }: KnownFighter, { action }: Offer): boolean {
  return action.do === "power" && powers.some(({ name, heal }) => name === action.power && heal !== undefined);
}

function hardest(offers: readonly Offer[]): Offer[] {
  return offers.toSorted((a, b) => (b.preview?.damage ?? 0) - (a.preview?.damage ?? 0));
}

/** The few of the two dozen options that make sense now, the most pressing first. */
export function lead(offers: readonly Offer[], { self }: Giver<Wheel>, target: SeenFighter | undefined): Offer[] {
  if (!isKnown(self)) return [];
  const possible = offers.filter(({ action, preview }) => preview && !preview.lapse && preview.playedAs === action.do);
  const heals = possible.filter((offer) => isHealing(self, offer) && offer.preview?.healing !== 0);
  const healing = (isWanted: (id?: string) => boolean): Offer[] =>
    heals.filter(({ action }) => "target" in action && isWanted(action.target));

  const isInHand = ({ action }: Offer): boolean =>
    action.weapon === undefined || action.weapon === chosenWeapon(self).name;
  const all = (option: string): Offer[] =>
    possible.filter((offer) => offer.action.do === option && !isHealing(self, offer));
  const doing = (...options: string[]): Offer[] => options.flatMap((option) => hardest(all(option).filter(isInHand)));
  const isFoe = target !== undefined && target.side !== self.side;
  const against = (...options: string[]): Offer[] => (isFoe ? doing(...options) : []);

  // Another weapon is suggested only when the one in hand cannot reach.
  const plain = isFoe ? [...doing("attack"), ...hardest(all("attack"))] : [];
  const way = self.conditions.includes("airborne")
    ? "fly"
    : target && Math.abs(target.zone - self.zone) > 1
      ? "run"
      : "walk";
  const ranked = [
    ...doing("stand-up", "swallow-whole"),
    ...(self.heldBy.includes(target?.id ?? "") ? doing("grapple") : []),
    ...healing((id) => id !== self.id && (id !== target?.id || !isFoe)),
    ...against("dive", "charge"),
    ...plain,
    ...against("power", "swarm", "trample"),
    ...(plain.length === 0 ? [...against("lunge"), ...doing(way).filter(({ action }) => "toward" in action)] : []),
    ...(self.traits.includes("huge") ? against("grapple") : []),
    ...healing((id) => id === self.id),
    ...against("full-attack", "feint", "bash", "stun"),
    ...doing("wait"),
  ];
  const kindOf = ({ action }: Offer): string => `${action.do} ${"power" in action ? action.power : ""}`;
  return ranked.filter((offer, index) => ranked.findIndex((other) => kindOf(other) === kindOf(offer)) === index);
}
