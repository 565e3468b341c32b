/** What a device remembers of a room. "trial" marks one that "Try it" made, and "pass" a takeover that is under way. */
export type Memory = "player" | "gm" | "trial" | "visit" | "pass";
/** What it remembers under `THIS_DEVICE` or a system's id, in place of a room's code. */
export type Preference = "shortcuts" | "primer" | "sound";

export const THIS_DEVICE = "device";

// A browser that blocks site data throws on the first touch. Its owner can still play until the page reloads.
const unsaved = new Map<string, string>();

/** A borrowed seat is kept for the tab alone, and leaves the device's own seat as it was. */
export type Keeping = "device" | "tab";

function storage(keeping: Keeping): Storage {
  return keeping === "tab" ? sessionStorage : localStorage;
}

function slot(code: string, memory: Memory | Preference): string {
  return `threestone.${code}.${memory}`;
}

export function recall(code: string, memory: Memory | Preference, keeping: Keeping = "device"): string | null {
  try {
    return storage(keeping).getItem(slot(code, memory));
  } catch {
    return unsaved.get(keeping + slot(code, memory)) ?? null;
  }
}

/** Null forgets it. */
export function remember(
  code: string,
  memory: Memory | Preference,
  value: string | null,
  keeping: Keeping = "device",
): void {
  try {
    if (value === null) storage(keeping).removeItem(slot(code, memory));
    else storage(keeping).setItem(slot(code, memory), value);
  } catch {
    if (value === null) unsaved.delete(keeping + slot(code, memory));
    else unsaved.set(keeping + slot(code, memory), value);
  }
}

export interface Visit {
  code: string;
  system: string;
  at: number;
  /** A few names by which to know the room again. */
  names: string[];
}

export function noteVisit(visit: Visit): void {
  remember(visit.code, "visit", JSON.stringify(visit));
}

/** The latest first. */
export function visits(): Visit[] {
  try {
    const noted = Object.entries<string>(localStorage).filter(([name]) => /^threestone\.\w+\.visit$/.test(name));
    return noted.map(([, visit]) => JSON.parse(visit) as Visit).sort((a, b) => b.at - a.at);
  } catch {
    return [];
  }
}

export function forgetRoom(code: string): void {
  for (const memory of ["player", "gm", "trial", "visit", "pass"] as const) remember(code, memory, null);
}

/** Reads the key or pass that a link carries, and takes it out of the address bar. */
export function takeFragment(): string | null {
  const fragment = location.hash.slice(1);
  if (fragment) history.replaceState(history.state, "", location.pathname);
  return fragment || null;
}
