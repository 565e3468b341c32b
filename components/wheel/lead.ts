import type { Choice } from "../../lib/rules/turns/planner.ts";
import { isKnown } from "../../lib/rules/wheel/fighter.ts";
import { chosenWeapon } from "../../lib/rules/wheel/kit.ts";
import type { WheelPreview } from "../../lib/rules/wheel/planner.ts";
import type { SeenFighter, TurnAction, Wheel } from "../../lib/rules/wheel/types.ts";
import type { Giver } from "../turns/kit.ts";

type Offer = Choice<TurnAction, WheelPreview>;

/** Those that deal damage whatever the target's numbers, in the order to offer them when those numbers are hidden. */
const BLOWS = [
  "attack",
  "charge",
  "dive",
  "swarm",
  "power",
  "trample",
  "full-attack",
  "lunge",
  "touch",
  "bash",
  "slam",
];

function best(offers: readonly Offer[]): Offer[] {
  const rank = ({ action }: Offer): number => BLOWS.indexOf(action.do);
  return offers.toSorted((a, b) => (b.preview?.damage ?? 0) - (a.preview?.damage ?? 0) || rank(a) - rank(b));
}

/** The few of the two dozen options that make sense now: what gets one unstuck, what closes in, and what hurts most. */
export function lead(offers: readonly Offer[], { self }: Giver<Wheel>, target: SeenFighter | undefined): Offer[] {
  if (!isKnown(self)) return [];
  const possible = offers.filter(({ action, preview }) => preview && !preview.lapse && preview.playedAs === action.do);
  const doing = (...options: string[]): Offer[] => possible.filter(({ action }) => options.includes(action.do));
  const isInHand = ({ action }: Offer): boolean =>
    action.weapon === undefined || action.weapon === chosenWeapon(self).name;
  const isHealing = ({ action }: Offer): boolean =>
    action.do === "power" && self.powers.some(({ name, heal }) => name === action.power && heal !== undefined);
  const isAlly = target?.side === self.side;
  const patient = isAlly ? target : self;

  const attacks = isAlly ? [] : doing("attack");
  const plain = best(attacks.some(isInHand) ? attacks.filter(isInHand) : attacks).slice(0, 1);
  const others = isAlly ? [] : best(doing(...BLOWS.slice(1)).filter((offer) => isInHand(offer) && !isHealing(offer)));
  const heals = possible.filter(
    (offer) =>
      isHealing(offer) &&
      "target" in offer.action &&
      offer.action.target === patient.id &&
      patient.life !== patient.maxLife,
  );
  const way = target && Math.abs(target.zone - self.zone) > 1 ? "run" : "walk";
  const approach = plain.length > 0 ? [] : doing(way).filter(({ action }) => "toward" in action);
  const unstuck = [
    ...doing("stand-up", "swallow-whole"),
    ...(self.heldBy.includes(target?.id ?? "") ? doing("grapple") : []),
  ];

  const ranked = [
    ...unstuck.filter(isInHand),
    ...plain,
    ...approach,
    ...others.slice(0, 1),
    ...heals,
    ...others,
    ...doing("wait"),
  ];
  const kindOf = ({ action }: Offer): string => `${action.do} ${"power" in action ? action.power : ""}`;
  return ranked.filter((offer, index) => ranked.findIndex((other) => kindOf(other) === kindOf(offer)) === index);
}
