import type { Dice } from "../dice.ts";
import type { Check } from "../roll.ts";
import type { Id, Modifier } from "../ruleset.ts";
import type { Work } from "../work.ts";
import { lapses, type Field, type Target } from "./aim.ts";
import { isFighting } from "./board.ts";
import { namedIn } from "./legality.ts";
import type { AnyOrders, Lapse, Piece, TurnEvent } from "./types.ts";
import { Untold, type Told } from "./untold.ts";
import type { ZoneOptions } from "./zones.ts";

/** A round being played. */
export interface Round<
  P extends Piece,
  Orders extends AnyOrders,
  Reason extends string,
  Options extends ZoneOptions = ZoneOptions,
> extends Field<P, Options> {
  orders: ReadonlyMap<Id, Orders>;
  modifiers?: ReadonlyMap<Id, Modifier>;
  dice: Dice;
  events: Told & { push(...events: TurnEvent<Orders, Reason>[]): unknown };
  mostBytes?: number;
}

export interface TurnRules<P, Action> {
  /** Whose turns they are. It is read a turn at a time, so it may depend on the turns before. */
  clock: Iterable<Id>;
  /** For someone who is still fighting. */
  takeTurn(self: P, actions: readonly Action[]): void;
  /** Wraps every turn, also one that is lost by someone who is out or gone. */
  aroundTurn?(id: Id, turn: () => void): void;
  /** After the reveal, and before the first turn. */
  beginRound?(): void;
  endRound?(): void;
  isOver(): boolean;
}

/** Reveals everyone's orders, then plays them turn by turn until the round or the fight is over. */
export function* playRound<P extends Piece, Orders extends AnyOrders, Reason extends string>(
  { board, orders, events, mostBytes }: Round<P, Orders, Reason>,
  rules: TurnRules<P, Orders["actions"][number]>,
): Work<void> {
  for (const { id: who } of board.roster) {
    const given = orders.get(who);
    if (!given) continue;
    const mentions = [...new Set(given.actions.flatMap((one) => namedIn(one).concat(one.toward ?? [])))].filter((id) =>
      board.get(id),
    );
    events.push({ type: "orders", who, orders: given, mentions });
  }

  rules.beginRound?.();
  const untold = mostBytes === undefined ? undefined : new Untold(mostBytes);
  let isOver = false;
  for (const who of rules.clock) {
    const [self, actions] = [board.get(who), orders.get(who)?.actions];
    const isPlayed = isFighting(self);
    const turn = (): void => {
      if (self && isPlayed) {
        events.push({ type: "turn", who, how: actions?.length ? "played" : "skipped" });
        rules.takeTurn(self, actions ?? []);
      } else if (self && actions) events.push({ type: "turn", who, how: "lost" });
    };
    if (rules.aroundTurn) rules.aroundTurn(who, turn);
    else turn();
    untold?.afterTurn(events);
    if ((isOver = isPlayed && rules.isOver())) break;
    yield;
  }
  if (untold) events.push(...untold.events);
  if (isOver) return;
  events.push({ type: "round-end" });
  rules.endRound?.();
}

/** Tells the log when an action lapses or turns to a new target, and says whether it goes ahead. */
export function goesAhead<Orders extends AnyOrders, Reason extends string, Aimed extends { do: string }>(
  { events }: Pick<Round<Piece, Orders, Reason>, "events">,
  { id: who }: Piece,
  action: Orders["actions"][number],
  aimed: (Aimed & Partial<Target<Piece>>) | Lapse<Reason>,
): aimed is Aimed {
  if (lapses<Reason>(aimed)) {
    events.push({ type: "lapse", who, action, reason: aimed.lapse });
    return false;
  }
  if (aimed.retargeted && aimed.target) events.push({ type: "retarget", who, whom: aimed.target.id });
  return true;
}

/** A check that one of a combatant's own actions calls for, with whatever the GM has added to its orders. */
export function modified(
  { modifiers }: Pick<Round<Piece, AnyOrders, never>, "modifiers">,
  { id }: Piece,
  part: keyof Modifier,
  check: Check,
): Check {
  const value = modifiers?.get(id)?.[part];
  return value ? { dice: check.dice, bonuses: [...check.bonuses, { label: "GM", value }] } : check;
}
