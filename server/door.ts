import * as z from "zod";
import { CODE_LENGTH, tidyCode } from "../lib/room/codes.ts";
import type { Author } from "../lib/room/commands/apply.ts";
import { newKeySchema } from "../lib/room/commands/schema.ts";
import { PROTOCOL, type Credentials } from "../lib/room/protocol.ts";
import { join, redeemPass, seatWithKey } from "../lib/room/seats.ts";
import type { Seat } from "../lib/room/state.ts";
import { nameSchema } from "../lib/rules/fields.ts";
import { parse } from "../lib/rules/parse.ts";
import { Refusal } from "../lib/rules/refusal.ts";
import type { RateLimit } from "./rate-limits.ts";
import { change } from "./rooms/jobs.ts";
import type { LiveRoom } from "./rooms/live-room.ts";
import type { Rooms } from "./rooms/rooms.ts";
import type { Ticket } from "./rooms/viewer.ts";
import { hashKey, isSameSecret, WATCH_ID_LENGTH } from "./secrets.ts";

const text = z.string("must be text").max(200, "is too long");
const versionSchema = z.object({ protocol: z.int() });
export const clientSchema = z
  .string()
  .regex(/^[a-z][\w-]{5,31}$/i, "must be a letter and 5 to 31 more letters, digits, - or _");
const handshakeSchema = z.object({
  client: clientSchema,
  code: text.optional(),
  token: text.optional(),
  key: text.optional(),
  name: nameSchema.optional(),
  pass: text.optional(),
});

/** PostgreSQL takes a NUL in a query for an error. */
const isPlain = (typed: string): boolean => /^[\w-]+$/.test(typed);

export interface Admission {
  room: LiveRoom;
  ticket: Ticket;
  client: string;
}

export interface Seating {
  room: LiveRoom;
  seat: Seat;
  author: Author;
}

/** Decides who gets into which room, and as what. */
export class Door {
  readonly #rooms: Rooms;
  readonly #wrongGuesses: RateLimit;

  constructor(rooms: Rooms, wrongGuesses: RateLimit) {
    this.#rooms = rooms;
    this.#wrongGuesses = wrongGuesses;
  }

  /** An address that has guessed too often gets the same answer for a right code as for a wrong one. */
  async roomWithCode(typed: string, address: string): Promise<LiveRoom> {
    this.#wrongGuesses.spend(address, 0);
    const { room, tooMany } = await this.#guess(typed, address);
    if (tooMany) throw tooMany;
    if (!room) throw this.#noRoom(typed);
    return room;
  }

  async admit(input: unknown, address: string): Promise<Admission> {
    if (parse(versionSchema, input, "The handshake").protocol !== PROTOCOL) {
      throw new Refusal(
        "outdated",
        "The server runs another version of Threestone. Reload the page, or update the client.",
      );
    }
    const { client, ...credentials } = parse(handshakeSchema, input, "Cannot join");
    const { room, ticket } = await this.enter(credentials, address);
    return { room, ticket, client };
  }

  async enter({ code, token, key, name, pass }: Credentials, address: string): Promise<Omit<Admission, "client">> {
    if (token !== undefined) {
      const room = await this.#roomWithToken(token, address);
      return { room, ticket: { watchSecret: token.slice(WATCH_ID_LENGTH) } };
    }
    if (code === undefined) throw new Refusal("invalid", "Give a room code, or a watch link's token.");
    if (key === undefined) return { room: await this.roomWithCode(code, address), ticket: {} };
    const { room, author } = await this.seat(code, key, address, { name, pass });
    return { room, ticket: { author } };
  }

  /** A key that has no seat yet takes a new one under a `name`, or an old one by its `pass`. */
  async seat(
    code: string,
    key: string,
    address: string,
    { name, pass }: { name?: string; pass?: string } = {},
  ): Promise<Seating> {
    const [{ room, tooMany }, keyHash] = [await this.#guess(code, address), hashKey(key)];
    const held = (): Seat | undefined => (room ? seatWithKey(room.state, keyHash) : undefined);

    // A key cannot be guessed, so its holder gets in whatever the neighbours on the same address have typed.
    if (!held() && tooMany) throw tooMany;
    if (!room) throw this.#noRoom(code);
    if (!held() && (name ?? pass) !== undefined) {
      parse(newKeySchema, key, "The key");
      await change(room, (state, world) =>
        name === undefined ? redeemPass(state, hashKey(pass ?? ""), keyHash, world) : join(state, name, keyHash, world),
      ).catch((error: unknown) => {
        if (name === undefined) this.#wrongGuesses.spend(address);
        throw error;
      });
    }
    const seat =
      held() ?? this.#wrong(address, new Refusal("wrong-key", "That key does not open a seat in this room."));
    return { room, seat, author: { seat: seat.id, keyHash } };
  }

  /** A search is paid for before it begins, or many guesses sent at once would all get by on the same allowance. */
  async #guess(typed: string, address: string): Promise<{ room: LiveRoom | null; tooMany: Refusal | null }> {
    const code = tidyCode(typed);
    const cost = this.#rooms.isAtHand(code) ? 0 : 1;
    let tooMany = this.#wrongGuesses.whyNot(address, cost);
    const refund = (): void => (cost === 1 && !tooMany ? this.#wrongGuesses.refund(address) : undefined);
    const isCode = code.length === CODE_LENGTH && isPlain(code);
    const room = !isCode
      ? null
      : await this.#rooms.open(code).catch((error: unknown) => {
          refund();
          throw error;
        });
    if (room) refund();
    else if (cost === 0) tooMany ??= this.#wrongGuesses.whyNot(address, 1);
    return { room, tooMany };
  }

  async #roomWithToken(token: string, address: string): Promise<LiveRoom> {
    const room = isPlain(token) ? await this.#rooms.openByWatchId(token.slice(0, WATCH_ID_LENGTH)) : null;
    if (room && isSameSecret(room.state.watchSecret, token.slice(WATCH_ID_LENGTH))) return room;
    return this.#wrong(address, new Refusal("not-found", "That watch link does not lead to a room."));
  }

  #noRoom(typed: string): Refusal {
    const code = tidyCode(typed);
    const message =
      code.length === CODE_LENGTH ? `There is no room with the code ${code}.` : "A room code has six characters.";
    return new Refusal("not-found", message);
  }

  #wrong(address: string, refusal: Refusal): never {
    this.#wrongGuesses.spend(address);
    throw refusal;
  }
}
