import type { Server as HttpServer } from "node:http";
import type { Logger } from "pino";
import { Server, type Socket } from "socket.io";
import * as z from "zod";
import { LIMITS } from "../lib/room/limits.ts";
import type { ClientMessages, LogPage, Reply, ServerMessages } from "../lib/room/protocol.ts";
import type { Answer } from "../lib/room/state.ts";
import type { Role } from "../lib/room/views.ts";
import { parse } from "../lib/rules/parse.ts";
import { Refusal } from "../lib/rules/refusal.ts";
import type { Admission, Door } from "./door.ts";
import { Encoded, parser } from "./encoded.ts";
import { asRefusal } from "./errors.ts";
import type { RateLimits } from "./rate-limits.ts";
import { commandJob, type Sender } from "./rooms/jobs.ts";
import type { Rooms } from "./rooms/rooms.ts";
import { Viewer } from "./rooms/viewer.ts";

/** Socket.IO's defaults take 45 seconds to notice a dead link. */
const HEARTBEAT_MS = 4000;
const ENVELOPE_BYTES = 256;
const SPECTATORS_WATCH: Answer = { refusal: { code: "forbidden", message: "Spectators can only watch." } };

const questionSchema = z.discriminatedUnion("about", [
  z.object({ about: z.literal("fights"), before: z.int().optional() }),
  z.object({ about: z.literal("summary"), fight: z.int() }),
  z.object({ about: z.literal("round"), fight: z.int(), round: z.int() }),
]);

type Incoming = Record<keyof ClientMessages, (...unchecked: unknown[]) => void>;
type Outgoing = Omit<ServerMessages, "snapshot" | "update"> & Record<"snapshot" | "update", (json: Encoded) => void>;
type RoomSocket = Socket<Incoming, Outgoing, never, Admission>;

export interface Services {
  rooms: Rooms;
  door: Door;
  limits: RateLimits;
  log: Logger;
}

function isCount(value: unknown): value is number {
  return Number.isSafeInteger(value) && (value as number) >= 0;
}

function serve(socket: RoomSocket, { rooms, limits, log }: Services): void {
  const { room, ticket, client } = socket.data;
  const { author } = ticket;
  const unsaved = (): void => void socket.emit("unsaved");
  const viewer = new Viewer(ticket, {
    send: (event, json) => socket.emit(event, new Encoded(json)),
    close(why) {
      socket.emit("closed", why.toJSON());
      socket.disconnect(true);
    },
  });
  const spender = room.identity.code + (author?.seat ?? socket.id);
  const spend = (): void => limits.commands.spend(spender);
  const sender: Sender | undefined = author && { author, log, spend, unsaved, answer: viewer.answer.bind(viewer) };
  const malformed = (message: string): void => void socket.emit("malformed", { code: "invalid", message });

  function takeCommand(counter: unknown, settled: unknown, command: unknown): void {
    if (!isCount(counter) || !isCount(settled) || settled >= counter) {
      return malformed("A command comes after its counter, and the lower counter up to which all are answered.");
    }
    if (sender) return room.submit(commandJob(sender, { seat: sender.author.seat, client, counter, settled }, command));
    viewer.answer(counter, SPECTATORS_WATCH);
    viewer.update("");
  }

  /** A read makes no write, which is where a GM's key that the command line has replaced would be noticed. */
  async function readersRole(): Promise<Role> {
    spend();
    if (viewer.roleIn(room.state) === "gm") await rooms.refresh(room);
    const refusal = viewer.whyShutOut(room.state);
    if (refusal) throw refusal;
    return viewer.roleIn(room.state);
  }

  async function logPage(before: unknown): Promise<LogPage> {
    if (!isCount(before)) throw new Refusal("invalid", "A page of the log is asked for by an entry's number.");
    const role = await readersRole();
    return { entries: room.audience.see(await rooms.readLog(room, before), role) };
  }

  async function history(input: unknown): Promise<object> {
    const question = parse(questionSchema, input, "The question");
    const role = await readersRole();
    return rooms.archiveOf(room).answer(room.state, role, question);
  }

  socket.onAny((event: unknown, first: unknown, second: unknown, third: unknown) => {
    if (event === "command") return takeCommand(first, second, third);
    if (event !== "log" && event !== "history")
      return malformed('The only messages are "command", "log" and "history".');
    if (typeof second !== "function") return malformed(`A ${event} request needs a question and a reply.`);
    void (event === "log" ? logPage : history)(first)
      .catch((error: unknown) => ({ refusal: asRefusal(error, log).toJSON() }))
      .then(second as (reply: Reply<object>) => void);
  });
  socket.on("disconnect", () => room.dismiss(viewer));
  room.admit(viewer);
}

export function attachSockets(
  http: HttpServer,
  services: Services,
  sharesUpgrades: boolean,
): { close(): Promise<void> } {
  const io = new Server<Incoming, Outgoing, never, Admission>(http, {
    transports: ["websocket"],
    pingInterval: HEARTBEAT_MS,
    pingTimeout: HEARTBEAT_MS,
    maxHttpBufferSize: LIMITS.commandBytes + ENVELOPE_BYTES,
    serveClient: false,
    destroyUpgrade: !sharesUpgrades,
    parser,
  });
  io.use((socket, next) => {
    services.door.admit(socket.handshake.auth, socket.handshake.address).then(
      (admission) => {
        socket.data = admission;
        next();
      },
      (error: unknown) => {
        const refusal = asRefusal(error, services.log);
        next(Object.assign(new Error(refusal.message), { data: refusal.toJSON() }));
      },
    );
  });
  io.on("connection", (socket) => serve(socket, services));
  return io;
}
