import clsx from "clsx";
import type { ReactNode } from "react";
import type { Identity } from "../../lib/rules/ruleset.ts";

/** Sides differ in shape as well as in colour. */
const LIVERIES = [
  "rounded-full bg-speed",
  "rounded-md bg-power",
  "rounded-t-md rounded-b-full bg-skill",
  "rounded-t-full rounded-b-md bg-brass",
];

export type Liveries = ReadonlyMap<string, string | undefined>;

export function liveriesOf(combatants: readonly Identity[]): Liveries {
  const sides = [...new Set(combatants.map(({ side }) => side))];
  return new Map(sides.map((side, index) => [side, LIVERIES[index % LIVERIES.length]]));
}

const graphemes = new Intl.Segmenter();

/** "Bandit 2" is "B2", "Rat swarm 2" is "Rs2", and "Shieldbearer" is "Sh". */
function initials(name: string): string {
  const [first = "", second = ""] = Array.from(graphemes.segment(name), ({ segment }) => segment);
  const nextWord = / (\p{Script=Latin})/u.exec(name)?.[1] ?? "";
  const number = / (\d{1,2})$/.exec(name)?.[1] ?? "";
  return first + (nextWord + number || (/^\p{Script=Latin}$/u.test(second) ? second : ""));
}

interface TokenProps {
  of: Identity & { state: string };
  liveries: Liveries;
  className?: string;
}

/** A playing piece. It is decoration: the name is always given beside it. */
export function Token({ of, liveries, className }: TokenProps): ReactNode {
  return (
    <span
      aria-hidden
      data-initials={initials(of.name)}
      className={clsx(
        "grid size-[2.3em] shrink-0 place-items-center font-display text-[0.85em] leading-none font-bold whitespace-nowrap text-well shadow-[inset_0_-0.2em_0_#0004,inset_0_0.1em_0_#fff6] transition before:content-[attr(data-initials)]",
        liveries.get(of.side),
        of.state !== "fighting" && "opacity-40 grayscale",
        className,
      )}
    />
  );
}
