import type { Heading, ListItem, Paragraph, RootContent, Table, Text } from "mdast";
import { gfmToMarkdown } from "mdast-util-gfm";
import { toMarkdown } from "mdast-util-to-markdown";
import { rulesetFor } from "../../rules/registry.ts";
import type { Entry } from "../entries.ts";
import { narrateEntry } from "../narrate.ts";
import { entryView } from "../project-log.ts";
import { figureView, type Chronicle } from "./chronicle.ts";
import type { FightOutline, Mark } from "./outline.ts";
import { readingOf, summarize } from "./summary.ts";
import { leftInWords, momentInWords, outcomeInWords, readingInWords, stateInWords } from "./words.ts";

/** What fits across a page. */
const ROUNDS_TABLED = 12;
/** Setting the serializer up costs more than a line does. */
const LINES_AT_ONCE = 50;
const EVENTS_AT_ONCE = 500;
const OPTIONS = { bullet: "-" as const, extensions: [gfmToMarkdown({ tablePipeAlign: false })] };
const UTC = new Intl.DateTimeFormat("en-GB", { dateStyle: "long", timeStyle: "short", timeZone: "UTC" });

// Whatever people wrote goes in as a text node, which the serializer escapes.
const text = (value: string): Text[] => [{ type: "text", value }];
const heading = (depth: number, value: string): Heading => ({
  type: "heading",
  depth: depth as Heading["depth"],
  children: text(value),
});
const paragraph = (value: string): Paragraph => ({ type: "paragraph", children: text(value) });

function table(rows: readonly (readonly (string | number)[])[]): Table {
  return {
    type: "table",
    children: rows.map((row) => ({
      type: "tableRow",
      children: row.map((cell) => ({ type: "tableCell", children: text(String(cell)) })),
    })),
  };
}

function written(...children: RootContent[]): string {
  return toMarkdown({ type: "root", children }, OPTIONS);
}

function block(...children: RootContent[]): string {
  return `\n${written(...children)}`;
}

/** A long round takes too long to put into words at once. */
async function* inParts(entries: AsyncIterable<Entry>): AsyncGenerator<[part: Entry, isRoundsFirst: boolean]> {
  for await (const entry of entries) {
    if (entry.type !== "round") yield [entry, false];
    else {
      for (let first = 0; first === 0 || first < entry.events.length; first += EVENTS_AT_ONCE)
        yield [{ ...entry, events: entry.events.slice(first, first + EVENTS_AT_ONCE) }, first === 0];
    }
  }
}

/** Each round under a heading, and every line as an item of a list. */
async function* logOf(chronicle: Chronicle, marks: readonly Mark[], depth: number): AsyncGenerator<string> {
  const ruleset = rulesetFor(chronicle.room.system);
  let gap = "\n";
  for await (const [entry, isRoundsFirst] of inParts(chronicle.read(marks))) {
    const told = narrateEntry(entryView(entry, chronicle.room, chronicle.role), (...all) => ruleset.narrate(...all));
    if (isRoundsFirst) {
      yield block(heading(depth, told.heading ?? ""));
      gap = "\n";
    }
    for (let first = 0; first < told.lines.length; first += LINES_AT_ONCE) {
      const lines = told.lines.slice(first, first + LINES_AT_ONCE);
      const children = lines.map((line): ListItem => ({ type: "listItem", children: [paragraph(line)] }));
      yield gap + written({ type: "list", spread: false, children });
      gap = "";
    }
  }
}

async function* fightOf(chronicle: Chronicle, fight: FightOutline, depth: number): AsyncGenerator<string> {
  const summary = await summarize(chronicle, fight, ROUNDS_TABLED);
  const { measure, moments, combatants } = summary;
  yield block(
    paragraph(`${UTC.format(summary.at)} UTC. ${outcomeInWords(summary)}`),
    table([
      ["Combatant", "Side", "Damage dealt", "Damage taken", `${measure} left`, "State"],
      ...combatants.map((one) => [one.name, one.side, one.dealt, one.taken, leftInWords(one), stateInWords(one.state)]),
    ]),
  );
  yield block(
    table([
      [measure, ...moments.map(momentInWords)],
      ...combatants.map(({ name, readings }) => [name, ...readings.map(readingInWords)]),
    ]),
    heading(depth, "The start"),
  );
  yield* logOf(chronicle, fight.marks, depth);
}

export async function* fightAsMarkdown(chronicle: Chronicle, fight: FightOutline): AsyncGenerator<string> {
  yield written(heading(1, `${rulesetFor(chronicle.room.system).name}: fight ${fight.start.number}`));
  yield* fightOf(chronicle, fight, 2);
}

export async function* roomAsMarkdown(chronicle: Chronicle): AsyncGenerator<string> {
  const { room, role, fights, marks } = chronicle;
  const { name: system, vitality } = rulesetFor(room.system);
  const characters = Object.values(room.characters)
    .filter(({ hidden }) => !hidden || role === "gm")
    .map((character) => {
      const seen = figureView(chronicle, character);
      const left = leftInWords({ readings: [readingOf(seen)], max: seen.vitality?.max ?? null });
      return [
        seen.name,
        seen.side ?? "",
        left,
        stateInWords(seen.profile.state) + (character.hidden ? ", hidden" : ""),
      ];
    });
  yield written(
    heading(1, `A ${system} room`),
    heading(2, "Characters"),
    characters.length > 0 ? table([["Name", "Side", vitality.name, "State"], ...characters]) : paragraph("None yet."),
  );
  for (const fight of fights) {
    yield block(heading(2, `Fight ${fight.start.number}`));
    yield* fightOf(chronicle, fight, 3);
  }
  const inFights = new Set(fights.flatMap((fight) => fight.marks));
  let title = block(heading(2, "Chat, and between the fights"));
  const others = marks.filter((mark) => !inFights.has(mark));
  for await (const lines of logOf(chronicle, others, 3)) {
    yield title + lines;
    title = "";
  }
}
