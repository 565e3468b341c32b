import { pipeline } from "node:stream/promises";
import express, { type Request, type RequestHandler, type Router } from "express";
import * as z from "zod";
import { newKeySchema } from "../lib/room/commands/schema.ts";
import { exportOf } from "../lib/room/history/export.ts";
import { LIMITS } from "../lib/room/limits.ts";
import { parse } from "../lib/rules/parse.ts";
import { messageOf } from "./errors.ts";
import { pacer } from "./pacing.ts";
import { inRoom } from "./rate-limits.ts";
import { roleIn } from "./rooms/viewer.ts";
import { hashKey } from "./secrets.ts";
import type { Services } from "./services.ts";

const CHUNK_LENGTH = 32 * 1024;

const exportSchema = z.object({
  format: z.enum(["markdown", "json"], 'must be "markdown" or "json"'),
  fight: z.coerce.number("must be a fight's number").int().optional(),
});

export function keyIn(request: Request): string | undefined {
  return /^Bearer (.*)/i.exec(request.get("authorization") ?? "")?.[1];
}

/** Markdown comes a line at a time, which is too little to send and too slow to make without a break. */
async function* inChunks(pieces: AsyncIterable<string>): AsyncGenerator<string> {
  const pause = pacer();
  let chunk = "";
  for await (const piece of pieces) {
    chunk += piece;
    await pause();
    if (chunk.length < CHUNK_LENGTH) continue;
    yield chunk;
    chunk = "";
  }
  yield chunk;
}

/** The routes by which a room leaves as a file, and by which a file becomes a room. */
export function transfers({ rooms, door, limits, visitors, log }: Services): Router {
  const router = express.Router();

  const send: RequestHandler<{ code?: string; token?: string }> = async (request, response) => {
    const address = visitors.addressOf(request);
    const { room, ticket } = await door.enter({ ...request.params, key: keyIn(request) }, address);
    const wanted = parse(exportSchema, request.query, "The export");
    limits.exports.spend(inRoom(room, ticket.author?.seat ?? address));
    const text = exportOf(await rooms.archiveOf(room).chronicle(room.state, roleIn(room.state, ticket)), wanted);
    response.attachment(`threestone.${wanted.format === "json" ? "json" : "md"}`);
    // Once it has begun, a failure can only break the connection, so that half a file is never taken for a whole one.
    await pipeline(inChunks(text), response).catch((error: unknown) =>
      log.warn({ cause: messageOf(error) }, "an export was cut short"),
    );
  };
  router.get(["/rooms/:code/export", "/watch/:token/export"], send);

  const countNewRoom: RequestHandler = (request, _response, next) => {
    limits.newRooms.spend(visitors.addressOf(request));
    next();
  };
  const file = express.raw({ type: () => true, limit: LIMITS.importBytes });
  router.post("/rooms/import", countNewRoom, file, async (request, response) => {
    const key = parse(newKeySchema, keyIn(request) ?? "", "The new GM key, sent as a bearer token");
    const bytes = request.body instanceof Uint8Array ? request.body : new Uint8Array();
    response.status(201).json({ code: await rooms.import(bytes, hashKey(key)) });
  });
  return router;
}
