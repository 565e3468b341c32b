import { withSheet, withStatus } from "../camp.ts";
import { stillFighting } from "../fight.ts";
import { amountOf } from "../roll.ts";
import type { Change, Fight, Id, Orders } from "../ruleset.ts";
import { stateOf } from "./fighter.ts";
import { canDisarm, duelsOf, earnsBenefit, negates, type Duellist } from "./pairs.ts";
import { scoreHits, type PerStone } from "./stones.ts";
import type { Feldra, FeldraEvent, FeldraOrders, Fighter, HandEvent, StrikeEvent } from "./types.ts";

function whyHarmless(striker: Duellist, enemy: Duellist, orders: FeldraOrders): StrikeEvent["harmless"] {
  if (negates(enemy, striker)) return "negated";
  if (striker.weapon === "none") return "unarmed";
  if (striker.disarmed) return "disarmed";
  return orders.flee ? "fleeing" : undefined;
}

export function strike(
  striker: Duellist,
  enemy: Duellist,
  orders: FeldraOrders,
  hitDamage: PerStone,
  modifier?: number,
): StrikeEvent | null {
  const hits = scoreHits(striker.stones, enemy.stones);
  if (hits.length === 0) return null;
  const event: StrikeEvent = { type: "strike", who: striker.id, whom: enemy.id, hits, damage: 0 };
  if (orders.disarm?.includes(enemy.id) && canDisarm(striker, enemy)) event.disarms = true;

  const harmless = whyHarmless(striker, enemy, orders);
  if (harmless) return Object.assign(event, { harmless });

  const kept = event.disarms ? hits.toSpliced(hits.indexOf("skill"), 1) : hits;
  const dealt = kept.map((hit) => hitDamage[hit]);
  if (dealt.some((amount) => amount !== 1)) event.dealt = dealt;
  if (earnsBenefit("power", striker, enemy)) event.powerBonus = true;
  if (modifier && kept.length > 0) event.modifier = modifier;
  event.damage = amountOf(
    dealt.reduce((sum, amount) => sum + amount, (event.powerBonus ? 1 : 0) + (event.modifier ?? 0)),
  );
  return event;
}

function reveal(who: Id, orders: FeldraOrders, isPaired: boolean): HandEvent {
  const event: HandEvent = { type: "hand", who };
  if (orders.target !== undefined) event.whom = orders.target;
  if (isPaired && orders.stones) event.stones = orders.stones;
  return event;
}

export function resolveRound(fight: Fight<Feldra>, orders: Orders<Feldra>): Change<Feldra> {
  const fighting = stillFighting(fight, stateOf);
  const duels = duelsOf(
    fighting.map(({ id, sheet, status }) => ({ id, weapon: sheet.weapon, disarmed: status.disarmed })),
    orders,
  );

  const strikes: StrikeEvent[] = [];
  const paired = new Set<Id>();
  const taken = new Map<Id, number>();
  const disarmed = new Set<Id>();
  const compare = (striker: Duellist, enemy: Duellist): void => {
    paired.add(striker.id);
    const [given, fighter] = [orders.get(striker.id), fight.combatants.get(striker.id)];
    const modifier = fight.modifiers?.get(striker.id)?.damage;
    const event = given && fighter && strike(striker, enemy, given, fighter.sheet.hitDamage, modifier);
    if (!event) return;
    strikes.push(event);
    taken.set(enemy.id, (taken.get(enemy.id) ?? 0) + event.damage);
    if (event.disarms) disarmed.add(enemy.id);
  };
  for (const [first, second] of duels) {
    compare(first, second);
    compare(second, first);
  }

  const hands: HandEvent[] = [];
  const outcomes: FeldraEvent[] = [];
  const changed: Fighter[] = [];
  for (const fighter of fight.combatants.values()) {
    const who = fighter.id;
    const given = stateOf(fighter) === "fighting" ? orders.get(who) : undefined;
    if (given) hands.push(reveal(who, given, paired.has(who)));

    let after = fighter;
    if (fighter.status.disarmed !== disarmed.has(who)) after = withStatus(after, { disarmed: disarmed.has(who) });
    const amount = taken.get(who) ?? 0;
    if (amount > 0) {
      after = withSheet(after, { hp: fighter.sheet.hp - amount });
      outcomes.push({ type: "damage", who, amount, hp: after.sheet.hp });
      if (after.sheet.hp <= 0) outcomes.push({ type: "wounded", who });
      else if (given?.flee) outcomes.push({ type: "caught", who });
    } else if (given?.flee) {
      after = withStatus(after, { fled: true });
      outcomes.push({ type: "fled", who });
    }
    if (after !== fighter) changed.push(after);
  }
  if (duels.length > 0 && strikes.length === 0) outcomes.unshift({ type: "all-cancel" });
  return { changed, events: [...hands, ...strikes, ...outcomes] };
}
