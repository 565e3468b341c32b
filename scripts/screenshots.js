import { ensureChromium } from "./chromium.js";
import { ensureBuilt, runBin } from "./project.js";

await ensureBuilt();
await ensureChromium();
runBin("@playwright/test", "playwright", ["test"], { SCREENSHOTS: "1" });
