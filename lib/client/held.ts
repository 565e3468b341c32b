import type { Entrance } from "./connect.ts";
import { newKey } from "./keys.ts";
import { passIn } from "./passes.ts";
import { recall, remember, takeFragment, type Keeping } from "./saved.ts";

const SWITCH_SEATS = "This device already has a seat in this room. Give it up, and take the one in this link?";

export interface Held {
  entrance: Entrance | null;
  isFromLink: boolean;
}

interface Takeover {
  pass: string;
  key: string;
}

function takeoverUnderWay(code: string, role: string, keeping: Keeping): Takeover | null {
  const noted = JSON.parse(recall(code, "pass", keeping) ?? "null") as (Takeover & { role: string }) | null;
  return noted?.role === role ? { pass: noted.pass, key: noted.key } : null;
}

/** The key or pass in the link, else what this tab or this device has kept. */
export function findHeld(code: string, role: "player" | "gm"): Held {
  const fragment = takeFragment();
  const linked = fragment === null ? null : passIn(fragment);
  const kept = recall(code, role);
  const isSwitch = role === "player" && fragment !== null && kept !== null && fragment !== kept && !linked?.lends;
  const isTaken = fragment !== null && (!isSwitch || confirm(SWITCH_SEATS));

  if (isTaken && !linked) return { entrance: { code, key: fragment }, isFromLink: true };
  // A pass works once, so the new key is kept before it is used: a reload in mid-takeover must find it.
  if (isTaken && linked) {
    const keeping = linked.lends && kept !== null ? "tab" : "device";
    if (takeoverUnderWay(code, role, keeping)?.pass !== linked.pass)
      remember(code, "pass", JSON.stringify({ role, pass: linked.pass, key: newKey() }), keeping);
  }
  const takeover = takeoverUnderWay(code, role, "tab") ?? takeoverUnderWay(code, role, "device");
  if (takeover) return { entrance: { code, ...takeover }, isFromLink: true };
  return { entrance: kept ? { code, key: kept } : null, isFromLink: false };
}

function isTakeoverOf(code: string, key: string, keeping: Keeping): boolean {
  return recall(code, "pass", keeping)?.includes(JSON.stringify(key)) ?? false;
}

/** Once a key has got in, it is the device's own, unless it is borrowed for this tab. */
export function keepKey(code: string, role: "player" | "gm", key: string): void {
  if (isTakeoverOf(code, key, "tab")) return;
  remember(code, role, key);
  if (isTakeoverOf(code, key, "device")) remember(code, "pass", null);
}

/** After a pass is refused, the next visit goes back to whatever key the device had. */
export function dropTakeover(entrance: Entrance): void {
  if (!("pass" in entrance) || entrance.key === undefined) return;
  for (const keeping of ["tab", "device"] as const)
    if (isTakeoverOf(entrance.code, entrance.key, keeping)) remember(entrance.code, "pass", null, keeping);
}
