import { STONE_NAMES, stonesInWords } from "../../lib/rules/feldra/labels.ts";
import { BEATS, faceOff, type Hand } from "../../lib/rules/feldra/stones.ts";
import type { FeldraEvent, StrikeEvent } from "../../lib/rules/feldra/types.ts";
import type { Id } from "../../lib/rules/ruleset.ts";
import { listOf } from "../../lib/rules/words.ts";
import { workingView } from "../rules/working-view.tsx";
import { fell, sum, type Occasion, type Sum, type Working } from "../rules/working.ts";

const HARMLESS = {
  negated: "Negated by the dagger",
  fleeing: "No damage while fleeing",
  unarmed: "No damage unarmed",
  disarmed: "No damage while disarmed",
};

function damageOf({ hits, dealt, disarms, powerBonus, modifier, harmless, damage }: StrikeEvent): Sum | undefined {
  const kept = disarms && !harmless ? hits.toSpliced(hits.indexOf("skill"), 1) : hits;
  if (harmless) return sum("Damage", [["Hits", kept.length]], 0, HARMLESS[harmless]);
  if (dealt && dealt.length < kept.length) return undefined;
  const terms = kept.map((hit, index): [string, number] => [
    `${STONE_NAMES[hit]} hits ${STONE_NAMES[BEATS[hit]]}`,
    dealt?.[index] ?? 1,
  ]);
  if (disarms) terms.push(["A Skill hit, given up to disarm", 0]);
  if (powerBonus) terms.push(["Broadsword", 1]);
  if (modifier) terms.push(["GM", modifier]);
  return sum("Damage", terms, damage);
}

function strike(event: StrikeEvent, { events, nameOf }: Occasion<FeldraEvent>): Working {
  const handOf = (id: Id): Hand => events.flatMap((one) => (one.type === "hand" && one.who === id && one.stones) || []);
  const [mine, theirs] = [handOf(event.who), handOf(event.whom)];
  const cancelled = faceOff(mine, theirs).flatMap(([stone, opposite]) => (stone === opposite ? stone : []));
  const shows = (id: Id, hand: Hand): string => `${nameOf(id)} shows ${listOf(stonesInWords(hand))}`;
  const cancelling =
    cancelled.length > 0 ? `That cancels ${listOf(stonesInWords(cancelled))} each.` : "Nothing cancels.";
  const hasWeaponPart = event.harmless ?? event.powerBonus ?? event.disarms;
  return {
    sums: [damageOf(event)],
    because: `${shows(event.who, mine)}; ${shows(event.whom, theirs)}. ${cancelling}`,
    rule: event.harmless === "fleeing" ? "Fleeing" : hasWeaponPart ? "Weapons" : "A round",
  };
}

export function explain(occasion: Occasion<FeldraEvent>): Working {
  const { event, events, nameOf } = occasion;
  switch (event.type) {
    case "hand":
    case "all-cancel":
      return { because: "One hand of three stones meets all of a fighter's opponents.", rule: "A round" };
    case "strike":
      return strike(event, occasion);
    case "damage": {
      const { who, amount = 0, hp } = event;
      const blows = events.flatMap((one) => (one.type === "strike" && one.whom === who && one.damage > 0 ? one : []));
      const taken = sum(
        "Damage taken",
        blows.map((one) => [`From ${nameOf(one.who)}`, one.damage]),
        amount,
      );
      return { sums: [taken, fell("HP", "Damage", hp === undefined ? hp : hp + amount, hp)], rule: "A round" };
    }
    case "heal":
    case "recover": {
      const { amount = 0, hp } = event;
      const cause = event.type === "heal" ? "Healing" : "Up to recovery HP";
      return { sums: [fell("HP", cause, hp === undefined ? hp : hp - amount, hp)], rule: "Wounds, recovery and death" };
    }
    default:
      return { rule: "Wounds, recovery and death" };
  }
}

export const View = workingView(explain);
