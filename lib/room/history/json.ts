import type { Id } from "../../rules/ruleset.ts";
import type { Entry } from "../entries.ts";
import { diff } from "../patch.ts";
import { entryView } from "../project-log.ts";
import type { ById, Character, Encounter } from "../state.ts";
import { Cast, figureView, figureViews, type Chronicle, type Reader } from "./chronicle.ts";
import { FIGHT_FILE, FILE_VERSION, ROOM_FILE } from "./file.ts";
import type { FightOutline, Mark } from "./outline.ts";
import { summarize } from "./summary.ts";
import type { FigureView } from "./views.ts";

// The GM's file holds sheets and statuses, so that it can become a room. Anyone else's holds only what they were shown.

function characterInFile(reader: Reader, character: Character): object[] {
  const { id, name, side, sheet, status, veiled, hidden, temperament, seat } = character;
  // Seats stay behind, so one that its player has left to a bot is a player's again.
  const playedBy = seat === null ? character.playedBy : "player";
  if (reader.role === "gm") return [{ id, name, side, sheet, status, veiled, playedBy, hidden, temperament }];
  return hidden ? [] : [{ id, ...figureView(reader, character), playedBy }];
}

function fightInFile({ role }: Reader, encounter: Encounter): object {
  const { id, round, roster, left, arriving, modifiers, verdict, endedByGm } = encounter;
  const lurking = role === "gm" ? encounter.lurking : undefined;
  return { id, round, roster, left, arriving, lurking, modifiers, verdict, endedByGm };
}

/** Adds to each entry how its combatants stood, in the reader's terms. */
function figuresFor(reader: Reader): (entry: Entry) => object {
  if (reader.role === "gm") return ({ entered, cast, veiled, isPrivate }) => ({ entered, cast, veiled, isPrivate });
  const fights = new Map<Id | undefined, { cast: Cast; entered: ById<FigureView> }>();
  return (entry) => {
    if (entry.type === "start") fights.set(entry.encounter, { cast: new Cast(), entered: {} });
    const fight = fights.get(entry.encounter);
    if (!fight) return {};
    const figures = figureViews(reader, fight.cast.follow(entry));
    if (entry.type === "round" || entry.type === "end") return { cast: diff(fight.entered, figures) };
    if (!entry.entered) return {};
    fight.entered = { ...fight.entered, ...figures };
    return { entered: figures };
  };
}

/** An entry's number is its place in the file, so what is undone or deleted leaves no gap. */
async function* fileOf(
  chronicle: Chronicle,
  format: string,
  head: object,
  marks: readonly Mark[],
): AsyncGenerator<string> {
  const { room, role } = chronicle;
  const figuresOf = figuresFor(chronicle);
  const opening = JSON.stringify({ format, version: FILE_VERSION, system: room.system, exportedBy: role, ...head });
  yield `${opening.slice(0, -1)},"log":[`;
  let comma = "";
  for await (const entry of chronicle.read(marks)) {
    const seen = entryView(entry, room, role);
    if (seen.type === "blank") continue;
    const roomsOwn = { n: undefined, entry: undefined, lastEntry: undefined, along: undefined, seat: undefined };
    const setting = entry.setting && { options: entry.setting.options, freeForAll: entry.setting.freeForAll };
    yield `${comma}\n${JSON.stringify({ ...seen, ...roomsOwn, setting, ...figuresOf(entry) })}`;
    comma = ",";
  }
  yield "\n]}\n";
}

export async function* fightAsJson(chronicle: Chronicle, fight: FightOutline): AsyncGenerator<string> {
  yield* fileOf(chronicle, FIGHT_FILE, { summary: await summarize(chronicle, fight) }, fight.marks);
}

export function roomAsJson(chronicle: Chronicle): AsyncGenerator<string> {
  const { options, settings, characters, encounters } = chronicle.room;
  const head = {
    options,
    settings,
    characters: Object.values(characters).flatMap((character) => characterInFile(chronicle, character)),
    fights: Object.values(encounters).map((encounter) => fightInFile(chronicle, encounter)),
  };
  return fileOf(chronicle, ROOM_FILE, head, chronicle.marks);
}
