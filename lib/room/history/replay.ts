import { Refusal } from "../../rules/refusal.ts";
import { entryView } from "../project-log.ts";
import { Cast, figureViews, type Chronicle } from "./chronicle.ts";
import type { FightOutline } from "./outline.ts";
import type { RoundReplay } from "./views.ts";

/** The most entries that come with a round, on each side of it. The log and the exports have any others. */
const NOTES_KEPT = 100;

/** Reads only the entrances and the round's own entries, so round 1,000 costs what round 1 does. */
export async function replayRound(chronicle: Chronicle, fight: FightOutline, round: number): Promise<RoundReplay> {
  const { rounds, marks, start } = fight;
  const index = rounds.findIndex((mark) => mark.round === round);
  const played = rounds[index];
  if (!played) throw new Refusal("not-found", `Fight ${start.number} has no round ${round} to replay.`);
  const after = rounds[index - 1]?.n ?? 0;
  const before = marks.filter(({ n }) => n > after && n <= played.n).slice(-NOTES_KEPT);
  const closing = played === rounds.at(-1) ? marks.filter(({ n }) => n > played.n).slice(0, NOTES_KEPT) : [];
  const told = new Set([...before, ...closing].map(({ n }) => n));
  const needed = marks.filter(({ n, type }) => told.has(n) || type === "start" || (type === "arrive" && n < played.n));

  const cast = new Cast();
  const replay: RoundReplay = { options: {}, freeForAll: false, entries: [], figures: {} };
  for await (const entry of chronicle.read(needed)) {
    const figures = cast.follow(entry);
    if (entry.setting) Object.assign(replay, { options: entry.setting.options, freeForAll: entry.setting.freeForAll });
    if (entry.n === played.n) replay.figures = figureViews(chronicle, figures);
    if (told.has(entry.n)) replay.entries.push(entryView(entry, chronicle.room, chronicle.role));
  }
  return replay;
}
