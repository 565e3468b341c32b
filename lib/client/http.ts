import { Refusal, type Reason } from "../rules/refusal.ts";
import { newKey } from "./keys.ts";

const ATTEMPTS = 4;
const TIMEOUT_MS = 8000;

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
  body?: object;
  key?: string;
}

async function attempt<T>(url: string, path: string, { method, body, key }: Request): Promise<T> {
  const headers = {
    ...(body && { "content-type": "application/json" }),
    ...(key && { authorization: `Bearer ${key}` }),
  };
  const init = { method: method ?? (body ? "POST" : "GET"), headers, body: body && JSON.stringify(body) };
  let response: Response;
  let answer: unknown;
  try {
    response = await fetch(new URL(path, url), { ...init, signal: AbortSignal.timeout(TIMEOUT_MS) });
    answer = await response.json();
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

export function roomPath(code: string): string {
  return `/api/rooms/${encodeURIComponent(code)}`;
}

/** With all its data, and for good. A room that is already gone is no error. */
export async function deleteRoom(url: string, { code, gmKey }: CreatedRoom): Promise<void> {
  await request(url, roomPath(code), { method: "DELETE", key: gmKey }).catch((error: unknown) => {
    if (!(error instanceof Refusal) || error.code !== "not-found") throw error;
  });
}
