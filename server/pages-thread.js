// Plain JavaScript, so that a thread can load it as it is, from the sources and from an installed package alike.
import { createServer } from "node:http";
import { createRequire } from "node:module";
import { parentPort, workerData } from "node:worker_threads";

const next = /** @type {typeof import("next/dist/server/next.js").default} */ (createRequire(import.meta.url)("next"));

const server = createServer();
const app = next({ .../** @type {{ dir: string, dev: boolean }} */ (workerData), httpServer: server });
await app.prepare();
const handle = app.getRequestHandler();
server.on("request", (request, response) => void handle(request, response));
server.listen(0, "127.0.0.1", () => parentPort?.postMessage(server.address()));
