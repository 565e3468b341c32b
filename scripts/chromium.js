import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fail, run } from "./project.js";

const NAMES = ["chromium", "chromium-browser", "google-chrome"];

/** @param {string} name */
function onPath(name) {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  return folders.map((folder) => join(folder, name)).find(existsSync);
}

/** How Playwright should start the browser. With no `executablePath` it uses its own. */
export function launchOptions() {
  return {
    executablePath: process.env.CHROMIUM_PATH || NAMES.map(onPath).find(Boolean),
    // table.test stands in for a laptop's name on a LAN: plain HTTP, and not a secure context.
    args: ["--disable-quic", "--host-resolver-rules=MAP table.test 127.0.0.1"],
  };
}

export async function ensureChromium() {
  const { chromium } = await import("@playwright/test");
  const { executablePath } = launchOptions();
  if (executablePath && !existsSync(executablePath))
    fail(`CHROMIUM_PATH names ${executablePath}, which does not exist.`);
  if (executablePath || existsSync(chromium.executablePath())) return;
  if (!onPath("apt-get") || process.getuid?.() !== 0)
    fail(
      "The browser tests need Chromium. Install it (on Debian: sudo apt-get install chromium), " +
        "or set CHROMIUM_PATH to your Chrome or Chromium.",
    );
  console.log("No Chromium was found, so Debian's is being installed. To use your own, set CHROMIUM_PATH.");
  run("apt-get", ["update"]);
  run("apt-get", ["install", "--yes", "--no-install-recommends", "chromium"], { DEBIAN_FRONTEND: "noninteractive" });
}
