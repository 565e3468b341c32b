import { once } from "node:events";
import { existsSync } from "node:fs";
import type { IncomingMessage, ServerResponse } from "node:http";
import type { AddressInfo, Socket } from "node:net";
import { join } from "node:path";
import { Worker } from "node:worker_threads";
import { createProxyServer } from "httpxy";
import { originOf } from "./address.ts";
import { PACKAGE_ROOT } from "./package-info.ts";

export interface Pages {
  serve(request: IncomingMessage, response: ServerResponse): void;
  /** Hot reloading has a WebSocket of its own. */
  upgrade?: (request: IncomingMessage, socket: Socket, head: Buffer) => void;
}

/**
 * Next runs on a thread of its own, behind a loopback port. On the rooms' thread it would hold up every table while it
 * renders a page, tax every promise with its async hooks, and swallow uncaught errors.
 */
export async function nextPages(dev: boolean): Promise<Pages> {
  if (!dev && !existsSync(join(PACKAGE_ROOT, ".next", "BUILD_ID"))) {
    throw new Error("The pages have not been built. Run `npm run build` first.");
  }
  const thread = new Worker(join(PACKAGE_ROOT, "server", "pages-thread.js"), {
    workerData: { dir: PACKAGE_ROOT, dev },
    env: { ...process.env, NEXT_TELEMETRY_DISABLED: "1", NODE_ENV: dev ? "development" : "production" },
    execArgv: [],
  });
  thread.once("exit", (status) => {
    throw new Error(`The thread that serves the pages stopped with status ${status}.`);
  });
  const [{ address, port }] = (await once(thread, "message")) as [AddressInfo];
  const proxy = createProxyServer({ target: originOf(address, port) });
  return {
    serve: (request, response) => void proxy.web(request, response).catch(() => response.destroy()),
    upgrade: dev
      ? (request, socket, head) => void proxy.ws(request, socket, {}, head).catch(() => socket.destroy())
      : undefined,
  };
}
