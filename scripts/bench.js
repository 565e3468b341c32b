import { ensureBuilt, runBin } from "./project.js";

await ensureBuilt();
runBin("tsx", "tsx", ["bench/main.ts", ...process.argv.slice(2)]);
