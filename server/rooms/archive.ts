import { LRUCache } from "lru-cache";
import type { Entry } from "../../lib/room/entries.ts";
import { fightNumbered, listFights, type Chronicle } from "../../lib/room/history/chronicle.ts";
import { outlineOf, type Mark, type Outline } from "../../lib/room/history/outline.ts";
import { replayRound } from "../../lib/room/history/replay.ts";
import { summarize } from "../../lib/room/history/summary.ts";
import type { HistoryAnswers, HistoryQuestion, Summary } from "../../lib/room/history/views.ts";
import type { Room } from "../../lib/room/state.ts";
import type { Role } from "../../lib/room/views.ts";
import { Refusal } from "../../lib/rules/refusal.ts";
import { ownTurn, paced, pacer } from "../pacing.ts";
import type { Shelf } from "../store/records.ts";
import type { Store } from "../store/store.ts";

const SHELVES_A_PAGE = 200;
const BYTES_A_PAGE = 128 * 1024;
const SUMMARIES_KEPT = 12;

export type Ask = <T>(question: (store: Store) => Promise<T>) => Promise<T>;

function gone(): Refusal {
  return new Refusal("not-found", "This room's history is no longer there.");
}

/** One room's past. It keeps the log's outline, and fetches entries only as they are wanted, a page at a time. */
export class Archive {
  readonly #code: string;
  readonly #ask: Ask;
  readonly #shelves = new Map<Mark, Shelf>();
  /** Every screen asks for a fight's summary in the moment that it ends. */
  readonly #summaries = new LRUCache<string, Promise<Summary>>({ max: SUMMARIES_KEPT });
  #last: Shelf | undefined;
  #outline: { logLength: number; made: Promise<Outline> } | undefined;

  constructor(code: string, ask: Ask) {
    this.#code = code;
    this.#ask = ask;
  }

  async chronicle(room: Room, role: Role): Promise<Chronicle> {
    const { logLength } = room;
    if (this.#outline?.logLength !== logLength) {
      const make = (): Promise<Outline> => this.#outlineUpTo(logLength);
      this.#outline = { logLength, made: this.#outline?.made.then(make, make) ?? make() };
    }
    const outline = await this.#outline.made.catch((error: unknown) => {
      if (this.#outline) this.#outline.logLength = NaN;
      throw error;
    });
    return { ...outline, room, role, read: (marks) => this.#read(marks) };
  }

  async answer(room: Room, role: Role, question: HistoryQuestion): Promise<HistoryAnswers[keyof HistoryAnswers]> {
    const chronicle = await this.chronicle(room, role);
    if (question.about === "fights") return listFights(chronicle, question.before);
    const fight = fightNumbered(chronicle, question.fight);
    if (question.about === "round") return replayRound(chronicle, fight, question.round);
    const isRunning = Object.hasOwn(room.steps, fight.start.encounter ?? "");
    const key = [role, question.fight, fight.marks.length, fight.marks.at(-1)?.n, isRunning].join();
    const summary = this.#summaries.get(key) ?? summarize(chronicle, fight);
    this.#summaries.set(key, summary);
    return summary.catch((error: unknown) => {
      this.#summaries.delete(key);
      throw error;
    });
  }

  /** The disk can be ahead of what the room has been shown. */
  async #outlineUpTo(logLength: number): Promise<Outline> {
    while ((this.#last?.marks.at(-1)?.n ?? 0) < logLength) {
      await ownTurn();
      const page = await this.#ask((store) => store.readShelves(this.#code, this.#last?.sequence ?? 0, SHELVES_A_PAGE));
      if (page.length === 0) throw gone();
      for (const shelf of page) for (const mark of shelf.marks) this.#shelves.set(mark, shelf);
      this.#last = page.at(-1);
    }
    return paced(outlineOf([...this.#shelves.keys()].filter(({ n }) => n <= logLength)));
  }

  *#pages(marks: readonly Mark[]): Generator<number[]> {
    let [page, bytes]: [number[], number] = [[], 0];
    for (const mark of marks) {
      const shelf = this.#shelves.get(mark);
      if (!shelf || shelf.sequence === page.at(-1)) continue;
      if (bytes >= BYTES_A_PAGE || page.length === SHELVES_A_PAGE) {
        yield page;
        [page, bytes] = [[], 0];
      }
      page.push(shelf.sequence);
      bytes += shelf.bytes;
    }
    if (page.length > 0) yield page;
  }

  async *#read(marks: readonly Mark[]): AsyncGenerator<Entry> {
    const wanted = new Set(marks.map(({ n }) => n));
    const pause = pacer();
    for (const page of this.#pages(marks)) {
      await ownTurn();
      for (const entry of await this.#ask((store) => store.readCommits(this.#code, page))) {
        if (!wanted.delete(entry.n)) continue;
        await pause();
        yield entry;
      }
    }
    if (wanted.size > 0) throw gone();
  }
}
