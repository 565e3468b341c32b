import clsx from "clsx";
import { Minus, Shield } from "lucide-react";
import type { ReactNode } from "react";
import type { Roll } from "../../lib/rules/roll.ts";
import type { GameEvent, Identity, NameOf } from "../../lib/rules/ruleset.ts";
import type { TurnEvent } from "../../lib/rules/turns/types.ts";
import { Badge } from "../ui/panel.tsx";
import type { Beat, Label, TurnKit, TurnTypes } from "./kit.ts";
import { labelOf, whomInWords } from "./labels.ts";
import { Token, type Liveries } from "./token.tsx";

const DICE_DRAWN = 3;

function Dice({ roll: { sides, faces } }: { roll: Roll }): ReactNode {
  return faces.slice(0, DICE_DRAWN).map((face, index) => (
    <span key={index} role="img" aria-label={`d${sides}: ${face}`} data-sides={sides} className="die">
      {face}
    </span>
  ));
}

function beatOf<T extends TurnTypes>(kit: TurnKit<T>, turnOf: string, event: GameEvent, nameOf: NameOf): Beat | null {
  const common = event as TurnEvent;
  switch (common.type) {
    case "turn":
      return common.how === "lost" ? { text: "Loses the turn" } : null;
    case "move":
      return { text: `${common.who === turnOf ? "Moves" : `${nameOf(common.who)} follows`} to zone ${common.to}` };
    case "retarget":
      return { text: `Turns to ${nameOf(common.whom)}` };
    case "lapse":
      return { text: labelOf(kit, common.action).title, result: "Lapses" };
    case "other":
      return { text: "For the GM to judge" };
    default:
      return kit.beat(event, nameOf);
  }
}

/** Beats in lines. One with no text of its own, such as the damage of a hit, stays on the line before. */
function linesOf(beats: readonly Beat[]): Beat[][] {
  const lines: Beat[][] = [];
  for (const beat of beats) {
    if (beat.text !== undefined || lines.length === 0) lines.push([]);
    lines.at(-1)?.push(beat);
  }
  return lines;
}

interface OrderChipsProps<T extends TurnTypes> {
  kit: TurnKit<T>;
  id: string;
  orders: T["orders"];
  nameOf: NameOf;
}

/** An action given several times running is one chip, and a reaction has one unless it is the usual one. */
export function OrderChips<T extends TurnTypes>({ kit, id, orders, nameOf }: OrderChipsProps<T>): ReactNode {
  const chips: (Label & { whom: string; times: number })[] = [];
  for (const action of orders.actions) {
    const [chip, last] = [{ ...labelOf(kit, action), whom: whomInWords(action, id, nameOf), times: 1 }, chips.at(-1)];
    if (last?.title === chip.title && last.whom === chip.whom) last.times += 1;
    else chips.push(chip);
  }
  const { reaction, noOrders } = kit;
  const unusual = reaction?.choices.find(([value]) => value === reaction.of(orders) && value !== reaction.of(noOrders));
  if (chips.length === 0) chips.push({ icon: Minus, title: "No action", whom: "", times: 1 });
  if (unusual) chips.push({ icon: Shield, title: unusual[1], whom: "", times: 1 });
  return chips.map(({ icon: Icon, title, whom, times }, index) => (
    <span key={index} className="flex min-w-0 items-center gap-1 rounded-lg bg-raised px-1.5 py-0.5">
      <Icon aria-hidden className="size-[1.1em] shrink-0 text-brass" />
      <span className="line-clamp-2">
        {title}
        {times > 1 && ` × ${times}`} <bdi className="text-faint">{whom}</bdi>
      </span>
    </span>
  ));
}

interface EventsProps<T extends TurnTypes> {
  kit: TurnKit<T>;
  events: readonly GameEvent[];
  nameOf: NameOf;
}

/** The events as beats. `turnOf` is whose turn they belong to, if anyone's. */
export function BeatLines<T extends TurnTypes>({
  kit,
  events,
  nameOf,
  turnOf = "",
}: EventsProps<T> & { turnOf?: string }): ReactNode {
  return linesOf(events.flatMap((event) => beatOf(kit, turnOf, event, nameOf) ?? [])).map((beats, index) => (
    <p
      key={index}
      style={{ "--at": `${Math.min(index, 3) * 0.1}s` }}
      className="appears flex flex-wrap items-center gap-x-1.5 gap-y-1 text-[0.9em]"
    >
      {beats.map(({ roll, text, result, tone }, part) => (
        <span key={part} className="contents">
          {roll && <Dice roll={roll} />}
          {text !== undefined && <span>{text}</span>}
          {result !== undefined && <Badge tone={tone}>{result}</Badge>}
        </span>
      ))}
    </p>
  ));
}

interface TurnRowProps<T extends TurnTypes> extends EventsProps<T> {
  figure: Identity & { state: string };
  liveries: Liveries;
  orders: T["orders"];
  moment: "to come" | "now" | "past";
}

export function TurnRow<T extends TurnTypes>({
  figure,
  liveries,
  orders,
  moment,
  ...turn
}: TurnRowProps<T>): ReactNode {
  return (
    <li
      aria-current={moment === "now" ? "step" : undefined}
      className={clsx(
        "grid grid-cols-1 content-start gap-1.5 slab px-2.5 py-2 transition",
        moment === "now" && "border-brass",
      )}
    >
      <div className="flex flex-wrap items-center gap-x-2 gap-y-1">
        <Token of={figure} liveries={liveries} className="text-[0.75em]!" />
        <bdi className="max-w-full truncate font-display text-[1.1em] font-semibold">{figure.name}</bdi>
        <span className="grid min-w-0 text-[0.85em] *:col-start-1 *:row-start-1">
          <span aria-hidden className="turns-away card-back" />
          <span className="turns-up flex flex-wrap gap-1">
            <OrderChips kit={turn.kit} id={figure.id} orders={orders} nameOf={turn.nameOf} />
          </span>
        </span>
      </div>
      {/* Room is kept for what was ordered, not for what happened, which a tall row would give away. */}
      <div
        style={{ minHeight: `${Math.min(orders.actions.length, 3) * 1.9 + 0.9}em` }}
        className="grid grid-cols-1 content-start gap-1"
      >
        {moment !== "to come" && <BeatLines {...turn} turnOf={figure.id} />}
      </div>
    </li>
  );
}
