import type { Server as HttpServer, IncomingMessage } from "node:http";
import { Server } from "socket.io";
import { Decoder, Encoder } from "socket.io-parser";
import { WebSocketServer } from "ws";
import { LIMITS } from "../../lib/room/limits.ts";
import { isCommandFrame } from "../../lib/room/protocol.ts";
import type { NodeMessages } from "../cluster/neighbours.ts";
import type { Adapter } from "../cluster/notices.ts";
import type { Admission } from "../door.ts";
import { asRefusal } from "../errors.ts";
import type { Services } from "../services.ts";
import { serveConnection, type Incoming, type Line, type Outgoing } from "./connection.ts";
import { Inbox } from "./inbox.ts";

/** Socket.IO's defaults take 45 seconds to notice a dead link. */
const HEARTBEAT_MS = 4000;
const HANDSHAKE_MS = 8000;
const ENVELOPE_BYTES = 256;

/** A connection takes its commands straight from Engine.IO, which spares each Socket.IO's dispatch and a tick's wait. */
class AllButCommands extends Decoder {
  override add(message: unknown): void {
    if (!isCommandFrame(message)) super.add(message);
  }
}

export function attachSockets(
  http: HttpServer,
  services: Services,
  adapter: Adapter | undefined,
): Server<Incoming, Outgoing, NodeMessages, Admission> {
  const { door, visitors, limits, log } = services;
  const lines = new WeakMap<IncomingMessage, Line & { hasKnocked?: true }>();

  /** Socket.IO does not hand out its WebSockets, and only they can be paused. */
  class Lines extends WebSocketServer {
    override handleUpgrade(...[request, socket, head, upgraded]: Parameters<WebSocketServer["handleUpgrade"]>): void {
      super.handleUpgrade(request, socket, head, (webSocket) => {
        lines.set(request, { webSocket, inbox: new Inbox(webSocket, limits.areOn) });
        upgraded(webSocket, request);
      });
    }
  }

  const io = new Server<Incoming, Outgoing, NodeMessages, Admission>(http, {
    transports: ["websocket"],
    wsEngine: Lines,
    parser: { Encoder, Decoder: AllButCommands },
    pingInterval: HEARTBEAT_MS,
    pingTimeout: HEARTBEAT_MS,
    connectTimeout: HANDSHAKE_MS,
    maxHttpBufferSize: LIMITS.commandBytes + ENVELOPE_BYTES,
    serveClient: false,
    destroyUpgrade: false,
    adapter,
  });

  async function admit(request: IncomingMessage, handshake: unknown): Promise<Admission> {
    visitors.checkOrigin(request);
    return door.admit(handshake, visitors.addressOf(request));
  }

  io.use((socket, next) => {
    const line = lines.get(socket.request);
    // Socket.IO would let one connection shake hands over and over, and be many viewers at once.
    if (!line || line.hasKnocked) return line?.webSocket.terminate();
    line.hasKnocked = true;
    admit(socket.request, socket.handshake.auth).then(
      (admission) => {
        socket.data = admission;
        next();
      },
      (error: unknown) => {
        const refusal = asRefusal(error, log);
        next(Object.assign(new Error(refusal.message), { data: refusal.toJSON() }));
      },
    );
  });
  io.on("connection", (socket) => {
    const line = lines.get(socket.request);
    if (line) serveConnection(socket, line, services);
  });
  return io;
}
