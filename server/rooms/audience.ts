import { diff, hasFields, type Patch } from "../../lib/room/patch.ts";
import { choicesBySeat, entryView, gmView, tableView } from "../../lib/room/project.ts";
import type { Snapshot, Update } from "../../lib/room/protocol.ts";
import type { ById, Entry, Room } from "../../lib/room/state.ts";
import type { EntryView, OwnView, TableView } from "../../lib/room/views.ts";
import type { Id } from "../../lib/rules/ruleset.ts";
import type { RoomIdentity } from "../store/store.ts";
import { NOTHING_OWN, type Viewer } from "./viewer.ts";

export const SNAPSHOT_ENTRIES = 10;
const MARKS_MS = 500;

function field(name: keyof Update, value: unknown): string {
  return value === undefined ? "" : `,"${name}":${JSON.stringify(value)}`;
}

function isOnlyMarks(patch: Patch | undefined): boolean {
  return hasFields(patch) && Object.keys(patch).every((part) => part === "locked" || part === "online");
}

/** The only way out of a room. It is handed stored states alone, and sends only their projections. */
export class Audience {
  readonly #identity: RoomIdentity;
  readonly #seated = new Set<Viewer>();
  readonly #spectators = new Set<Viewer>();
  #state: Room;
  #recent: readonly Entry[];
  #online: ById<true> = {};
  #table: TableView;
  /** Spectators' table, whose ready marks may lag. */
  #gallery: TableView;
  #galleryAt = -Infinity;
  #galleryTimer: NodeJS.Timeout | undefined;

  constructor(identity: RoomIdentity, state: Room, recent: readonly Entry[]) {
    this.#identity = identity;
    this.#state = state;
    this.#recent = recent;
    this.#table = this.#gallery = tableView(state, this.#online);
  }

  get isEmpty(): boolean {
    return this.#seated.size + this.#spectators.size === 0;
  }

  get spectators(): number {
    return this.#spectators.size;
  }

  admit(viewer: Viewer): void {
    if (viewer.seat) {
      this.#online = { ...this.#online, [viewer.seat.id]: true };
      this.publish(this.#state, []);
      this.#seated.add(viewer);
    } else {
      this.#spectators.add(viewer);
      // For the GM's count. The table is unchanged, so the newcomer hears nothing ahead of its snapshot.
      this.publish(this.#state, []);
    }
    this.#sendSnapshot(viewer);
  }

  dismiss(viewer: Viewer): void {
    this.#spectators.delete(viewer);
    if (this.#seated.delete(viewer)) {
      this.#online = Object.fromEntries([...this.#seated].flatMap(({ seat }) => (seat ? [[seat.id, true]] : [])));
    }
    this.publish(this.#state, []);
  }

  /** For a state that did not come by way of `publish`. */
  startOver(state: Room, recent: readonly Entry[]): void {
    this.#state = state;
    this.#recent = recent;
    this.#table = this.#gallery = tableView(state, this.#online);
    for (const viewer of [...this.#seated, ...this.#spectators]) this.#sendSnapshot(viewer);
  }

  publish(state: Room, entries: readonly Entry[]): void {
    const previous = this.#table;
    this.#state = state;
    this.#table = tableView(state, this.#online);
    if (entries.length > 0) this.#recent = [...this.#recent, ...entries].slice(-SNAPSHOT_ENTRIES);

    const patch = diff(previous, this.#table);
    const table = field("table", patch);
    const logFor = (isGm: boolean): string => (entries.length > 0 ? field("log", this.see(entries, isGm)) : "");
    const log = logFor(false);
    const gmLog = entries.some(({ veiled }) => veiled) ? logFor(true) : log;

    const choices = choicesBySeat(state);
    const tell = (viewer: Viewer): void => {
      const own = this.#ownView(viewer, choices);
      const news = table + (viewer.seat?.role === "gm" ? gmLog : log) + field("own", diff(viewer.own, own));
      viewer.own = own;
      viewer.update(news);
    };
    // Senders hear last, so that by the time one acts on its answer, the others have had the news.
    const senders: Viewer[] = [];
    for (const viewer of this.#seated) {
      if (viewer.hasAnswers) senders.push(viewer);
      else tell(viewer);
    }
    senders.forEach(tell);

    const wait = this.#galleryAt + MARKS_MS - performance.now();
    if (patch === undefined && log === "") {
      if (this.#gallery === previous) this.#gallery = this.#table;
    } else if (log === "" && isOnlyMarks(patch) && wait > 0) {
      this.#galleryTimer ??= setTimeout(() => this.#tellGallery(), wait).unref();
    } else this.#tellGallery(log, this.#gallery === previous ? table : undefined);
  }

  see(entries: readonly Entry[], isGm: boolean): EntryView[] {
    return entries.map((entry) => entryView(entry, this.#state.system, isGm));
  }

  #tellGallery(log = "", table = field("table", diff(this.#gallery, this.#table))): void {
    clearTimeout(this.#galleryTimer);
    this.#galleryTimer = undefined;
    this.#gallery = this.#table;
    this.#galleryAt = performance.now();
    for (const viewer of this.#spectators) viewer.update(table + log);
  }

  #ownView({ seat }: Viewer, bySeat: Map<Id | null, ById<object>>): OwnView {
    if (seat?.role === "gm") {
      const gm = gmView(this.#state, this.#identity.watchId, this.spectators);
      return { choices: bySeat.get(null) ?? NOTHING_OWN.choices, gm };
    }
    const choices = seat && bySeat.get(seat.id);
    return choices ? { choices } : NOTHING_OWN;
  }

  #sendSnapshot(viewer: Viewer): void {
    const { seat } = viewer;
    viewer.own = this.#ownView(viewer, choicesBySeat(this.#state));
    const snapshot: Snapshot = {
      now: Date.now(),
      code: viewer.knowsCode ? this.#identity.code : null,
      role: seat?.role ?? "spectator",
      seat: seat?.id ?? null,
      table: seat ? this.#table : this.#gallery,
      own: viewer.own,
      log: this.see(this.#recent, seat?.role === "gm"),
    };
    viewer.snapshot(JSON.stringify(snapshot));
  }
}
