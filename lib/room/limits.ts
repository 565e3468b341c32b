export const LIMITS = {
  characters: 200,
  players: 100,
  spectators: 2000,
  runningEncounters: 50,
  commandBytes: 64 * 1024,
  /** Commands that one client may have on their way at once. */
  window: 64,
  /** Clients of one seat whose counters are remembered. Every page load is a new one. */
  clientsPerSeat: 64,
  undos: 30,
} as const;
