/** What a device remembers of a room. "trial" marks one that "Try it" made. */
export type Memory = "player" | "gm" | "trial";

// A browser that blocks site data throws on the first touch. Its owner can still play until the page reloads.
const unsaved = new Map<string, string>();

function slot(code: string, memory: Memory): string {
  return `threestone.${code}.${memory}`;
}

export function recall(code: string, memory: Memory): string | null {
  try {
    return localStorage.getItem(slot(code, memory));
  } catch {
    return unsaved.get(slot(code, memory)) ?? null;
  }
}

export function remember(code: string, memory: Memory, value: string): void {
  try {
    localStorage.setItem(slot(code, memory), value);
  } catch {
    unsaved.set(slot(code, memory), value);
  }
}

/** Reads the key that a link carries, and takes it out of the address bar. */
export function takeKeyFromAddress(): string | null {
  const key = location.hash.slice(1);
  if (key) history.replaceState(history.state, "", location.pathname);
  return key || null;
}
