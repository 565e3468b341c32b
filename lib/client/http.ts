import { Refusal, type Reason } from "../rules/refusal.ts";
import { newKey } from "./keys.ts";

const ATTEMPTS = 4;
const TIMEOUT_MS = 8000;

export function unreachable(url: string): Refusal {
  return new Refusal("unavailable", `The Threestone server at ${url} cannot be reached.`);
}

async function attempt<T>(url: string, path: string, body?: object): Promise<T> {
  const init = body && { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(body) };
  let response: Response;
  let answer: unknown;
  try {
    response = await fetch(new URL(path, url), { ...init, signal: AbortSignal.timeout(TIMEOUT_MS) });
    answer = await response.json();
  } catch {
    throw unreachable(url);
  }
  if (response.ok) return answer as T;
  const { code, message } = answer as Reason;
  throw new Refusal(code, message);
}

/** Every request here is safe to repeat. */
export async function request<T>(url: string, path: string, body?: object): Promise<T> {
  for (let tries = 1; ; tries += 1) {
    try {
      return await attempt<T>(url, path, body);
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
  const { code } = await request<{ code: string }>(url, "/api/rooms", { system, options, key: gmKey });
  return { code, gmKey };
}
