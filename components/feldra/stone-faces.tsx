import type { ReactNode } from "react";
import { STONES } from "../../lib/rules/feldra/stones.ts";
import { Gem } from "./stone.tsx";

const FACES = [...STONES, undefined];

function lendToParent(gems: HTMLElement | null): void {
  gems?.querySelectorAll("svg").forEach((gem, index) => {
    const picture = encodeURIComponent(new XMLSerializer().serializeToString(gem));
    gems.parentElement?.style.setProperty(`--${FACES[index] ?? "back"}`, `url("data:image/svg+xml,${picture}")`);
  });
}

/**
 * Gives its parent each stone as a CSS image. A gem is a score of shapes, and a large fight shows hundreds of them:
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
