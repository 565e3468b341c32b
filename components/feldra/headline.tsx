import type { ReactNode } from "react";
import { listOf } from "../../lib/rules/words.ts";
import type { Fate, Seat } from "./seating.ts";

const NAMED = 2;
const FATES: [Fate, ofOne: string, ofMany: string][] = [
  ["wounded", "falls!", "fall!"],
  ["fled", "gets away!", "get away!"],
  ["caught", "is caught!", "are caught!"],
];

function Clause({ who, ofOne, ofMany }: { who: readonly Seat[]; ofOne: string; ofMany: string }): ReactNode {
  if (who.length === 0) return null;
  return (
    <span>
      <span>{who.length > NAMED ? `${who.length} fighters` : listOf(who.map(({ name }) => name))}</span>{" "}
      {who.length > 1 ? ofMany : ofOne}{" "}
    </span>
  );
}

function Worst({ seats }: { seats: readonly Seat[] }): ReactNode {
  const most = Math.max(0, ...seats.map(({ taken = 0 }) => taken));
  const who = seats.filter(({ taken }) => taken === most);
  if (most > 0) return <Clause who={who} ofOne={`takes ${most}`} ofMany={`take ${most} each`} />;
  return seats.some(({ strikes }) => strikes) ? "Nobody is hurt" : "Every stone cancels";
}

/** A round in one line: who left the fight, or else who came off worst. */
export function Headline({ seats }: { seats: readonly Seat[] }): ReactNode {
  const gravest = FATES.find(([fate]) => seats.some((seat) => seat.fate === fate))?.[0];
  return (
    <p className="headline" data-fate={gravest}>
      {FATES.map(([fate, ofOne, ofMany]) => (
        <Clause key={fate} who={seats.filter((seat) => seat.fate === fate)} ofOne={ofOne} ofMany={ofMany} />
      ))}
      {!gravest && <Worst seats={seats} />}
    </p>
  );
}
