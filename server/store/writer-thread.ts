import { parentPort, workerData } from "node:worker_threads";
import { createBirpc } from "birpc";
import { connectTo, sqliteStore } from "./sqlite.ts";

/** The commands that write beside a running server hold the database for far less than this. */
const LOCKED_MS = 1000;

const file = workerData as string;

createBirpc(sqliteStore(await connectTo(file, LOCKED_MS), file, LOCKED_MS), {
  post: (message) => parentPort?.postMessage(message),
  on: (listener) => parentPort?.on("message", listener),
});
