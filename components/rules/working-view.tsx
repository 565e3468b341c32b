import { BookOpen } from "lucide-react";
import type { ReactNode } from "react";
import { numberInWords, signed } from "../../lib/rules/roll.ts";
import type { GameEvent } from "../../lib/rules/ruleset.ts";
import { useTable } from "../room/room-context.ts";
import { anchorOf } from "./rulebook.ts";
import type { Explain, Occasion, Sum, WorkingView } from "./working.ts";

function SumTable({ sum: { title, terms, total } }: { sum: Sum }): ReactNode {
  return (
    <table className="min-w-32 flex-1 self-start tabular-nums [&_td]:pl-3 [&_td]:text-right [&_td]:whitespace-nowrap [&_th]:text-left">
      <caption className="text-left font-display font-semibold text-brass">{title}</caption>
      <tbody>
        {terms.map(({ label, value }, index) => (
          <tr key={index}>
            <th scope="row" className="font-normal text-faint">
              {label}
            </th>
            <td>{index === 0 ? numberInWords(value) : signed(value)}</td>
          </tr>
        ))}
        <tr className="border-t border-edge font-bold">
          <th scope="row">Total</th>
          <td>{numberInWords(total)}</td>
        </tr>
      </tbody>
    </table>
  );
}

export function workingView<Event extends GameEvent>(explain: Explain<Event>): WorkingView {
  return function Working(occasion: Occasion): ReactNode {
    const { system } = useTable();
    const { sums = [], because, rule } = explain(occasion as Occasion<Event>);
    return (
      <div className="mb-2 grid grid-cols-1 gap-2 rounded-xl bg-well px-3 pt-2">
        <div className="flex flex-wrap gap-x-6 gap-y-2 empty:hidden">
          {sums.map((one, index) => one && <SumTable key={index} sum={one} />)}
        </div>
        {sums.includes(undefined) && <p className="text-faint">The GM keeps some of these numbers hidden.</p>}
        {because && <p>{because}</p>}
        <a
          href={`/rules/${system.id}#${anchorOf(rule)}`}
          target="_blank"
          className="-mt-2 flex min-h-11 items-center gap-1.5 font-semibold text-brass underline underline-offset-4"
        >
          <BookOpen aria-hidden className="size-4 shrink-0" />
          The rule: {rule}
        </a>
      </div>
    );
  };
}
