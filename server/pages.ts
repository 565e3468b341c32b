import { existsSync } from "node:fs";
import { Server, type IncomingMessage, type ServerResponse } from "node:http";
import { createRequire } from "node:module";
import { join } from "node:path";
import type { NextServer, NextServerOptions } from "next/dist/server/next.js";
import { PACKAGE_ROOT } from "./package-info.ts";

export type PageHandler = (request: IncomingMessage, response: ServerResponse) => Promise<void>;

export async function nextPages(dev: boolean): Promise<PageHandler> {
  if (!dev && !existsSync(join(PACKAGE_ROOT, ".next", "BUILD_ID"))) {
    throw new Error("The pages have not been built. Run `npm run build` first.");
  }
  // Next reads these as it loads.
  Object.assign(process.env, { NEXT_TELEMETRY_DISABLED: "1", NODE_ENV: dev ? "development" : "production" });
  const next = createRequire(import.meta.url)("next") as (
    options: NextServerOptions & { httpServer?: Server },
  ) => NextServer;
  // Next listens for WebSocket upgrades on the server that it is given. Only hot reloading needs the real one.
  const app = next({ dir: PACKAGE_ROOT, dev, httpServer: dev ? undefined : new Server() });
  await app.prepare();
  return app.getRequestHandler();
}
