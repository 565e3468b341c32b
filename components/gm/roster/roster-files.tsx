import { Download, FileSpreadsheet } from "lucide-react";
import { useMemo, useState, type ReactNode } from "react";
import type { Rules } from "../../../lib/roster/entry.ts";
import type { Roster } from "../../../lib/roster/read.ts";
import { checkRosterSize } from "../../../lib/roster/refusals.ts";
import { writeTemplate } from "../../../lib/roster/template.ts";
import { writeCsv, writeJson } from "../../../lib/roster/write.ts";
import type { Ruleset } from "../../../lib/rules/ruleset.ts";
import { countOf } from "../../../lib/rules/words.ts";
import { useView } from "../../room/room-context.ts";
import { NPCS_SIDE, PLAYERS_SIDE } from "../../room/sides.ts";
import { Button } from "../../ui/button.tsx";
import { download } from "../../ui/download.ts";
import { Fault, Group } from "../../ui/fields.tsx";
import { useTask } from "../../ui/use-task.ts";
import { FileDrop } from "./file-drop.tsx";
import { membersOf } from "./members.ts";
import { Preview } from "./preview.tsx";

const CSV = "text/csv;charset=utf-8";

/** The reader is fetched only now: telling one encoding from another takes large tables. */
async function read(rules: Rules, file: File): Promise<Roster> {
  checkRosterSize(file);
  const [{ readRoster }, bytes] = await Promise.all([import("../../../lib/roster/read.ts"), file.arrayBuffer()]);
  return readRoster(rules, new Uint8Array(bytes), file.name);
}

export function RosterFiles({ ruleset, onDone }: { ruleset: Ruleset; onDone: () => void }): ReactNode {
  const { options, characters } = useView();
  const rules = useMemo(() => ({ ruleset, options }), [ruleset, options]);
  const members = useMemo(() => membersOf(rules, characters), [rules, characters]);
  const { isBusy, fault, run } = useTask();
  const [picked, setPicked] = useState<{ name: string; roster: Roster; turn: number }>();
  const pick = (file: File): void =>
    run(async () => {
      setPicked(undefined);
      setPicked({ name: file.name, roster: await read(rules, file), turn: (picked?.turn ?? 0) + 1 });
    });
  const save = (ending: string, text: string, type: string): void => download(`${ruleset.id}-${ending}`, text, type);

  return (
    <>
      <FileDrop name={picked?.name} isBusy={isBusy} onPick={pick} />
      <Fault>{fault}</Fault>
      {picked ? (
        <Preview key={picked.turn} rules={rules} roster={picked.roster} members={members} onDone={onDone} />
      ) : (
        <>
          <Group legend="Start from a template" className="justify-items-start">
            <p className="text-sm text-faint">
              Every {ruleset.name} column, with two examples. Only the name is needed: an empty cell takes the default.
            </p>
            <Button
              icon={FileSpreadsheet}
              onClick={() => save("template.csv", writeTemplate(rules, [PLAYERS_SIDE, NPCS_SIDE]), CSV)}
            >
              Save the template
            </Button>
          </Group>
          <Group legend="Export">
            <p className="text-sm text-faint">
              {members.length === 0
                ? "There are no characters in this room yet."
                : `This room's ${countOf(members.length, "character")}, with the numbers as they stand. The hidden are in it too.`}
            </p>
            <div className="flex flex-wrap gap-2">
              <Button
                icon={Download}
                disabled={members.length === 0}
                onClick={() => save("roster.csv", writeCsv(rules, members), CSV)}
              >
                Save as CSV
              </Button>
              <Button
                icon={Download}
                disabled={members.length === 0}
                onClick={() => save("roster.json", writeJson(rules, members), "application/json")}
              >
                Save as JSON
              </Button>
            </div>
          </Group>
        </>
      )}
    </>
  );
}
