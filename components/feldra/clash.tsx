import clsx from "clsx";
import { MoveLeft, MoveRight } from "lucide-react";
import type { ReactNode } from "react";
import { STONE_NAMES } from "../../lib/rules/feldra/labels.ts";
import { BEATS, faceOff, type Hand, type Stone } from "../../lib/rules/feldra/stones.ts";
import { Gem, STONE_TEXT } from "./stone.tsx";

type Fate = "cancels" | "strikes" | "struck";

function fateOf(stone: Stone, opposite: Stone): Fate {
  return stone === opposite ? "cancels" : BEATS[stone] === opposite ? "strikes" : "struck";
}

function Played({ stone, opposite, isRight }: { stone: Stone; opposite: Stone; isRight?: boolean }): ReactNode {
  return (
    <span className={clsx("flex items-center justify-end gap-[0.5em]", isRight && "flex-row-reverse [--toward:-1]")}>
      <span
        className={clsx("appears text-[0.8em] font-semibold whitespace-nowrap [--at:var(--turn)]", STONE_TEXT[stone])}
      >
        {STONE_NAMES[stone]}
      </span>
      <span data-fate={fateOf(stone, opposite)} className="grid size-[2.4em] shrink-0 *:col-start-1 *:row-start-1">
        <Gem className="turns-away size-full" />
        <Gem stone={stone} className="turns-up size-full" />
      </span>
    </span>
  );
}

function Meeting({ left, right }: { left: Stone; right: Stone }): ReactNode {
  const fate = fateOf(left, right);
  if (fate === "cancels")
    return <span className="appears text-center text-[0.75em] text-faint [--at:var(--cancel)]">cancel</span>;
  const Arrow = fate === "strikes" ? MoveRight : MoveLeft;
  return (
    <span className="appears grid justify-items-center text-[0.75em] leading-none font-bold text-brass [--at:var(--strike)]">
      <span aria-hidden>hit</span>
      <Arrow role="img" aria-label={fate === "strikes" ? "hits" : "is hit by"} className="-my-[0.2em] size-[1.8em]" />
    </span>
  );
}

interface FaceOffProps {
  names: [string, string];
  hands: [Hand, Hand];
  children?: ReactNode;
}

/** One pair's hands, stone against stone. It takes its size from the text around it. */
export function FaceOff({ names: [left, right], hands, children }: FaceOffProps): ReactNode {
  return (
    <div
      role="group"
      aria-label={`${left} against ${right}`}
      className="grid w-full grid-cols-1 content-start gap-[0.2em] slab p-[0.75em]"
    >
      <p className="mb-[0.2em] grid grid-cols-[1fr_2em_1fr] items-center gap-[0.2em] font-display leading-tight font-semibold">
        <bdi className="line-clamp-2 text-right text-[1.15em]">{left}</bdi>
        <span aria-hidden className="joins mx-[0.2em] h-0.5 rounded-full bg-brass" />
        <bdi className="line-clamp-2 text-left text-[1.15em]">{right}</bdi>
      </p>
      {faceOff(...hands).map(([mine, theirs], place) => (
        <p key={place} className="grid grid-cols-[1fr_3.5em_1fr] items-center gap-[0.2em]">
          <Played stone={mine} opposite={theirs} />
          <Meeting left={mine} right={theirs} />
          <Played stone={theirs} opposite={mine} isRight />
        </p>
      ))}
      {children}
    </div>
  );
}
