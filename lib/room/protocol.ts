import type { Reason } from "../rules/refusal.ts";
import type { Id } from "../rules/ruleset.ts";
import type { HistoryQuestion } from "./history/views.ts";
import type { Patch } from "./patch.ts";
import type { Answer } from "./state.ts";
import type { EntryView, Marks, OwnView, Role, Scenery } from "./views.ts";

/** Raised whenever a client and a server of different releases could misread each other. */
export const PROTOCOL = 4;

/** A key alone takes back a seat, with a name may take a new one, and with a pass takes over an old one. No key watches. */
export interface Handshake {
  protocol: number;
  client: string;
  code?: string;
  token?: string;
  key?: string;
  name?: string;
  pass?: string;
}

export type Credentials = Omit<Handshake, "protocol" | "client">;

/**
 * A frame is one of these two characters, a number in base 36, and shorthand. The number counts a connection's frames, so
 * that a gap shows, and the heartbeat carries the latest.
 */
export const SNAPSHOT = "=";
export const UPDATE = "+";

/** Its passages: what all in one role get alike, then the rest. */
export type Snapshot = readonly [
  { scenery: Scenery; log: readonly EntryView[] },
  {
    /** The server's clock, for countdowns. */
    now: number;
    /** Null on the public watch link. */
    code: string | null;
    role: Role;
    seat: Id | null;
    marks: Marks;
    own: OwnView;
  },
];

/** One passage of an update. */
export interface News {
  table?: Patch;
  own?: Patch;
  log?: readonly EntryView[];
  /** With no answer beside its counter, a command is simply done. */
  answers?: [counter: number, answer?: Answer][];
}

export type Reply<Answer> = Answer | { refusal: Reason };
export type LogPage = Reply<{ entries: readonly EntryView[] }>;

export interface ServerMessages {
  frame(frame: string): void;
  /** Of the pages that the server has, ahead of the first snapshot. */
  build(id: string): void;
  /** The seat, the link or the room is gone, and the server hangs up. */
  closed(reason: Reason): void;
  /** The server could not make sense of a message. */
  malformed(reason: Reason): void;
}

/** It travels as bare JSON, where Socket.IO's own packets begin with a digit. */
export type CommandFrame = [counter: number, settled: number, command: unknown];

export function isCommandFrame(message: unknown): message is string {
  return typeof message === "string" && message[0] === "[";
}

export interface ClientMessages {
  log(before: number, reply: (page: LogPage) => void): void;
  history(question: HistoryQuestion, reply: (answer: Reply<object>) => void): void;
}

export function isCount(value: unknown): value is number {
  return Number.isSafeInteger(value) && (value as number) >= 0;
}
