import { ensureBuilt, runBin } from "./project.js";

await ensureBuilt();
// The clients of 50 tables share this one process, and must keep up with the server to load it fully.
runBin("tsx", "tsx", [
  "--min-semi-space-size=64",
  "--max-semi-space-size=64",
  "bench/main.ts",
  ...process.argv.slice(2),
]);
