import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { ensureBuilt, ROOT } from "./project.js";

await ensureBuilt();
// The server takes over this process, so that signals reach it.
process.argv.splice(2, 0, "serve");
await import(pathToFileURL(join(ROOT, "dist", "cli.js")).href);
