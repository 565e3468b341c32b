import { io, type Socket } from "socket.io-client";
import { tidyCode } from "../room/codes.ts";
import type {
  ClientMessages,
  CommandFrame,
  Handshake,
  News,
  Reply,
  ServerMessages,
  Snapshot,
} from "../room/protocol.ts";
import { ShorthandReader } from "../room/shorthand.ts";
import { Refusal, type Reason } from "../rules/refusal.ts";
import { parser, readFrame } from "./frames.ts";
import { unreachable } from "./http.ts";

const RETRY_MS = 1000;

export interface LineListener {
  snapshot(snapshot: Snapshot): void;
  update(passages: readonly News[]): void;
  lost(): void;
  /** It goes on trying unless it is closed. */
  refused(refusal: Refusal): void;
}

/** A socket that keeps coming back. Each time, it hands over a snapshot and then every update once, in order. */
export class Line {
  /** Of the pages that the server has. */
  build: string | null = null;
  readonly #url: string;
  readonly #socket: Socket<ServerMessages, ClientMessages>;
  readonly #shorthand = new ShorthandReader();
  /** The number of the last frame on this connection. */
  #heard = 0;
  #isClosed = false;
  #retry: ReturnType<typeof setTimeout> | undefined;

  constructor(url: string, handshake: Handshake, listener: LineListener) {
    this.#url = url;
    const socket: Socket<ServerMessages, ClientMessages> = (this.#socket = io(url, {
      auth: handshake,
      transports: ["websocket"],
      parser,
      // A proxy in front of several nodes sends a room's connections to one of them by this.
      query: { room: tidyCode(handshake.code ?? "") },
      forceNew: true,
      timeout: 4000,
      reconnectionDelay: 250,
      reconnectionDelayMax: 2000,
    }));
    const lose = (reason?: Refusal): void => {
      if (this.#isClosed) return;
      clearTimeout(this.#retry);
      // Socket.IO does not try again by itself after a refused handshake, or when the server hung up.
      this.#retry = setTimeout(() => socket.active || socket.connect(), RETRY_MS);
      if (reason) listener.refused(reason);
      listener.lost();
    };
    socket.on("frame", (frame) => {
      const { isSnapshot, n, text } = readFrame(frame);
      if (n <= this.#heard) return;
      if (!isSnapshot && n > this.#heard + 1) return this.reconnect();
      this.#heard = n;
      const passages = this.#shorthand.read(text);
      if (!isSnapshot) return listener.update(passages as News[]);
      // From here on the key alone must do, or a seat that was taken away would quietly be taken anew.
      socket.auth = { ...handshake, name: undefined, pass: undefined };
      listener.snapshot(passages as unknown as Snapshot);
    });
    socket.on("build", (build) => (this.build = build));
    socket.on("closed", ({ code, message }) => lose(new Refusal(code, message)));
    socket.on("disconnect", () => lose());
    socket.on("connect_error", ({ data }: Error & { data?: Reason }) =>
      lose(data ? new Refusal(data.code, data.message) : unreachable(url)),
    );
    socket.io.on("open", () => this.#listenAfresh());
    socket.io.on("error", () => this.#dropHandshake());
  }

  send(...frame: CommandFrame): void {
    if (this.#socket.connected) this.#socket.io.engine.send(JSON.stringify(frame));
  }

  async ask<Answer extends object>(about: "log" | "history", question: unknown, patience: number): Promise<Answer> {
    const socket = this.#socket as Socket;
    const answer = (await socket
      .timeout(patience)
      .emitWithAck(about, question)
      .catch(() => Promise.reject(unreachable(this.#url)))) as Reply<Answer>;
    if ("refusal" in answer) throw new Refusal(answer.refusal.code, answer.refusal.message);
    return answer;
  }

  reconnect(): void {
    if (this.#isClosed) return;
    // Without the disconnect, connect() does nothing while Socket.IO is backing off.
    this.#hangUp();
    this.#socket.connect();
  }

  close(): void {
    this.#isClosed = true;
    clearTimeout(this.#retry);
    this.#hangUp();
  }

  #listenAfresh(): void {
    this.#heard = 0;
    // Socket.IO would hand over what an earlier connection sent ahead of its greeting.
    this.#socket.receiveBuffer = [];
    const { engine } = this.#socket.io;
    engine.on("packet", ({ type, data }) => {
      if (type !== "ping" || !(Number(data) > this.#heard)) return;
      // A frame that came in the same read as the heartbeat is handed over a tick later.
      setTimeout(() => engine === this.#socket.io.engine && Number(data) > this.#heard && this.reconnect());
    });
  }

  #hangUp(): void {
    this.#socket.disconnect();
    this.#dropHandshake();
  }

  /** Socket.IO walks away from a WebSocket that is still opening, and a browser queues every later one behind it for minutes. */
  #dropHandshake(): void {
    this.#socket.io.engine.transport.close();
  }
}
