import { BowArrow, DoorOpen, Grab, Sparkles, Sword, Unlink } from "lucide-react";
import type { ReactNode } from "react";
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
import type { DodgeBlock, SeenFighter, TurnAction } from "../../lib/rules/dodge-block/types.ts";
import type { Label, ReactionProps, TurnKit } from "../turns/kit.ts";
import { Segments } from "../ui/fields.tsx";
import { beat, rewind } from "./beats.ts";

function Chase({ orders, onChange }: ReactionProps<DodgeBlock>): ReactNode {
  return (
    <Segments
      legend="If an enemy flees"
      options={[
        ["no", "Let go"],
        ["attack", "Strike"],
        ["grapple", "Grapple"],
      ]}
      value={orders.chase}
      onChange={(chase) => onChange({ ...orders, chase })}
    />
  );
}

function label(action: TurnAction, self?: SeenFighter): Label {
  const own = self && isKnown(self) ? self : undefined;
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

export const kit: TurnKit<DodgeBlock> = {
  planner,
  noOrders: { actions: [], chase: "no" },
  whyIllegal,
  slots: () => ACTIONS_A_TURN,
  label,
  isUsual(action, self) {
    if (action.do === "attack") return action.with !== UNARMED.id || (isKnown(self) && firstWeapon(self) === UNARMED);
    if (action.do === "cast") return !action.targets.includes(self.id);
    return true;
  },
  Reaction: Chase,
  gauge: (seen) => (isKnown(seen) ? { value: seen.health, max: seen.maxHealth } : null),
  marks(seen, isRoomy) {
    if (seen.state !== "fighting") return [STATE_NAMES[seen.state]];
    // At 0 HEALTH they fight on, and the other two pools say for how long.
    const reserves =
      isKnown(seen) && (isRoomy || seen.health === 0) ? [`STAMINA ${seen.stamina} · WILL ${seen.will}`] : [];
    return [...(seen.held ? ["Held"] : []), ...reserves];
  },
  rewind: (_seen, event) => rewind(event),
  beat,
};
