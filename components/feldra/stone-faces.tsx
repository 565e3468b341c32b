import type { ReactNode } from "react";
import { STONES } from "../../lib/rules/feldra/stones.ts";
import { Gem } from "./stone.tsx";

const FACES = [undefined, ...STONES];

/** One a frame, since a slow phone takes a while to read each. */
function lendToParent(gems: HTMLElement | null, place = 0): void {
  const gem = gems?.children[place];
  if (!gem) return;
  requestAnimationFrame(() => {
    const picture = encodeURIComponent(new XMLSerializer().serializeToString(gem));
    gems.parentElement?.style.setProperty(`--${FACES[place] ?? "back"}`, `url("data:image/svg+xml,${picture}")`);
    lendToParent(gems, place + 1);
  });
}

/**
 * Gives its parent each stone as a CSS image. A gem is a score of shapes, and a board shows up to fifty of them:
 * as backgrounds they are one element each.
 */
export function StoneFaces(): ReactNode {
  return (
    <span hidden ref={lendToParent}>
      {FACES.map((stone) => (
        <Gem key={stone ?? "back"} stone={stone} />
      ))}
    </span>
  );
}
