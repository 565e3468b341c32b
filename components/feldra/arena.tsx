import clsx from "clsx";
import { Swords } from "lucide-react";
import type { ReactNode } from "react";
import { pairsIn } from "../../lib/rules/feldra/steps.ts";
import type { Feldra } from "../../lib/rules/feldra/types.ts";
import type { Id } from "../../lib/rules/ruleset.ts";
import { bySide, CombatantCard } from "../room/roster.tsx";
import { sceneOf } from "../room/scene.ts";
import type { FightProps } from "../system-ui.ts";
import { HandRow } from "./stone.tsx";

/** More than this do not fit round the table, and stand in rows. */
const RING_SEATS = 6;
const CHIP = "flex items-center gap-1.5 rounded-full border border-line bg-slab px-3 py-1 font-display";

/** The pairs and the flights, once the targets are revealed. */
export function Situation({ fight }: FightProps): ReactNode {
  const scene = sceneOf<Feldra>(fight);
  const nameOf = (id: Id): string | undefined => scene.combatants.get(id)?.name;
  const fleeing = [...scene.revealed].filter(([id, { flee }]) => flee && scene.combatants.has(id));
  if (scene.revealed.size === 0) return null;
  return (
    <ul aria-label="Who faces whom" className="flex flex-wrap gap-2 text-sm">
      {pairsIn(scene).map(([first, second]) => (
        <li key={first + second} className={CHIP}>
          <bdi>{nameOf(first)}</bdi>
          <Swords role="img" aria-label="faces" className="size-4 shrink-0 text-brass" />
          <bdi>{nameOf(second)}</bdi>
        </li>
      ))}
      {fleeing.map(([id]) => (
        <li key={id} className={CHIP}>
          <bdi>{nameOf(id)}</bdi> <span className="text-faint italic">flees</span>
        </li>
      ))}
    </ul>
  );
}

export function Arena({ fight }: FightProps): ReactNode {
  const scene = sceneOf<Feldra>(fight);
  const sides = bySide(fight.combatants).map(([, members]) => members);
  const seated = sides.flat();
  const pairs = pairsIn(scene);
  const opponentsOf = (id: Id): string[] =>
    pairs.flatMap((pair) =>
      pair.includes(id) ? (scene.combatants.get(pair[0] === id ? pair[1] : pair[0])?.name ?? []) : [],
    );
  const isRing = seated.length <= RING_SEATS;
  // The first side is centred on the left, so that two sides face each other.
  const offset = sides.length > 1 ? ((sides[0]?.length ?? 1) - 1) / 2 : 0;
  const placeOf = (id: Id): [number, number] => {
    const angle = (2 * Math.PI * (seated.findIndex((one) => one.id === id) - offset)) / seated.length;
    return [50 - 50 * Math.cos(angle), 50 - 50 * Math.sin(angle)];
  };
  return (
    <div className="@container flex flex-1 flex-col gap-3">
      {isRing && (
        <div className="@3xl:sr-only">
          <Situation fight={fight} />
        </div>
      )}
      <div
        className={clsx(
          "relative grid grid-cols-[repeat(auto-fill,minmax(min(14rem,100%),1fr))] gap-2",
          isRing && "@3xl:mx-32 @3xl:my-24 @3xl:block @3xl:min-h-80 @3xl:flex-1",
        )}
      >
        {isRing && (
          <svg aria-hidden className="absolute hidden size-full overflow-visible felt @3xl:block">
            {pairs.map(([first, second]) => {
              const [[x1, y1], [x2, y2]] = [placeOf(first), placeOf(second)];
              const ends = { x1: `${x1}%`, y1: `${y1}%`, x2: `${x2}%`, y2: `${y2}%` };
              return <line key={first + second} {...ends} className="animate-rise stroke-brass stroke-[0.2rem]" />;
            })}
          </svg>
        )}
        {seated.map((one) => {
          const [x, y] = placeOf(one.id);
          const { flee, stones } = scene.revealed.get(one.id) ?? {};
          return (
            <div
              key={one.id}
              style={{ "--x": `${x}%`, "--y": `${y}%` }}
              className={clsx(
                "grid grid-cols-1 content-start gap-1.5 slab p-3",
                one.state !== "fighting" && "border-dashed bg-ground",
                isRing && "@3xl:absolute @3xl:top-(--y) @3xl:left-(--x) @3xl:w-64 @3xl:-translate-1/2",
              )}
            >
              {(!one.isLone || flee) && (
                <p className="flex justify-between eyebrow">
                  <span>{!one.isLone && one.side}</span>
                  {flee && <span className="text-brass">Fleeing</span>}
                </p>
              )}
              <CombatantCard combatant={one} />
              {!isRing && opponentsOf(one.id).length > 0 && (
                <p className="line-clamp-2 text-sm text-brass">vs {opponentsOf(one.id).join(", ")}</p>
              )}
              {stones && <HandRow stones={stones} className="size-7" />}
            </div>
          );
        })}
      </div>
    </div>
  );
}
