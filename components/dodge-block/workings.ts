import { POOLS } from "../../lib/rules/dodge-block/labels.ts";
import type { AttackEvent, DamageEvent, DodgeBlockEvent } from "../../lib/rules/dodge-block/types.ts";
import type { NameOf } from "../../lib/rules/ruleset.ts";
import { workingView } from "../rules/working-view.tsx";
import { fell, rolled, sum, turnWorking, type Occasion, type Sum, type Working } from "../rules/working.ts";

const ATTACKS = {
  dodged: "The dodge is higher than the attack, so nothing lands.",
  blocked: "The dodge is not higher than the attack, but the block is.",
  hit: "No defence is higher than the attack, and a tie goes to the attacker.",
};
const FLIGHT = "Flight and holds";

function attack({ who, whom, roll, dodge, block, result }: AttackEvent, nameOf: NameOf): Working {
  const guard = block ? [rolled(`${nameOf(whom)}'s block`, block)] : [];
  return {
    sums: [rolled(`${nameOf(who)}'s attack`, roll), rolled(`${nameOf(whom)}'s dodge`, dodge), ...guard],
    because: ATTACKS[result],
    rule: "An attack",
  };
}

function taken({ amount, rolled: shown, block, halved }: DamageEvent): Sum | undefined {
  if (shown === undefined) return undefined;
  if (!block) return sum("Damage", [["Rolled", shown]], amount, halved ? "Halved by the save" : "Blocked");
  const terms = [
    ["Rolled", shown],
    ["Block", -1],
    ["Shield", -block.shield],
    [`Half the margin of ${block.margin}`, 1 + block.shield - block.reduction],
  ] as const;
  return sum("Damage", terms, amount, "At least 1 gets through");
}

function damage(event: DamageEvent): Working {
  const { before, after } = event;
  const drained = POOLS.filter(({ pool }) => before?.[pool] !== after?.[pool]);
  return {
    sums: [
      taken(event),
      ...(before ? drained.map(({ pool, name }) => fell(name, "Damage", before[pool], after?.[pool])) : [undefined]),
    ],
    because: drained.some(({ pool }) => pool !== "health")
      ? "What HEALTH cannot take is split between STAMINA and WILL."
      : undefined,
    rule: event.block ? "An attack" : "Taking damage",
  };
}

export function explain({ event, nameOf }: Occasion<DodgeBlockEvent>): Working {
  const own = (what: string): string => `${"who" in event ? nameOf(event.who) : ""}'s ${what}`;
  switch (event.type) {
    case "turn-order":
      return { sums: [rolled(own("roll"), event.roll)], because: "The highest total goes first.", rule: "A turn" };
    case "attack":
      return attack(event, nameOf);
    case "damage-roll":
      return { sums: [rolled(own("damage"), event.roll)], rule: "An attack" };
    case "damage":
      return damage(event);
    case "save": {
      const { against } = event;
      const needed =
        against === undefined
          ? undefined
          : sum(
              "Needed",
              [
                ["Base", 10],
                ["The caster's KNOWLEDGE", against - 10],
              ],
              against,
            );
      return {
        sums: [rolled(own("save"), event.roll), needed],
        because: "Equalling it is enough.",
        rule: "Spells and saving throws",
      };
    }
    case "cast":
    case "spell-effect":
      return { rule: "Spells and saving throws" };
    case "grapple":
    case "break-free":
      return {
        sums: [rolled(own("roll"), event.roll), rolled(`${nameOf(event.whom)}'s roll`, event.against)],
        because: "Whoever starts it needs the higher total.",
        rule: FLIGHT,
      };
    case "flee":
      return {
        sums: event.chasers > 0 ? [rolled(own("run"), event.roll)] : [],
        because: "The runner must beat every chaser by 5 or more.",
        rule: FLIGHT,
      };
    case "chase":
      return {
        sums: [rolled(own("chase"), event.roll)],
        because: "A higher total than the runner's catches up. Within 4 of it keeps up.",
        rule: FLIGHT,
      };
    case "held":
    case "let-go":
    case "freed":
    case "no-escape":
      return { rule: FLIGHT };
    case "coin":
      return { because: "At 0 STAMINA, a 1 on the coin means passing out.", rule: "Taking damage" };
    case "out":
    case "wakes":
    case "wound":
    case "no-wound":
    case "rested":
      return { rule: "Taking damage" };
    default:
      return turnWorking(event);
  }
}

export const View = workingView(explain);
