import type { CommandOf } from "../../../lib/room/commands/schema.ts";
import { fieldInWords } from "../../../lib/room/narrate.ts";
import type { PlayedBy } from "../../../lib/room/state.ts";
import { flatSheet, type Entry, type Rules } from "../../../lib/roster/entry.ts";
import { rosterColumns } from "../../../lib/roster/write.ts";
import { PLAYERS_SIDE } from "../../room/sides.ts";
import type { Member } from "./members.ts";

/** What to do about a name that the room already has. */
export type Resolution = "keep" | "replace" | "copy";
/** Who plays a row that does not say. */
export type Casting = PlayedBy | "by-side";

export interface Clash {
  member: Member;
  /** What replacing it would change, in words. */
  differences: string[];
}

type Imported = CommandOf<"import">["characters"][number];

const VEILS = { exact: false, rough: "rough", none: true } as const;

function differences(rules: Rules, was: Entry, is: Entry): string[] {
  const columns = rosterColumns(rules, [was, { ...is, play: was.play }]);
  const shown = (cell: string | number | undefined): string => (cell === "" ? "none" : String(cell));
  return columns.flatMap(({ header, cells: [from, to] }) =>
    from === to ? [] : `${fieldInWords(header)} from ${shown(from)} to ${shown(to)}`,
  );
}

/** A hidden and a shown character may share a name, so like is paired with like first, and nobody twice. */
export function clashesOf(rules: Rules, entries: readonly Entry[], members: readonly Member[]): Map<Entry, Clash> {
  const clashes = new Map<Entry, Clash>();
  const free = new Set(members);
  for (const mustBeAlike of [true, false]) {
    for (const entry of entries.filter((one) => !clashes.has(one))) {
      const namesakes = [...free].filter(({ name }) => name.toLowerCase() === entry.name.toLowerCase());
      const member = namesakes.find(({ play }) => !mustBeAlike || !play.hidden === !entry.play.hidden);
      if (!member) continue;
      free.delete(member);
      clashes.set(entry, { member, differences: differences(rules, member, entry) });
    }
  }
  return clashes;
}

/** A player cannot take a character that is hidden, or whose numbers are. */
export function playerOf({ side, play }: Entry, casting: Casting): PlayedBy {
  if (play.playedBy) return play.playedBy;
  if (casting === "gm") return "gm";
  const isWanted = casting === "by-side" ? side?.toLowerCase() === PLAYERS_SIDE.toLowerCase() : casting === "player";
  return isWanted && !play.hidden && (play.numbers ?? "exact") === "exact" ? "player" : "bot";
}

function newcomer(entry: Entry, casting: Casting): Imported {
  const { temperament, numbers = "exact", hidden } = entry.play;
  const playedBy = playerOf(entry, casting);
  const flags = { bot: playedBy === "bot", claimable: playedBy === "player", veiled: VEILS[numbers] };
  return { sheet: flatSheet(entry), ...flags, hidden, temperament };
}

export interface Merge {
  clashes: ReadonlyMap<Entry, Clash>;
  casting: Casting;
  resolutionOf: (entry: Entry) => Resolution;
}

export function importsOf(entries: readonly Entry[], { clashes, casting, resolutionOf }: Merge): Imported[] {
  return entries.flatMap((entry) => {
    const clash = clashes.get(entry);
    if (!clash || resolutionOf(entry) === "copy") return newcomer(entry, casting);
    const isReplaced = resolutionOf(entry) === "replace" && clash.differences.length > 0;
    return isReplaced ? { sheet: flatSheet(entry), replaces: clash.member.id } : [];
  });
}
