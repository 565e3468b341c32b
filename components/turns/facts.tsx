import type { ReactNode } from "react";

/** A sheet's numbers, in a row of small boxes. */
export function Scores({ scores }: { scores: readonly (readonly [string, number])[] }): ReactNode {
  return (
    <dl className="grid grid-cols-3 gap-1.5">
      {scores.map(([name, value], index) => (
        <div key={index} className="flex flex-col-reverse items-center rounded-xl bg-raised/60 px-2 py-1.5">
          <dt className="text-center text-[0.7rem] text-faint uppercase">{name}</dt>
          <dd className="font-display text-xl font-semibold">{value}</dd>
        </div>
      ))}
    </dl>
  );
}

/** A titled list of named things, each with a line about it. */
export function Items({ title, items }: { title: string; items: readonly (readonly [string, string?])[] }): ReactNode {
  if (items.length === 0) return null;
  return (
    <div>
      <h3 className="mb-1 eyebrow">{title}</h3>
      <ul className="grid gap-1 text-sm">
        {items.map(([name, about], index) => (
          <li key={index}>
            <bdi className="font-semibold">{name}</bdi> <span className="text-faint">{about}</span>
          </li>
        ))}
      </ul>
    </div>
  );
}
