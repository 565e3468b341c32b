import { ensureChromium } from "./chromium.js";
import { ensureBuilt, runBin } from "./project.js";

await ensureBuilt();
await ensureChromium();
runBin("prettier", "prettier", ["--check", "."]);
runBin("eslint", "eslint", ["--max-warnings", "0", "."]);
runBin("typescript", "tsc", []);
runBin("vitest", "vitest", ["run"]);
runBin("@playwright/test", "playwright", ["test"]);
