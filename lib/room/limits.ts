export const LIMITS = {
  characters: 200,
  players: 100,
  spectators: 2000,
  runningEncounters: 50,
  commandBytes: 64 * 1024,
  importBytes: 2 * 1024 * 1024,
  /** Commands that one client may have on their way at once. */
  window: 64,
  /** Clients of one seat that can be connected, and whose counters are remembered. Every page load is a new one. */
  clientsPerSeat: 64,
  /** Of all a room's sheets together. */
  sheetBytes: 1024 * 1024,
  /** Of the events that a round keeps, give or take a turn. Fights that run at once share it by their size. */
  roundBytes: 1024 * 1024,
  undos: 60,
  /** Of all a room's undos together. The newest of the GM's is always kept. */
  undoBytes: 2 * 1024 * 1024,
  /** Chat lines deleted one by one, since the chat was last cleared. */
  deletedLines: 500,
  passMinutes: 15,
} as const;

export function bytesInWords(bytes: number): string {
  return bytes < 2 ** 20 ? `${bytes / 2 ** 10} KiB` : `${bytes / 2 ** 20} MiB`;
}
