import type { Socket } from "socket.io";
import type { WebSocket } from "ws";
import { isCommandFrame, isCount, type ClientMessages, type ServerMessages } from "../../lib/room/protocol.ts";
import type { Answer } from "../../lib/room/state.ts";
import type { NodeMessages } from "../cluster/neighbours.ts";
import type { Admission } from "../door.ts";
import { inRoom } from "../rate-limits.ts";
import { commandJob, type Sender } from "../rooms/jobs.ts";
import { Viewer } from "../rooms/viewer.ts";
import type { Services } from "../services.ts";
import type { Inbox } from "./inbox.ts";
import { librarian, type Ask } from "./librarian.ts";
import { Outflow } from "./outflow.ts";

const SPECTATORS_WATCH: Answer = { refusal: { code: "forbidden", message: "Spectators can only watch." } };

export type Incoming = Record<keyof ClientMessages, (...unchecked: unknown[]) => void>;
export type Outgoing = Omit<ServerMessages, "frame">;
type RoomSocket = Socket<Incoming, Outgoing, NodeMessages, Admission>;

/** The WebSocket under a connection. */
export interface Line {
  webSocket: WebSocket;
  inbox: Inbox;
}

export function serveConnection(socket: RoomSocket, { webSocket, inbox }: Line, services: Services): void {
  const { room, ticket, client } = socket.data;
  const { limits, log } = services;
  const { author } = ticket;
  const viewer = new Viewer(ticket, new Outflow(socket, webSocket, room.audience));
  const spender = inRoom(room, author?.seat ?? socket.id);
  const spend = (): void => limits.commands.spend(spender);
  const sender: Sender | undefined = author && { author, log, spend, answer: viewer.answer.bind(viewer) };
  const malformed = (message: string): void => void socket.emit("malformed", { code: "invalid", message });
  let ask: Ask | undefined;

  function takeCommand(frame: string): void {
    let counter, settled, command;
    try {
      [counter, settled, command] = JSON.parse(frame) as unknown[];
    } catch {
      return malformed("A command must be JSON.");
    }
    if (!isCount(counter) || !isCount(settled) || settled >= counter) {
      return malformed("A command comes after its counter, and the lower counter up to which all are answered.");
    }
    if (sender) return room.submit(commandJob(sender, { seat: sender.author.seat, client, counter, settled }, command));
    viewer.answer(counter, SPECTATORS_WATCH);
    viewer.update();
  }

  function takeQuestion(event: unknown, first: unknown, second: unknown): void {
    if (event !== "log" && event !== "history")
      return malformed('The only messages are commands, "log" and "history".');
    if (typeof second !== "function") return malformed(`A ${event} request needs a question and a reply.`);
    (ask ??= librarian(room, viewer, spend, services))(event, first, second as Parameters<Ask>[2]);
  }

  const hear = (message: unknown): void =>
    isCommandFrame(message) ? inbox.take(() => takeCommand(message)) : undefined;
  socket.conn.on("message", hear);
  socket.onAny((event: unknown, first: unknown, second: unknown) =>
    inbox.take(() => takeQuestion(event, first, second)),
  );
  socket.on("disconnect", () => {
    socket.conn.off("message", hear);
    room.dismiss(viewer);
  });
  if (services.build) socket.emit("build", services.build);
  room.admit(viewer);
}
