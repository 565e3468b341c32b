import clsx from "clsx";
import type { ReactNode } from "react";
import type { Roll } from "../../lib/rules/roll.ts";
import type { GameEvent, Identity, NameOf } from "../../lib/rules/ruleset.ts";
import type { TurnEvent } from "../../lib/rules/turns/types.ts";
import { Badge } from "../ui/panel.tsx";
import type { ActionIn, Beat, TurnKit, TurnTypes } from "./kit.ts";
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

export function OrderChips<T extends TurnTypes>({
  kit,
  id,
  actions,
  nameOf,
}: {
  kit: TurnKit<T>;
  id: string;
  actions: readonly ActionIn<T>[];
  nameOf: NameOf;
}): ReactNode {
  const chips = actions.map((action) => ({ ...labelOf(kit, action), whom: whomInWords(action, id, nameOf) }));
  const isRepeat = (index: number): boolean =>
    chips[index]?.title === chips[index - 1]?.title && chips[index]?.whom === chips[index - 1]?.whom;
  const chip = "flex min-w-0 items-center gap-1 rounded-lg bg-raised px-1.5 py-0.5";
  if (chips.length === 0) return <span className={chip}>Skips the turn</span>;
  return chips.map(({ icon: Icon, title, whom }, index) => {
    if (index > 0 && isRepeat(index)) return null;
    let times = 1;
    while (index + times < chips.length && isRepeat(index + times)) times += 1;
    return (
      <span key={index} className={chip}>
        <Icon aria-hidden className="size-[1.1em] shrink-0 text-brass" />
        <span className="line-clamp-2">
          {title}
          {times > 1 && ` × ${times}`} <bdi className="text-faint">{whom}</bdi>
        </span>
      </span>
    );
  });
}

interface TurnRowProps<T extends TurnTypes> {
  kit: TurnKit<T>;
  figure: Identity & { state: string };
  liveries: Liveries;
  actions: readonly ActionIn<T>[];
  events: readonly GameEvent[];
  nameOf: NameOf;
  moment: "to come" | "now" | "past";
}

export function TurnRow<T extends TurnTypes>({
  kit,
  figure,
  liveries,
  actions,
  events,
  nameOf,
  moment,
}: TurnRowProps<T>): ReactNode {
  const lines =
    moment === "to come" ? [] : linesOf(events.flatMap((event) => beatOf(kit, figure.id, event, nameOf) ?? []));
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
            <OrderChips kit={kit} id={figure.id} actions={actions} nameOf={nameOf} />
          </span>
        </span>
      </div>
      {/* Room is kept for what was ordered, not for what happened, which a tall row would give away. */}
      <div
        style={{ minHeight: `${Math.min(actions.length, 4) * 1.9}em` }}
        className="grid grid-cols-1 content-start gap-1"
      >
        {lines.map((beats, index) => (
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
        ))}
      </div>
    </li>
  );
}
