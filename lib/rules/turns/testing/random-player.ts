import { pick } from "../../dice.ts";
import { planner as dodgeBlockPlanner } from "../../dodge-block/planner.ts";
import { planner as ringsPlanner } from "../../rings/planner.ts";
import { planner as wheelPlanner } from "../../wheel/planner.ts";
import { DEFENSES } from "../../wheel/terms.ts";
import { whyBadDefense } from "../../wheel/legality.ts";
import { namedIn } from "../legality.ts";

const SYSTEMS = {
  "dodge-block": {
    planner: dodgeBlockPlanner,
    reaction: (_scene, _self, random) => ({ chase: pick(["attack", "grapple", "no"], random) }),
  },
  rings: { planner: ringsPlanner, reaction: () => ({}) },
  wheel: {
    planner: wheelPlanner,
    reaction: ({ options }, self, random, allowed) => ({
      defense: pick(
        DEFENSES.filter((defense) => allowed(defense) && whyBadDefense(options, self, defense) === null),
        random,
      ),
    }),
  },
};

const HELPING = ["heal", "assist"];
const GIVING_UP = ["flee", "wait", "full-defend"];

/** Whether it helps only its own side, and attacks only the other. */
function isLoyal({ combatants }, self, action) {
  if (action.toward !== undefined || action.do === "use") return true;
  const helps = HELPING.includes(action.do) || self.powers?.some(({ name, heal }) => name === action.power && heal);
  return namedIn(action).every((id) => (combatants.get(id).side === self.side) === Boolean(helps));
}

/**
 * Fills every slot of a turn from what the planner offers a player: first a kind of action, then one of that kind.
 * An `earnest` one never flees or stands still, attacks no ally, heals no enemy, and orders nothing that would lapse
 * as things stand.
 */
export function randomPlayer(ruleset, { earnest = false } = {}) {
  const { planner, reaction } = SYSTEMS[ruleset.id];
  const allowed = (kind) => !earnest || !GIVING_UP.includes(kind);

  function nextAction(scene, self, actions, random) {
    let offers = [];
    // Listing them without weighing them keeps thousands of fights quick.
    planner.choicesFor(scene, self.id, actions, (action) => void offers.push(action));
    if (earnest) offers = offers.filter((action) => allowed(action.do) && isLoyal(scene, self, action));
    while (offers.length > 0) {
      const kind = pick([...new Set(offers.map((action) => action.do))], random);
      const action = pick(
        offers.filter((one) => one.do === kind),
        random,
      );
      const plan = [...actions, action];
      const isLegal = ruleset.whyIllegal(scene, self.id, { actions: plan }) === null;
      // Previewed in earnest or not, which tries the planner on every kind of plan.
      const preview = isLegal && planner.previewPlan(scene, self.id, plan).at(-1);
      if (preview && !(earnest && preview.lapse)) return action;
      offers = offers.filter((one) => one !== action);
    }
  }

  return (scene, id, random) => {
    const [self, actions] = [scene.combatants.get(id), []];
    for (let action; (action = nextAction(scene, self, actions, random));) actions.push(action);
    return { ...reaction(scene, self, random, allowed), actions };
  };
}
