import type { Entry } from "../../lib/room/entries.ts";
import { LIMITS } from "../../lib/room/limits.ts";
import { diff } from "../../lib/room/patch.ts";
import { entryView } from "../../lib/room/project-log.ts";
import { choicesByKey, marksOf, Projector } from "../../lib/room/project.ts";
import type { Snapshot } from "../../lib/room/protocol.ts";
import { ShorthandWriter } from "../../lib/room/shorthand-writer.ts";
import type { ById, Room } from "../../lib/room/state.ts";
import type { EntryView, GmView, Marks, OwnView, Role, Scenery } from "../../lib/room/views.ts";
import { Refusal } from "../../lib/rules/refusal.ts";
import type { Id } from "../../lib/rules/ruleset.ts";
import type { RoomIdentity } from "../store/store.ts";
import { TABLEFUL, Tier } from "./tier.ts";
import { NO_PASSAGE, NOTHING_OWN, type Viewer } from "./viewer.ts";

export const SNAPSHOT_ENTRIES = 10;
/** With more than this in its log, a snapshot leaves the older entries to be asked for. */
const SNAPSHOT_EVENTS = 400;
const SPECTATORS_MARKS_MS = 500;

const NO_NEWS: Record<Role, Uint8Array> = { gm: NO_PASSAGE, player: NO_PASSAGE, spectator: NO_PASSAGE };
const NOBODY: ById<true> = {};
const WAITING: OwnView = { ...NOTHING_OWN, isWaiting: true };

/** Who is connected to a room, on some node or nodes. */
export interface Presence {
  seats: readonly Id[];
  spectators: number;
}

function lastOf(recent: readonly Entry[]): readonly Entry[] {
  let events = 0;
  const tooOld = recent.findLastIndex(
    (entry) => (events += "events" in entry ? entry.events.length : 0) > SNAPSHOT_EVENTS,
  );
  return recent.slice(Math.min(tooOld + 1, recent.length - 1));
}

/** The only way out of a room. It is handed stored states alone, and sends only their projections. */
export class Audience {
  readonly #identity: RoomIdentity;
  /** Only what goes to everyone teaches it words, so what one viewer is sent never shapes what another is. */
  readonly #shorthand = new ShorthandWriter();
  readonly #projector: Projector;
  readonly #seats: Tier;
  readonly #gallery: Tier;
  #state: Room;
  #recent: readonly Entry[];
  #online = NOBODY;
  #elsewhere: Presence = { seats: [], spectators: 0 };
  #isUnsaved = false;
  #scenery: Scenery;
  #marks: Marks;
  /** The bulk of a snapshot, for a crowd that arrives all at once. */
  #openings: Partial<Record<Role, Uint8Array>> = {};

  constructor(identity: RoomIdentity, state: Room, recent: readonly Entry[]) {
    this.#identity = identity;
    this.#state = state;
    this.#recent = lastOf(recent);
    this.#projector = new Projector(state);
    this.#scenery = this.#projector.scenery(state);
    this.#marks = marksOf(state, this.#online);
    this.#seats = new Tier(this.#shorthand, this.#marks, 0);
    this.#gallery = new Tier(this.#shorthand, this.#marks, SPECTATORS_MARKS_MS);
  }

  get isEmpty(): boolean {
    return this.#seats.viewers.size + this.#gallery.viewers.size === 0;
  }

  get isCrowded(): boolean {
    return this.#seats.viewers.size + this.#gallery.viewers.size > TABLEFUL;
  }

  /** Whether a player or the GM is connected. */
  get isAttended(): boolean {
    return this.#online !== NOBODY;
  }

  get isAttendedElsewhere(): boolean {
    return this.#elsewhere.seats.length > 0;
  }

  get spectators(): number {
    return this.#gallery.viewers.size + this.#elsewhere.spectators;
  }

  get here(): Presence {
    return { seats: this.#seatsOf(this.#seats.viewers), spectators: this.#gallery.viewers.size };
  }

  hearOfOthers(elsewhere: Presence): void {
    if (diff(this.#elsewhere, elsewhere) === undefined) return;
    this.#elsewhere = elsewhere;
    this.#countOnline(this.#seats.viewers);
    this.publish(this.#state, []);
  }

  admit(viewer: Viewer): void {
    // Its ticket may have died since the door looked at it.
    const refusal = viewer.whyShutOut(this.#state) ?? this.#whyFull(viewer);
    if (refusal) return viewer.link.close(refusal);
    viewer.shorthand = this.#shorthand;
    if (viewer.ticket.author) {
      this.#countOnline([...this.#seats.viewers, viewer]);
      this.publish(this.#state, []);
      this.#seats.viewers.add(viewer);
    } else {
      this.#gallery.viewers.add(viewer);
      this.#tellGmTheCount();
    }
    this.#sendSnapshot(viewer);
  }

  dismiss(viewer: Viewer): void {
    if (this.#gallery.viewers.delete(viewer)) return this.#tellGmTheCount();
    if (!this.#seats.viewers.delete(viewer)) return;
    this.#countOnline(this.#seats.viewers);
    this.publish(this.#state, []);
  }

  /** Hangs up on everyone for whom there is a reason. */
  shutOut(why: (viewer: Viewer) => Refusal | null): void {
    for (const viewers of [this.#seats.viewers, this.#gallery.viewers]) {
      for (const viewer of viewers) {
        const refusal = why(viewer);
        if (refusal && viewers.delete(viewer)) viewer.link.close(refusal);
      }
    }
    this.#countOnline(this.#seats.viewers);
  }

  publish(state: Room, entries: readonly Entry[], isUnsaved = this.#isUnsaved): void {
    const shorthand = this.#shorthand;
    this.#take(state);
    this.#isUnsaved = isUnsaved;
    if (shorthand.isNearlyFull) shorthand.forget();

    const newsFor = this.#news(this.#projector.scenery(state, isUnsaved), entries);
    const marks = marksOf(state, this.#online);
    if (diff(this.#marks, marks) !== undefined) this.#marks = marks;

    const choices = choicesByKey(state);
    const [senders, admitted]: [Viewer[], Viewer[]] = [[], []];
    const tellSeat = this.#seats.teller(this.#marks, newsFor !== NO_NEWS);
    const tell = (viewer: Viewer): void => {
      const own = this.#ownView(viewer, choices);
      if (viewer.own.isWaiting && !own.isWaiting) admitted.push(viewer);
      tellSeat(viewer, newsFor[viewer.roleIn(state)], own);
    };
    // Senders hear last, so that by the time one acts on its answer, the others have had the news.
    for (const viewer of this.#seats.viewers) {
      if (viewer.hasAnswers) senders.push(viewer);
      else tell(viewer);
    }
    senders.forEach(tell);
    const tellSpectator = this.#gallery.teller(this.#marks, newsFor !== NO_NEWS);
    for (const viewer of this.#gallery.viewers) tellSpectator(viewer, newsFor.spectator);
    for (const viewer of admitted) this.#sendSnapshot(viewer);
  }

  see(entries: readonly Entry[], role: Role): EntryView[] {
    return entries.map((entry) => entryView(entry, this.#state, role));
  }

  #whyFull({ ticket: { author } }: Viewer): Refusal | null {
    const { spectators, clientsPerSeat } = LIMITS;
    if (!author) {
      const message = `This room is full: it holds ${spectators.toLocaleString("en")} spectators.`;
      return this.spectators < spectators ? null : new Refusal("limit", message);
    }
    const open = [...this.#seats.viewers].filter(({ ticket }) => ticket.author?.seat === author.seat).length;
    return open < clientsPerSeat
      ? null
      : new Refusal("limit", `A seat can have ${clientsPerSeat} connections at once.`);
  }

  #take(state: Room): void {
    const { seats, watchSecret } = this.#state;
    this.#state = state;
    if (state.seats !== seats || state.watchSecret !== watchSecret) this.shutOut((viewer) => viewer.whyShutOut(state));
  }

  #seatsOf(viewers: Iterable<Viewer>): Id[] {
    const present = [...viewers].filter((viewer) => viewer.roleIn(this.#state) !== "spectator");
    return present.flatMap(({ ticket: { author } }) => author?.seat ?? []);
  }

  #countOnline(viewers: Iterable<Viewer>): void {
    const others = this.#elsewhere.seats.filter((id) => this.#state.seats[id] && !this.#state.seats[id].waiting);
    const seats = [...this.#seatsOf(viewers), ...others];
    this.#online = seats.length === 0 ? NOBODY : Object.fromEntries(seats.map((id) => [id, true]));
  }

  /** What has changed but for the marks. Most entries read the same to all, and are written once. */
  #news(scenery: Scenery, entries: readonly Entry[]): Record<Role, Uint8Array> {
    const table = diff(this.#scenery, scenery);
    this.#scenery = scenery;
    if (table === undefined && entries.length === 0) return NO_NEWS;
    this.#openings = {};
    if (entries.length > 0) this.#recent = lastOf([...this.#recent, ...entries].slice(-SNAPSHOT_ENTRIES));

    const isAlike = !entries.some(({ veiled, type }) => veiled ?? type === "chat");
    const log = isAlike && entries.length > 0 ? this.see(entries, "player") : undefined;
    const common = table === undefined && !log ? NO_PASSAGE : this.#shorthand.teach({ table, log });
    const newsFor = (role: Role): Uint8Array =>
      isAlike ? common : Buffer.concat([common, this.#shorthand.write({ log: this.see(entries, role) })]);
    const [gm, player] = [newsFor("gm"), newsFor("player")];
    return { gm, player, spectator: entries.some(({ type }) => type === "chat") ? newsFor("spectator") : player };
  }

  #gmView(): GmView {
    return this.#projector.gmView(this.#state, this.#identity.watchId, this.spectators);
  }

  #tellGmTheCount(): void {
    const gms = [...this.#seats.viewers].filter(({ own }) => own.gm);
    for (const gm of gms)
      gm.update(NO_PASSAGE, NO_PASSAGE, {
        ...gm.own,
        gm: this.#gmView(),
      });
  }

  #ownView(viewer: Viewer, byKey: Map<string, ById<object>>): OwnView {
    const { author } = viewer.ticket;
    if (!author) return NOTHING_OWN;
    const [role, choices] = [viewer.roleIn(this.#state), byKey.get(author.keyHash)];
    if (role === "spectator") return WAITING;
    if (role === "player") return choices ? { choices } : NOTHING_OWN;
    return {
      choices: choices ?? NOTHING_OWN.choices,
      gm: this.#gmView(),
    };
  }

  #sendSnapshot(viewer: Viewer): void {
    const { author, watchSecret } = viewer.ticket;
    const role = viewer.roleIn(this.#state);
    // A newcomer knows none of the words.
    this.#shorthand.forget();
    const opening = (this.#openings[role] ??= this.#shorthand
      .write({
        scenery: this.#scenery,
        log: this.see(this.#recent, role),
      } satisfies Snapshot[0])
      .slice());
    const own = author ? this.#ownView(viewer, choicesByKey(this.#state)) : NOTHING_OWN;
    viewer.snapshot(opening, {
      now: Date.now(),
      code: watchSecret === undefined ? this.#identity.code : null,
      role: own.isWaiting ? "player" : role,
      seat: author?.seat ?? null,
      marks: this.#marks,
      own,
    });
  }
}
