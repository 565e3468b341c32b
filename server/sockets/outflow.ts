import type { Socket } from "socket.io";
import type { WebSocket } from "ws";
import type { ServerMessages } from "../../lib/room/protocol.ts";
import { Refusal } from "../../lib/rules/refusal.ts";
import { pacer, SLICE_MS } from "../pacing.ts";
import { joined, type Frame, type Link } from "../rooms/viewer.ts";

type Outgoing = Pick<Socket<object, Pick<ServerMessages, "closed">>, "conn" | "emit"> & {
  disconnect(close: boolean): unknown;
};

/** A connection with more than this waiting for it is dropped. It gets a snapshot when it is back. */
const BACKLOG_BYTES = 4 * 1024 * 1024;
/** From this length, what many are sent is not copied for each, and goes as a fragment of its own. */
const LONG = 16 * 1024;
/** What a crowd is sent in one go is written at once for this long. The rest give way to other rooms. */
const BURST_MS = 2 * SLICE_MS;

/** Those with frames that had to wait for a later turn of the loop, in order. */
const behind = new Set<Outflow>();
let burstBegan: number | undefined;
let isCatchingUp = false;

function isBurstOver(): boolean {
  const now = performance.now();
  if (burstBegan === undefined) void Promise.resolve().then(() => (burstBegan = undefined));
  return now - (burstBegan ??= now) > BURST_MS;
}

async function catchUp(): Promise<void> {
  isCatchingUp = true;
  const pause = pacer();
  // Those who fall behind meanwhile join the end of this very loop.
  for (const outflow of behind) {
    await pause();
    outflow.flush();
  }
  isCatchingUp = false;
}

/** One connection's frames, in order with each other and with whatever Socket.IO sends. */
export class Outflow implements Link {
  readonly #socket: Outgoing;
  readonly #webSocket: WebSocket;
  readonly #room: { isCrowded: boolean };
  #waiting: (Frame | Refusal)[] | undefined;
  /** Bytes in Engine.IO's queue. */
  #queued = 0;
  #sent = 0;

  constructor(socket: Outgoing, webSocket: WebSocket, room: { isCrowded: boolean }) {
    const { conn: engine } = (this.#socket = socket);
    this.#webSocket = webSocket;
    this.#room = room;
    engine.on("drain", () => (this.#queued = 0));
    engine.on("packetCreate", (packet: { type: string; data?: { length: number } }) => {
      this.flush();
      // The heartbeat says how much has been sent, so that a client can tell when it is the last update that it missed.
      if (packet.type === "ping") packet.data = String(this.#sent);
      this.#dropIfBackedUp();
      this.#queued += packet.data?.length ?? 1;
    });
  }

  send(frame: Frame): void {
    if (!this.#putsOff(frame)) this.#write(frame);
  }

  close(why: Refusal): void {
    if (!this.#putsOff(why)) this.#hangUp(why);
  }

  flush(): void {
    const waiting = this.#waiting;
    if (!waiting) return;
    this.#waiting = undefined;
    behind.delete(this);
    for (const next of waiting) {
      if (next instanceof Refusal) this.#hangUp(next);
      else this.#write(next);
    }
  }

  #putsOff(next: Frame | Refusal): boolean {
    if (!this.#waiting && !(this.#room.isCrowded && isBurstOver())) return false;
    (this.#waiting ??= []).push(next);
    behind.add(this);
    if (!isCatchingUp) void catchUp();
    return true;
  }

  #hangUp(why: Refusal): void {
    this.#socket.emit("closed", why.toJSON());
    this.#socket.disconnect(true);
  }

  #write(frame: Frame): void {
    const webSocket = this.#webSocket;
    this.#sent += 1;
    this.#dropIfBackedUp();
    // Engine.IO's queue costs a third as much as the write. When nothing waits there, a frame can go past it.
    if (this.#queued > 0) this.#socket.conn.send(joined(frame));
    else if (frame.shared.length < LONG) webSocket.send(joined(frame));
    else {
      webSocket.send(Buffer.from(frame.head), { fin: false });
      webSocket.send(frame.shared, { fin: false });
      webSocket.send(Buffer.concat([frame.marks, frame.rest]));
    }
  }

  #dropIfBackedUp(): void {
    if (this.#queued + this.#webSocket.bufferedAmount > BACKLOG_BYTES) this.#webSocket.terminate();
  }
}
