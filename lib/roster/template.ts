import { sheetShape, type Entry, type Play, type Rules } from "./entry.ts";
import { csvOf, rosterColumns } from "./write.ts";

const PLAYS: readonly Play[] = [
  { playedBy: "player" },
  { playedBy: "bot", temperament: "brute", numbers: "rough", hidden: false },
];

/** What follows from other fields is left empty, so that HP goes on following an example's max HP. */
function example(rules: Rules, readyMade: object): object {
  const schema = rules.ruleset.schemas.sheet(rules.options);
  const { fields } = sheetShape(rules);
  // House rules can take away a stat that a ready-made character uses.
  const sheet = schema.safeParse(readyMade).data ?? schema.parse({});
  return Object.fromEntries(Object.entries(sheet).filter(([field]) => fields.get(field)?.usual !== undefined));
}

/** Every column, filled in for two of the system's ready-made characters, one on each side. */
export function writeTemplate(rules: Rules, sides: readonly [players: string, npcs: string]): string {
  const entries = rules.ruleset.readyMade.slice(0, PLAYS.length).map(({ name, sheet }, index): Entry => ({
    name,
    side: sides[index] ?? null,
    sheet: example(rules, sheet),
    play: PLAYS[index] ?? {},
  }));
  return csvOf(rosterColumns(rules, entries), entries.length);
}
