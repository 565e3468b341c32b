import { characterIn, gmOnly } from "../camp.ts";
import type { Dice } from "../dice.ts";
import { Refusal, refuseIf } from "../refusal.ts";
import type { Actor, Camp, Change, Id } from "../ruleset.ts";
import { groupOf, place } from "../turns/placing.ts";
import { awaitsFate, isUnconscious } from "./fate.ts";
import { fullPools } from "./fatigue.ts";
import { become, heal, stabilizeOrBleed } from "./life.ts";
import { inCamp } from "./settle.ts";
import type { Fighter, Ward, Wheel, WheelAction } from "./types.ts";

type ActionOf<Kind> = Extract<WheelAction, { do: Kind }>;

const HEALTH_FOR_A_LIFE_POINT = 8;
const PRIVILEGES = {
  "pass-round": "pass a round",
  "pass-days": "pass days",
  heal: "heal by decree",
  fate: "decide a side's fate",
};

function passRound(ward: Ward, group: readonly Fighter[]): void {
  const dying = group.filter(({ state }) => state === "dying");
  if (dying.length === 0) throw new Refusal("stale", "Nobody there is dying.");
  for (const one of dying) stabilizeOrBleed(ward, one);
}

function passDays(ward: Ward, group: readonly Fighter[], { days, rested }: ActionOf<"pass-days">): void {
  const dying = group.find(({ state }) => state === "dying");
  if (dying) throw new Refusal("illegal", `${dying.name} is dying. Pass rounds or heal them first.`);
  const living = group.filter(({ state }) => state !== "dead");
  if (living.length === 0) throw new Refusal("illegal", "Nobody there is alive.");
  const fatigue = rested ? 0 : 1;
  for (const one of living) {
    const after = { ...fullPools(one, fatigue), fatigue };
    Object.assign(one, after);
    ward.events.push({ type: "days", who: one.id, days, rested, after });
    if (one.life < one.maxLife) heal(ward, one, days * Math.max(1, Math.floor(one.health / HEALTH_FOR_A_LIFE_POINT)));
  }
}

/** Whoever lives stops bleeding, and wakes with the first life that days or healing bring. */
function decideFate(ward: Ward, party: readonly Fighter[], { fate, target }: ActionOf<"fate">): void {
  if (!awaitsFate(party)) throw new Refusal("stale", "Only a side that is all down awaits its fate, and only once.");
  const living = party.filter(isUnconscious);
  const victim = living.find(({ id }) => id === target);
  if (fate === "one-dies" && !victim)
    throw new Refusal("invalid", "target: Name the one who dies, from among those who are down and alive.");
  if (fate === "captured" && target !== undefined)
    throw new Refusal("invalid", "target: Nobody dies when the side is captured.");
  if (victim) become(ward, victim, "dead");
  for (const one of living.filter((other) => other !== victim)) {
    one.fate = victim ? "spared" : "captured";
    ward.events.push({ type: "fate", who: one.id, fate: one.fate });
    become(ward, one, "stable");
  }
}

export function act(camp: Camp<Wheel>, action: WheelAction, actor: Actor, dice: Dice): Change<Wheel> {
  if (action.do === "place") return place(camp, action, actor);
  gmOnly(actor, PRIVILEGES[action.do]);
  const named = action.do === "heal" ? [characterIn(camp, action.target)] : groupOf(camp, action);
  const ids = new Set<Id>(named.map(({ id }) => id));
  const change = inCamp(camp, (stage) => {
    const [ward, group] = [{ ...stage, dice }, stage.board.roster.filter(({ id }) => ids.has(id))];
    for (const one of group) {
      if (action.do !== "heal") refuseIf(camp.inCombat.has(one.id) ? `${one.name} is still in a fight.` : null);
      else if (one.state === "dead") throw new Refusal("illegal", `${one.name} is dead, and past healing.`);
      else heal(ward, one, action.amount);
    }
    if (action.do === "pass-round") passRound(ward, group);
    if (action.do === "pass-days") passDays(ward, group, action);
    if (action.do === "fate") decideFate(ward, group, action);
  });
  return { ...change, isEdit: true };
}
