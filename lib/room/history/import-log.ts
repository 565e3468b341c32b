import { hasFields } from "../../rules/has-fields.ts";
import { parse } from "../../rules/parse.ts";
import { id as idSchema } from "../../rules/record-schema.ts";
import type { GameEvent, Id } from "../../rules/ruleset.ts";
import type { Work } from "../../rules/work.ts";
import { lookUp } from "../by-id.ts";
import { mentionedBy, type Entry } from "../entries.ts";
import { LIMITS } from "../limits.ts";
import { applyPatch, diff, type Patch } from "../patch.ts";
import type { ById, Encounter, Figure } from "../state.ts";
import { figureSchema, happeningSchema, headingSchema } from "./file-schema.ts";
import { checkBulk, insist, tidied, tryOut, type Inspector } from "./inspector.ts";

/** Removals make room for more reinforcements, so a fight can see more people than a room holds. */
const MOST_ENTERED = 5 * LIMITS.characters;
/** What it costs, in the inspector's bytes, to carry one unchanged combatant through an entry. */
const CARRYING = 8;

/** What the log tells of a fight, and the file therefore does not repeat. */
export type Past = Pick<Encounter, "number" | "options" | "freeForAll" | "lastRound"> & {
  entered: ById<Figure>;
  round?: number;
};

export interface ImportedLog {
  entries: Entry[];
  fights: Map<Id, Past>;
  lastNumber: number;
}

function* readEvents({ ruleset }: Inspector, inputs: readonly unknown[], subject: string): Work<GameEvent[]> {
  const events: GameEvent[] = [];
  for (const input of inputs) {
    events.push(tidied(ruleset.recordSchemas.event, input, `${subject}: event ${events.length + 1}`));
    yield;
  }
  insist(new Set(events.flatMap(mentionedBy)).size <= MOST_ENTERED, subject, "it names too many combatants");
  // Telling it reaches every id, also those inside orders.
  tryOut(subject, () => ruleset.narrate(events, (id) => idSchema.parse(id)));
  return events;
}

function* readFigures(inspector: Inspector, inputs: unknown, fight: Past, subject: string): Work<ById<Figure>> {
  insist(hasFields(inputs), subject, "it does not say how the combatants stood");
  insist(Object.keys(inputs).length <= LIMITS.characters, subject, "it has too many combatants");
  inspector.spend(Object.keys(fight.entered).length * CARRYING);
  const figures: Record<Id, Figure> = {};
  for (const [id, input] of Object.entries(inputs)) {
    const known = lookUp(fight.entered, id);
    if (known && known === input) figures[id] = known;
    else {
      figures[parse(idSchema, id, subject)] = inspector.figure(figureSchema, input, fight.options, subject);
      yield;
    }
  }
  return figures;
}

function* readEntry(inspector: Inspector, log: ImportedLog, input: unknown): Work<Entry> {
  const n = log.entries.length + 1;
  const subject = `Log entry ${n}`;
  checkBulk(input, subject);
  const { at, encounter, names, veiled, isPrivate, setting, entered, cast, ...rest } = tidied(
    headingSchema,
    input,
    subject,
  );
  const entry: Entry = { n, at, encounter, names, veiled, isPrivate, ...tidied(happeningSchema, rest, subject) };
  if ("events" in entry) entry.events = yield* readEvents(inspector, entry.events, subject);

  if (entry.type === "start") {
    insist(setting && encounter, subject, "a start needs its fight and its options");
    insist(entry.number > log.lastNumber, subject, "the fights are out of order");
    entry.setting = { ...setting, options: tidied(inspector.ruleset.schemas.options, setting.options, subject) };
    log.fights.set(encounter, { number: entry.number, ...entry.setting, entered: {}, lastRound: null });
    log.lastNumber = entry.number;
  }
  const isEntrance = entry.type === "start" || entry.type === "arrive";
  if (!isEntrance && entry.type !== "round" && entry.type !== "end") return entry;
  const fight = log.fights.get(encounter ?? "");
  insist(fight, subject, "its fight has not started");

  if (isEntrance) {
    entry.entered = yield* readFigures(inspector, entered, fight, subject);
    fight.entered = { ...fight.entered, ...entry.entered };
    insist(Object.keys(fight.entered).length <= MOST_ENTERED, subject, "its fight has too many combatants");
    return entry;
  }
  if (entry.type === "round") {
    insist(entry.round === (fight.round ?? entry.round - 1) + 1, subject, "the rounds are out of order");
    Object.assign(fight, { round: entry.round, lastRound: n });
  }
  const written = applyPatch(fight.entered, cast as Patch | undefined);
  const roster = yield* readFigures(inspector, written, fight, subject);
  const hasAllEntered = Object.keys(roster).every((id) => id in fight.entered);
  insist(hasAllEntered, subject, "someone in it never entered the fight");
  entry.cast = diff(written, roster) === undefined ? (cast as Patch | undefined) : diff(fight.entered, roster);
  return entry;
}

export function* readLog(inspector: Inspector, inputs: readonly unknown[]): Work<ImportedLog> {
  const log: ImportedLog = { entries: [], fights: new Map(), lastNumber: 0 };
  for (const input of inputs) {
    log.entries.push(yield* readEntry(inspector, log, input));
    yield;
  }
  return log;
}
