import { BowArrow, DoorOpen, Grab, Sparkles, Sword, Unlink } from "lucide-react";
import { castsLeft } from "../../lib/rules/dodge-block/aim.ts";
import { isKnown } from "../../lib/rules/dodge-block/fighter.ts";
import {
  firstWeapon,
  LISTED_SPELLS,
  LISTED_WEAPONS,
  spellFor,
  UNARMED,
  weaponFor,
} from "../../lib/rules/dodge-block/kit.ts";
import { STATE_NAMES } from "../../lib/rules/dodge-block/labels.ts";
import { ACTIONS_A_TURN, whyIllegal } from "../../lib/rules/dodge-block/legality.ts";
import { planner } from "../../lib/rules/dodge-block/planner.ts";
import type { DodgeBlock, TurnAction } from "../../lib/rules/dodge-block/types.ts";
import type { Giver, Label, TurnKit } from "../turns/kit.ts";
import { leadByDamage } from "../turns/offered.ts";
import { beat, rewind } from "./beats.ts";

function label(action: TurnAction, giver?: Giver<DodgeBlock>): Label {
  const own = giver && isKnown(giver.self) ? giver.self : undefined;
  switch (action.do) {
    case "attack": {
      const weapon = own ? weaponFor(own, action.with) : LISTED_WEAPONS.get(action.with ?? "");
      const name = weapon?.name ?? action.with ?? "Attack";
      return {
        icon: action.thrown || weapon?.kind === "ranged" ? BowArrow : Sword,
        title: action.thrown ? `Throw ${name}` : name,
      };
    }
    case "cast":
      return {
        icon: Sparkles,
        title: (own ? spellFor(own, action.spell) : LISTED_SPELLS.get(action.spell))?.name ?? action.spell,
      };
    case "grapple":
      return { icon: Grab, title: "Grapple" };
    case "break-free":
      return { icon: Unlink, title: "Break free" };
    default:
      return { icon: DoorOpen, title: "Flee" };
  }
}

function isUsual(action: TurnAction, { self }: Giver<DodgeBlock>): boolean {
  if (action.do === "attack") return action.with !== UNARMED.id || (isKnown(self) && firstWeapon(self) === UNARMED);
  if (action.do === "cast") return !action.targets.includes(self.id);
  return true;
}

export const kit: TurnKit<DodgeBlock> = {
  planner,
  noOrders: { actions: [], chase: "no" },
  whyIllegal,
  slots: () => ACTIONS_A_TURN,
  label,
  lead: (offers, giver) =>
    leadByDamage(
      offers,
      (action) => isUsual(action, giver),
      (action) => label(action, giver).title,
    ),
  isUsedUp(action, self, options) {
    const spell = action.do === "cast" && isKnown(self) ? spellFor(self, action.spell) : undefined;
    return spell !== undefined && castsLeft(options, self, spell) === 0;
  },
  hasArea: (action, self) => action.do === "cast" && isKnown(self) && Boolean(spellFor(self, action.spell)?.area),
  reaction: {
    label: "If an enemy flees",
    choices: [
      ["no", "Let go"],
      ["attack", "Chase, strike"],
      ["grapple", "Chase, grapple"],
    ],
    of: ({ chase }) => chase,
    set: (orders, chase) => ({ ...orders, chase: chase as typeof orders.chase }),
  },
  gauge: (seen) => (isKnown(seen) ? { value: seen.health, max: seen.maxHealth } : null),
  marks(seen, isRoomy) {
    if (seen.state !== "fighting") return [STATE_NAMES[seen.state]];
    // An empty bar would be taken for a knockout.
    const spent = isKnown(seen) && seen.health === 0 ? ["Fights on"] : [];
    const reserves = isKnown(seen) && isRoomy ? [`STAMINA\u00a0${seen.stamina} · WILL\u00a0${seen.will}`] : [];
    return [...(seen.held ? ["Held"] : []), ...spent, ...reserves];
  },
  rewind,
  beat,
};
