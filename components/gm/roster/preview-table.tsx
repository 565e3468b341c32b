import type { ReactNode } from "react";
import type { Entry } from "../../../lib/roster/entry.ts";
import type { Fault } from "../../../lib/roster/faults.ts";
import type { Roster } from "../../../lib/roster/read.ts";
import { INPUT } from "../../ui/fields.tsx";
import { Badge } from "../../ui/panel.tsx";
import { playerOf, type Clash, type Merge, type Resolution } from "./merge.ts";

export const RESOLUTIONS: [Resolution, string][] = [
  ["keep", "Keep the room's"],
  ["replace", "Replace its sheet"],
  ["copy", "Add as a copy"],
];

const PLAYERS = { player: "for a player to claim", gm: "played by you", bot: "played by a bot" };
const NUMBERS = { exact: "", rough: ", numbers shown roughly", none: ", numbers not shown" };
/** A file can hold a fault in each of a million cells. */
const MOST_LISTED = 50;
const MOST_DIFFERENCES = 12;

function Lines({ lines, most }: { lines: readonly string[]; most: number }): ReactNode {
  return (
    <ul className="grid gap-0.5">
      {lines.slice(0, most).map((line, index) => (
        <li key={index} className="first-letter:uppercase">
          {line}
        </li>
      ))}
      {lines.length > most && <li>And {lines.length - most} more</li>}
    </ul>
  );
}

function Line({
  row,
  name,
  side,
  children,
}: {
  row: number;
  name: string;
  side?: string | null;
  children: ReactNode;
}): ReactNode {
  return (
    <tr className="border-t border-line align-top *:py-2">
      <td className="text-faint tabular-nums">{row}</td>
      <th scope="row" className="pr-2 font-semibold">
        <bdi>{name}</bdi>
        {side && <bdi className="block font-normal text-faint">{side}</bdi>}
      </th>
      <td>{children}</td>
    </tr>
  );
}

function Faults({ row, name, faults }: { row: number; name: string; faults: readonly Fault[] }): ReactNode {
  const lines = faults.map(({ column, message }) => (column === null ? message : `Column ${column}: ${message}`));
  return (
    <Line row={row} name={name}>
      <div className="text-harm">
        <Lines lines={lines} most={MOST_LISTED} />
      </div>
    </Line>
  );
}

function Newcomer({ entry, merge }: { entry: Entry; merge: Merge }): ReactNode {
  const { hidden, numbers = "exact" } = entry.play;
  return (
    <p className="text-faint">
      <Badge tone="good">New</Badge> {PLAYERS[playerOf(entry, merge.casting)]}
      {hidden && ", hidden"}
      {NUMBERS[numbers]}
    </p>
  );
}

interface MergeProps {
  merge: Merge;
  onResolve: (entry: Entry, resolution: Resolution) => void;
}

function Namesake({ entry, clash, merge, onResolve }: MergeProps & { entry: Entry; clash: Clash }): ReactNode {
  const resolution = merge.resolutionOf(entry);
  const { differences, member } = clash;
  return (
    <div className="grid grid-cols-1 gap-1 text-faint">
      <select
        aria-label={`${entry.name} is already in the room`}
        className={`${INPUT} text-ink`}
        value={resolution}
        onChange={({ target }) => onResolve(entry, target.value as Resolution)}
      >
        {RESOLUTIONS.map(([value, words]) => (
          <option key={value} value={value}>
            {words}
          </option>
        ))}
      </select>
      {resolution === "copy" ? (
        <Newcomer entry={entry} merge={merge} />
      ) : differences.length === 0 ? (
        <p>The two sheets are the same.</p>
      ) : (
        <>
          <p className="text-brass">
            {member.inCombat && "In a fight now. "}
            {resolution === "replace" ? "This changes:" : "Replacing would change:"}
          </p>
          <Lines lines={differences} most={MOST_DIFFERENCES} />
        </>
      )}
    </div>
  );
}

/** Faults come first: in a long roster they would be out of sight. */
export function PreviewTable({ roster: { rows, strays }, ...props }: MergeProps & { roster: Roster }): ReactNode {
  return (
    <table aria-label="What the import will do" className="w-full table-fixed text-left text-sm">
      <thead>
        <tr className="*:pb-1 *:eyebrow">
          <th className="w-11">Row</th>
          <th className="w-[30%]">Name</th>
          <th>What happens</th>
        </tr>
      </thead>
      <tbody>
        {[...new Set(strays.map(({ row }) => row))].map((row) => (
          <Faults key={`strays ${row}`} row={row} name="Columns" faults={strays.filter((one) => one.row === row)} />
        ))}
        {rows.map(
          ({ number, name, faults }) =>
            faults.length > 0 && <Faults key={number} row={number} name={name || "No name"} faults={faults} />,
        )}
        {rows.flatMap(({ number, entries }) =>
          entries.map((entry) => {
            const clash = props.merge.clashes.get(entry);
            return (
              <Line key={`${number} ${entry.name}`} row={number} name={entry.name} side={entry.side}>
                {clash ? (
                  <Namesake entry={entry} clash={clash} {...props} />
                ) : (
                  <Newcomer entry={entry} merge={props.merge} />
                )}
              </Line>
            );
          }),
        )}
      </tbody>
    </table>
  );
}
