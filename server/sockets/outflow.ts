import type { Socket } from "socket.io";
import type { WebSocket } from "ws";
import { ownTurn, SLICE_MS } from "../pacing.ts";
import { joined, type Frame } from "../rooms/viewer.ts";

/** A connection with more than this waiting for it is dropped. It gets a snapshot when it is back. */
const BACKLOG_BYTES = 4 * 1024 * 1024;
/** From this length, what many are sent is not copied for each, and goes as a fragment of its own. */
const LONG = 16 * 1024;
/** Frames that are sent in one go, as to a crowd, are written at once for this long. The rest give way to other rooms. */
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
  while (behind.size > 0) {
    await ownTurn();
    const until = performance.now() + SLICE_MS;
    for (const outflow of behind) {
      outflow.flush();
      if (performance.now() >= until) break;
    }
  }
  isCatchingUp = false;
}

/** One connection's frames, in order with each other and with whatever Socket.IO sends. */
export class Outflow {
  readonly #engine: Socket["conn"];
  readonly #webSocket: WebSocket;
  #waiting: Frame[] | undefined;
  /** Bytes in Engine.IO's queue. */
  #queued = 0;
  #sent = 0;

  constructor(engine: Socket["conn"], webSocket: WebSocket) {
    this.#engine = engine;
    this.#webSocket = webSocket;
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
    if (this.#waiting) this.#waiting.push(frame);
    else if (!isBurstOver()) this.#write(frame);
    else {
      this.#waiting = [frame];
      behind.add(this);
      if (!isCatchingUp) void catchUp();
    }
  }

  flush(): void {
    const waiting = this.#waiting;
    if (!waiting) return;
    this.#waiting = undefined;
    behind.delete(this);
    for (const frame of waiting) this.#write(frame);
  }

  #write(frame: Frame): void {
    const webSocket = this.#webSocket;
    this.#sent += 1;
    this.#dropIfBackedUp();
    // Engine.IO's queue costs a third as much as the write. When nothing waits there, a frame can go past it.
    if (this.#queued > 0) this.#engine.send(joined(frame));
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
