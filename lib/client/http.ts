import { bytesInWords, LIMITS } from "../room/limits.ts";
import { Refusal, type Reason } from "../rules/refusal.ts";
import { newKey } from "./keys.ts";

const ATTEMPTS = 4;
const TIMEOUT_MS = 8000;
const LONG_MS = 120_000;

export function unreachable(url: string): Refusal {
  return new Refusal("unavailable", `The Threestone server at ${url} cannot be reached.`);
}

/** Any link to the server will do. Socket.IO would take a link's path for a namespace. */
export function serverOrigin(url: string): string {
  try {
    const { protocol, origin } = new URL(url);
    if (protocol === "http:" || protocol === "https:") return origin;
  } catch {
    // Phones a few years old lack URL.canParse.
  }
  throw new Refusal("invalid", "A server's address starts with http:// or https://.");
}

export interface Request {
  /** POST with a body, and GET without, unless it is given. */
  method?: "DELETE";
  /** Bytes go as they are, and anything else as JSON. */
  body?: object;
  key?: string;
  /** For a whole room on its way in or out, which takes longer. */
  isLong?: true;
  /** Answers with the text, unparsed. */
  asText?: true;
}

async function attempt<T>(url: string, path: string, { method, body, key, isLong, asText }: Request): Promise<T> {
  const headers = {
    ...(body && { "content-type": "application/json" }),
    ...(key && { authorization: `Bearer ${key}` }),
  };
  const sent = body instanceof Uint8Array ? (body as Uint8Array<ArrayBuffer>) : body && JSON.stringify(body);
  const init = { method: method ?? (body ? "POST" : "GET"), headers, body: sent };
  let response: Response;
  let answer: unknown;
  try {
    response = await fetch(new URL(path, url), { ...init, signal: AbortSignal.timeout(isLong ? LONG_MS : TIMEOUT_MS) });
    answer = await (asText && response.ok ? response.text() : response.json());
  } catch {
    throw unreachable(url);
  }
  if (response.ok) return answer as T;
  const { code, message } = (answer ?? {}) as Partial<Reason>;
  // A gateway in between has errors of its own shape.
  throw typeof code === "string" && message ? new Refusal(code, message) : unreachable(url);
}

/** Every request here is safe to repeat. */
export async function request<T>(url: string, path: string, what: Request = {}): Promise<T> {
  for (let tries = 1; ; tries += 1) {
    try {
      return await attempt<T>(serverOrigin(url), path, what);
    } catch (error) {
      if (tries === ATTEMPTS || !(error instanceof Refusal) || error.code !== "unavailable") throw error;
      await new Promise((resolve) => setTimeout(resolve, 250 * tries));
    }
  }
}

export interface NewRoom {
  system: string;
  options?: object;
}

export interface CreatedRoom {
  code: string;
  gmKey: string;
}

export async function createRoom(url: string, { system, options }: NewRoom): Promise<CreatedRoom> {
  const gmKey = newKey();
  const { code } = await request<{ code: string }>(url, "/api/rooms", { body: { system, options, key: gmKey } });
  return { code, gmKey };
}

/** Makes a new room, with a new code and GM key, out of the JSON that a GM exported. */
export async function importRoom(url: string, file: string | Uint8Array): Promise<CreatedRoom> {
  const body = typeof file === "string" ? new TextEncoder().encode(file) : file;
  if (!(body instanceof Uint8Array)) throw new Refusal("invalid", "Give the file's text, or its bytes.");
  if (body.length > LIMITS.importBytes)
    throw new Refusal("limit", `An imported file can be at most ${bytesInWords(LIMITS.importBytes)}.`);
  const gmKey = newKey();
  const { code } = await request<{ code: string }>(url, "/api/rooms/import", { body, key: gmKey, isLong: true });
  return { code, gmKey };
}

export function roomPath(code: string): string {
  return `/api/rooms/${encodeURIComponent(code)}`;
}

/** With all its data, and for good. A room that is already gone is no error. */
export async function deleteRoom(url: string, { code, gmKey }: CreatedRoom): Promise<void> {
  await request(url, roomPath(code), { method: "DELETE", key: gmKey }).catch((error: unknown) => {
    if (!(error instanceof Refusal) || error.code !== "not-found") throw error;
  });
}
