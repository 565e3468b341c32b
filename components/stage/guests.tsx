import clsx from "clsx";
import type { ReactNode } from "react";
import type { CombatantView } from "../../lib/client/index.ts";
import { CombatantCard } from "../room/roster.tsx";

/** Past this many, only the names are shown. */
const CARDS = 9;

interface GuestsProps {
  combatants: readonly CombatantView[];
  /** How many share the screen, these included. */
  among?: number;
  className?: string;
}

/** Characters outside a fight, each of whom pops in on arriving. */
export function Guests({ combatants, among = combatants.length, className }: GuestsProps): ReactNode {
  return (
    <ul className={clsx("guests", className)} data-many={among > CARDS || undefined}>
      {combatants.map((one) => (
        <li key={one.id}>
          {among > CARDS ? (
            <article aria-label={one.name}>
              <bdi className="block truncate font-display font-semibold">{one.name}</bdi>
            </article>
          ) : (
            <CombatantCard combatant={one} />
          )}
        </li>
      ))}
    </ul>
  );
}
