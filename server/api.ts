import express, { type ErrorRequestHandler, type Router } from "express";
import * as z from "zod";
import { isLoopback } from "../lib/room/addresses.ts";
import { LIMITS } from "../lib/room/limits.ts";
import { jsonObject } from "../lib/rules/fields.ts";
import { parse } from "../lib/rules/parse.ts";
import { Refusal, type RefusalCode } from "../lib/rules/refusal.ts";
import { asRefusal } from "./errors.ts";
import { hashKey, newKeySchema } from "./secrets.ts";
import type { Services } from "./sockets.ts";

const STATUS: Partial<Record<RefusalCode, number>> = { "not-found": 404, limit: 429, internal: 500, unavailable: 503 };

const newRoomSchema = z.strictObject({
  system: z.string().max(64),
  options: jsonObject.default({}),
  key: newKeySchema,
});

/** Express marks the errors that a bad request causes, such as a body that is not JSON, with their status. */
const requestFaultSchema = z.object({ status: z.int().min(400).max(499), message: z.string() });

function refusalFor({ status, message }: z.output<typeof requestFaultSchema>): Refusal {
  return status === 413
    ? new Refusal("limit", `A request can be at most ${LIMITS.commandBytes / 1024} KiB.`)
    : new Refusal("invalid", `The request is malformed: ${message}`);
}

export function api({ rooms, door, limits, log }: Services, phoneOrigin: () => string | null): Router {
  const router = express.Router();
  router.use((_request, response, next) => {
    response.set("Cache-Control", "no-store");
    next();
  });

  router.get("/health", (_request, response) => {
    response.json({ status: "ok" });
  });

  // Only a page opened as localhost needs this. Anyone else already has an address that works.
  router.get("/address", (request, response) => {
    response.json({ origin: isLoopback(request.hostname) ? phoneOrigin() : null });
  });

  router.post("/rooms", express.json({ limit: LIMITS.commandBytes }), async (request, response) => {
    if (!request.is("json")) throw new Refusal("invalid", "Send the new room as application/json.");
    const { system, options, key } = parse(newRoomSchema, request.body, "The new room");
    limits.newRooms.spend(request.ip ?? "");
    response.status(201).json({ code: await rooms.create(system, options, hashKey(key)) });
  });

  router.get("/rooms/:code", async (request, response) => {
    const { identity, state } = await door.roomWithCode(request.params.code, request.ip ?? "");
    response.json({ code: identity.code, system: state.system });
  });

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
