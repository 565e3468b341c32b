import { ensureInstalled, generatePrismaClient, runBin } from "./project.js";

await ensureInstalled();
generatePrismaClient();
// Next reloads the pages, and tsx restarts the server when its own code changes.
const watch = ["watch", "--clear-screen=false", "--exclude", ".next/**", "--exclude", "next.config.js"];
runBin("tsx", "tsx", [...watch, "server/cli/main.ts", "serve", "--dev", "--data", ".data", ...process.argv.slice(2)]);
