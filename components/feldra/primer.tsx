import type { ReactNode } from "react";
import { STONE_NAMES } from "../../lib/rules/feldra/labels.ts";
import type { Stone } from "../../lib/rules/feldra/stones.ts";
import { Gem, STONE_TEXT } from "./stone.tsx";

function named(stone: Stone): ReactNode {
  return (
    <b className={`whitespace-nowrap ${STONE_TEXT[stone]}`}>
      <Gem stone={stone} className="inline size-[1.1em] align-[-0.15em]" /> {STONE_NAMES[stone]}
    </b>
  );
}

export const PRIMER: readonly [ReactNode, ReactNode, ReactNode] = [
  "You and your foe each pick three stones in secret.",
  "Like stones cancel each other out.",
  <>
    Of the rest, {named("power")} hits {named("skill")}, which hits {named("speed")}, which hits Power.
  </>,
];
