import type { Author } from "../../lib/room/commands/apply.ts";
import { diff } from "../../lib/room/patch.ts";
import { SNAPSHOT, UPDATE, type News, type Snapshot } from "../../lib/room/protocol.ts";
import { isKeyTo } from "../../lib/room/seats.ts";
import { ShorthandWriter } from "../../lib/room/shorthand-writer.ts";
import { FORGET } from "../../lib/room/shorthand.ts";
import type { Answer, Room } from "../../lib/room/state.ts";
import type { Marks, OwnView, Role } from "../../lib/room/views.ts";
import { Refusal } from "../../lib/rules/refusal.ts";

/** Its head is ASCII, and the rest are passages. Many viewers are sent the very same `shared` and `marks`. */
export interface Frame {
  head: string;
  shared: Uint8Array;
  marks: Uint8Array;
  rest: Uint8Array;
}

export function joined({ head, shared, marks, rest }: Frame): Buffer {
  const bytes = Buffer.allocUnsafe(head.length + shared.length + marks.length + rest.length);
  for (let index = 0; index < head.length; index += 1) bytes[index] = head.charCodeAt(index);
  bytes.set(shared, head.length);
  bytes.set(marks, head.length + shared.length);
  bytes.set(rest, bytes.length - rest.length);
  return bytes;
}

/** The far end of one connection. */
export interface Link {
  send(frame: Frame): void;
  close(why: Refusal): void;
}

/** What a connection got in with: a key, the secret half of the watch link, or the room's code alone. */
export interface Ticket {
  author?: Author;
  watchSecret?: string;
}

/** Whose eyes it reads the log with. Someone who waits to be let in has a spectator's. */
export function roleIn({ seats }: Room, { author }: Ticket): Role {
  const seat = author && seats[author.seat];
  return seat && !seat.waiting ? seat.role : "spectator";
}

export const NOTHING_OWN: OwnView = { choices: {} };
const NO_MARKS: Marks = { locked: {}, online: {} };
const FORGET_ALL = String.fromCharCode(FORGET);
const UNTAUGHT = new ShorthandWriter();

export const NO_PASSAGE: Uint8Array = new Uint8Array();

/** One connection, and what it has been told. */
export class Viewer {
  readonly ticket: Ticket;
  readonly link: Link;
  own = NOTHING_OWN;
  marks = NO_MARKS;
  /** That of the room, once it is let in. */
  shorthand = UNTAUGHT;
  #generation = NaN;
  #answers: News["answers"];
  #sent = 0;

  constructor(ticket: Ticket, link: Link) {
    this.ticket = ticket;
    this.link = link;
  }

  roleIn(room: Room): Role {
    return roleIn(room, this.ticket);
  }

  whyShutOut(room: Room): Refusal | null {
    const { author, watchSecret = room.watchSecret } = this.ticket;
    if (watchSecret !== room.watchSecret) return new Refusal("not-found", "The GM has replaced this watch link.");
    if (!author || isKeyTo(room.seats[author.seat], author.keyHash)) return null;
    const hasMoved = author.seat in room.seats;
    return new Refusal(
      "wrong-key",
      hasMoved ? "This seat has passed to another device or link." : "The GM has not kept a seat for you.",
    );
  }

  get hasAnswers(): boolean {
    return this.#answers !== undefined;
  }

  /** The answer travels inside the next update, which is the one that shows its effect. */
  answer(counter: number, answer: Answer): void {
    (this.#answers ??= []).push((answer.id ?? answer.refusal) ? [counter, answer] : [counter]);
  }

  snapshot(opening: Uint8Array, rest: Snapshot[1]): void {
    this.own = rest.own;
    this.marks = rest.marks;
    this.#generation = NaN;
    this.#send(SNAPSHOT, opening, NO_PASSAGE, this.shorthand.write(rest));
  }

  /** `shared` and `marks` are what others are told too. With no news nothing is sent, not even a number. */
  update(shared = NO_PASSAGE, marks = NO_PASSAGE, own = this.own): void {
    const news: News = { own: diff(this.own, own), answers: this.#answers };
    this.own = own;
    this.#answers = undefined;
    const rest = news.own === undefined && !news.answers ? NO_PASSAGE : this.shorthand.write(news);
    if (shared.length + marks.length + rest.length > 0) this.#send(UPDATE, shared, marks, rest);
  }

  #send(kind: string, shared: Uint8Array, marks: Uint8Array, rest: Uint8Array): void {
    const { generation } = this.shorthand;
    this.#sent += 1;
    const head = kind + this.#sent.toString(36) + (generation === this.#generation ? "" : FORGET_ALL);
    this.#generation = generation;
    this.link.send({ head, shared, marks, rest });
  }
}
