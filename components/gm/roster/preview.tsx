import { useMemo, useState, type ReactNode } from "react";
import { LIMITS } from "../../../lib/room/limits.ts";
import type { Entry, Rules } from "../../../lib/roster/entry.ts";
import type { Roster } from "../../../lib/roster/read.ts";
import { countOf, listOf } from "../../../lib/rules/words.ts";
import { useTable } from "../../room/room-context.ts";
import { PLAYERS_SIDE } from "../../room/sides.ts";
import { Button } from "../../ui/button.tsx";
import { DialogFoot } from "../../ui/dialog.tsx";
import { Fault, Option, Select } from "../../ui/fields.tsx";
import { useTask } from "../../ui/use-task.ts";
import type { Member } from "./members.ts";
import { clashesOf, importsOf, type Casting, type Merge, type Resolution } from "./merge.ts";
import { PreviewTable, RESOLUTIONS } from "./preview-table.tsx";

const CASTINGS: [Casting, string][] = [
  ["by-side", `${PLAYERS_SIDE} to players, others to bots`],
  ["player", "Players, who claim them"],
  ["bot", "Bots"],
  ["gm", "You"],
];

interface PreviewProps {
  rules: Rules;
  roster: Roster;
  members: readonly Member[];
  onDone: () => void;
}

function counted(parts: readonly (readonly [count: number, words: string])[]): string[] {
  return parts.filter(([count]) => count > 0).map(([, words]) => words);
}

export function Preview({ rules, roster, members, onDone }: PreviewProps): ReactNode {
  const { client } = useTable().store;
  const { isBusy, fault, run } = useTask();
  const [casting, setCasting] = useState<Casting>("by-side");
  const [forAll, setForAll] = useState<Resolution>("keep");
  const [chosen, setChosen] = useState<ReadonlyMap<Entry, Resolution>>(new Map());
  const [takesGood, setTakesGood] = useState(false);
  const entries = useMemo(() => roster.rows.flatMap((row) => row.entries), [roster]);
  const clashes = useMemo(() => clashesOf(rules, entries, members), [rules, entries, members]);

  const merge: Merge = { clashes, casting, resolutionOf: (entry) => chosen.get(entry) ?? forAll };
  const characters = importsOf(entries, merge);
  const replaced = characters.filter(({ replaces }) => replaces !== undefined).length;
  const [added, kept] = [characters.length - replaced, entries.length - characters.length];
  const faulty = roster.rows.filter(({ faults }) => faults.length > 0).length;
  const strays = new Set(roster.strays.map(({ column }) => column)).size;
  const leftOut = listOf(
    counted([
      [faulty, countOf(faulty, "faulty row")],
      [strays, countOf(strays, "unknown column")],
    ]),
  );
  const isHeld = leftOut !== "" && !takesGood;
  const isTooMany = members.length + added > LIMITS.characters;
  const outcome = counted([
    [added, `${added} to add`],
    [replaced, `${replaced} to replace`],
    [kept, `${kept} to keep as in the room`],
  ]);

  return (
    <>
      <div className="grid grid-cols-1 gap-2 empty:hidden sm:grid-cols-2">
        {entries.some(({ play }) => !play.playedBy) && (
          <Select
            label="Who plays those that do not say"
            options={CASTINGS}
            value={casting}
            onChange={({ target }) => setCasting(target.value as Casting)}
          />
        )}
        {clashes.size > 1 && (
          <Select
            label={`For the ${clashes.size} names already in the room`}
            options={RESOLUTIONS}
            value={forAll}
            onChange={({ target }) => {
              setForAll(target.value as Resolution);
              setChosen(new Map());
            }}
          />
        )}
      </div>
      <PreviewTable
        roster={roster}
        merge={merge}
        onResolve={(entry, how) => setChosen(new Map(chosen).set(entry, how))}
      />
      <DialogFoot>
        {leftOut && entries.length > 0 && (
          <Option
            type="checkbox"
            title={`Take the rest, without ${leftOut}`}
            className="text-sm"
            checked={takesGood}
            onChange={() => setTakesGood(!takesGood)}
          />
        )}
        <p role="status" className="text-sm text-faint">
          {isHeld ? "Nothing goes in as it is. Mend the file and pick it again." : `${outcome.join(", ")}.`}
        </p>
        <Fault>
          {isTooMany
            ? `A room holds at most ${LIMITS.characters} characters, and this would make ${members.length + added}.`
            : fault}
        </Fault>
        <Button
          look="primary"
          aria-busy={isBusy}
          disabled={isHeld || isTooMany || characters.length === 0}
          onClick={() => run(() => client.send({ type: "import", characters }).then(onDone))}
        >
          Import
        </Button>
      </DialogFoot>
    </>
  );
}
