import { EventEmitter } from "node:events";
import { request } from "node:http";
import { duplexPair, Readable } from "node:stream";
import { NodeWebSocket } from "socket.io-client";
import { vi } from "vitest";
import { WebSocketServer } from "ws";

export type Direction = "up" | "down";

/** After how many milliseconds each copy of a frame arrives. None is a loss, and two are a repeat. */
export type Weather = (frame: string | Uint8Array, direction: Direction, device: string) => number[];

/** One WebSocket, with Socket.IO's client at its near end and its server at the far one. */
class Line {
  readonly near;
  readonly far;
  #isCut = false;

  constructor(wire: Wire, device: string) {
    const carry = (direction: Direction, deliver) => {
      // Frames that are due together arrive in one read, with no tick between them.
      const due = new Map<number, unknown[]>();
      return (frame, written?) => {
        if (written) process.nextTick(written);
        if (this.#isCut) return;
        wire.frames.push({ device, direction, frame });
        for (const delay of wire.weather(frame, direction, device)) {
          const at = Date.now() + delay;
          const arrive = () => {
            for (const one of due.get(at)) if (!this.#isCut) deliver(one);
            due.delete(at);
          };
          if (!due.has(at)) setTimeout(arrive, delay);
          due.set(at, [...(due.get(at) ?? []), frame]);
        }
      };
    };
    // A close travels behind the frames that were sent before it.
    const close = () => void setTimeout(() => this.#isCut || this.cut(), 2);
    const up = carry("up", (frame) => this.far.emit("message", frame, typeof frame !== "string"));
    this.near = { send: (frame) => up(frame), close };
    const down = carry("down", (data) => this.near.onmessage?.({ data }));
    const fragments = [];
    this.far = Object.assign(new EventEmitter(), {
      send(frame, optionsOrWritten) {
        if (optionsOrWritten?.fin === false) fragments.push(frame);
        else down(fragments.length > 0 ? Buffer.concat([...fragments.splice(0), frame]) : frame, optionsOrWritten);
      },
      close,
      terminate: () => this.cut(),
      bufferedAmount: 0,
      pause() {},
      resume() {},
      _socket: { remoteAddress: "127.0.0.1" },
    });
  }

  /** Unless it is `silent`, both ends learn of it. */
  cut({ silent = false } = {}) {
    this.#isCut = true;
    if (silent) return;
    setTimeout(() => {
      this.near.onclose?.({});
      this.far.emit("close");
    });
  }
}

async function fetchFrom(http, url: URL, { method = "GET", headers = {}, body = undefined } = {}) {
  if (!http) throw new TypeError("fetch failed");
  const [near, far] = duplexPair();
  http.emit("connection", Object.assign(far, { setTimeout() {} }));
  return new Promise((resolve, reject) => {
    const options = { method, headers, createConnection: () => near };
    request(url, options, (response) =>
      resolve(new Response(Readable.toWeb(response), { status: response.statusCode, headers: response.headers })),
    )
      .on("error", reject)
      .end(body);
  });
}

/** A network in memory, in place of WebSockets and `fetch`. A device is the host name in the address that it dials. */
export class Wire {
  /** The nodes. One that is down is null. */
  readonly servers = [];
  /** Picks one of those that are up. */
  route = (up, _device: string) => up[0];
  weather: Weather = () => [1];
  readonly frames: { device: string; direction: Direction; frame: string | Uint8Array }[] = [];
  #lines: { device: string; http: unknown; line: Line }[] = [];

  constructor() {
    vi.spyOn(NodeWebSocket.prototype, "createSocket").mockImplementation((uri) => this.#dial(new URL(uri)));
    vi.spyOn(WebSocketServer.prototype, "handleUpgrade").mockImplementation((request, _socket, _head, upgraded) =>
      upgraded(request.far, request),
    );
    vi.spyOn(globalThis, "fetch").mockImplementation((url, init) =>
      fetchFrom(this.#serverFor(new URL(url).hostname), new URL(url), init),
    );
  }

  /** One device's connections, or one server's. */
  cut({ device = undefined, http = undefined, silent = false }) {
    const isMeant = (one) => one.device === device || one.http === http;
    for (const { line } of this.#lines.filter(isMeant)) line.cut({ silent });
    this.#lines = this.#lines.filter((one) => !isMeant(one));
  }

  #serverFor(device: string) {
    const up = this.servers.filter(Boolean);
    return up.length > 0 ? this.route(up, device) : null;
  }

  #dial({ hostname: device, host, pathname, search }: URL) {
    const line = new Line(this, device);
    setTimeout(() => {
      const http = this.#serverFor(device);
      if (!http) return line.cut();
      this.#lines.push({ device, http, line });
      const socket = Object.assign(new EventEmitter(), { remoteAddress: "127.0.0.1" });
      const upgrade = { method: "GET", url: pathname + search, headers: { host }, socket, connection: socket };
      line.near.onopen?.();
      http.emit("upgrade", { ...upgrade, far: line.far }, socket, Buffer.alloc(0));
    }, 1);
    return line.near;
  }
}
