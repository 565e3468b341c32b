import cors from "cors";
import express, { type ErrorRequestHandler, type Request, type RequestHandler, type Router } from "express";
import * as z from "zod";
import { isLoopback } from "../lib/room/addresses.ts";
import { newKeySchema } from "../lib/room/commands/schema.ts";
import { bytesInWords, LIMITS } from "../lib/room/limits.ts";
import type { Answer } from "../lib/room/state.ts";
import { jsonObject } from "../lib/rules/fields.ts";
import { parse } from "../lib/rules/parse.ts";
import { Refusal, type RefusalCode } from "../lib/rules/refusal.ts";
import { clientSchema, type Seating } from "./door.ts";
import { asRefusal } from "./errors.ts";
import { inRoom } from "./rate-limits.ts";
import { commandJob, storageDown, type Sender } from "./rooms/jobs.ts";
import { hashKey } from "./secrets.ts";
import type { Services } from "./services.ts";
import { keyIn, transfers } from "./transfer.ts";

const STATUS: Partial<Record<RefusalCode, number>> = {
  "wrong-key": 401,
  forbidden: 403,
  "not-found": 404,
  limit: 429,
  internal: 500,
  unavailable: 503,
};

const newRoomSchema = z.strictObject({
  system: z.string().max(64),
  options: jsonObject.default({}),
  key: newKeySchema,
});

const uploadSchema = z.strictObject({ client: clientSchema, command: z.looseObject({ type: z.literal("import") }) });

/** Express marks the errors that a bad request causes, such as a body that is not JSON, with their status. */
const requestFaultSchema = z.object({
  status: z.int().min(400).max(499),
  message: z.string(),
  limit: z.int().optional(),
});

function refusalFor({ message, limit }: z.output<typeof requestFaultSchema>): Refusal {
  return limit === undefined
    ? new Refusal("invalid", `The request is malformed: ${message}`)
    : new Refusal("limit", `A request can be at most ${bytesInWords(limit)}.`);
}

export interface Host {
  isHealthy(): Promise<boolean>;
  /** `isLocal` is for a visitor on this very machine, who may know its private addresses. */
  phoneOrigin(isLocal: boolean): string | null;
}

export function api(services: Services, host: Host): Router {
  const { rooms, door, limits, visitors, log } = services;
  const router = express.Router();
  router.use(
    (request, response, next) => {
      response.set("Cache-Control", "no-store");
      visitors.checkOrigin(request);
      next();
    },
    cors({ origin: true }),
  );

  async function asGm(request: Request<{ code: string }>, privilege: string): Promise<Seating> {
    const seating = await door.seat(request.params.code, keyIn(request) ?? "", visitors.addressOf(request));
    if (seating.seat.role !== "gm") throw new Refusal("forbidden", `Only the GM can ${privilege}.`);
    return seating;
  }

  router.get("/health", async (_request, response) => {
    if (!(await host.isHealthy())) throw storageDown();
    response.json({ status: "ok" });
  });

  // Only a page opened as localhost needs this. Anyone else already has an address that works.
  router.get("/address", (request, response) => {
    const isLocal = visitors.isLocal(request);
    response.json({ origin: isLoopback(request.hostname) ? host.phoneOrigin(isLocal) : null });
  });

  router.post("/rooms", express.json({ limit: LIMITS.commandBytes }), async (request, response) => {
    if (!request.is("json")) throw new Refusal("invalid", "Send the new room as application/json.");
    const { system, options, key } = parse(newRoomSchema, request.body, "The new room");
    limits.newRooms.spend(visitors.addressOf(request));
    response.status(201).json({ code: await rooms.create(system, options, hashKey(key)) });
  });

  router.get("/rooms/:code", async (request, response) => {
    const { identity, state } = await door.roomWithCode(request.params.code, visitors.addressOf(request));
    response.json({ code: identity.code, system: state.system });
  });

  router.delete("/rooms/:code", async (request, response) => {
    await rooms.delete((await asGm(request, "delete the room")).room);
    response.json({});
  });

  // Asked before the body is read, so that nobody else can send one, and again after, since the room may have been put away.
  const onlyGm: RequestHandler<{ code: string }> = (request, _response, next) =>
    asGm(request, "import a roster").then(() => next());
  // For a roster that is too large for the socket. Its client sends this one command, so a repeat counts once.
  router.post("/rooms/:code/roster", onlyGm, express.json({ limit: LIMITS.importBytes }), async (request, response) => {
    const { room, author } = await asGm(request, "import a roster");
    const { client, command } = parse(uploadSchema, request.body, "The roster");
    const { refusal } = await new Promise<Answer>((resolve, reject) => {
      const sender: Sender = {
        author,
        log,
        spend: () => limits.commands.spend(inRoom(room, author.seat)),
        answer: (_counter, answer) => resolve(answer),
        unsaved: () => reject(storageDown()),
      };
      room.submit(commandJob(sender, { seat: author.seat, client, counter: 1, settled: 0 }, command));
    });
    if (refusal) throw new Refusal(refusal.code, refusal.message);
    response.json({});
  });

  router.use(transfers(services));

  router.use(() => {
    throw new Refusal("not-found", "The API has no such route.");
  });

  const refuse: ErrorRequestHandler = (error: unknown, _request, response, _next) => {
    const fault = requestFaultSchema.safeParse(error).data;
    const refusal = fault ? refusalFor(fault) : asRefusal(error, log);
    response.status(fault?.status ?? STATUS[refusal.code] ?? 400).json(refusal);
  };
  return router.use(refuse);
}
