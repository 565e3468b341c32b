import { createStore, type StoreApi } from "zustand/vanilla";
import type { Command } from "../room/commands/schema.ts";
import type { EntryView } from "../room/views.ts";
import { Refusal } from "../rules/refusal.ts";
import type { Client, Status } from "./client.ts";
import { censored, type View } from "./view.ts";

export type RoundEntry = Extract<EntryView, { type: "round" }>;

export interface RoomState {
  view: View;
  status: Status;
  /** An unbroken run of entries up to the newest. */
  log: readonly EntryView[];
  /** The followed fight's last round, once it is at hand. */
  lastRound: RoundEntry | null;
  /** The round whose reveal covers the screen. Its `entry` is null while that is being fetched. */
  reveal: { n: number; entry: RoundEntry | null; isReplay: boolean } | null;
  /** Why the last command was refused. */
  notice: { message: string } | null;
}

export interface RoomStore extends StoreApi<RoomState> {
  client: Client;
  /** Resolves to whether the command went through. A refusal becomes the notice. */
  send: (command: Command) => Promise<boolean>;
  readEarlier: () => Promise<void>;
  replay: () => void;
  endReveal: () => void;
  dismissNotice: () => void;
}

/** Both runs are unbroken. Where they do not meet, the older one is let go. */
function joinLogs(older: readonly EntryView[], newer: readonly EntryView[]): readonly EntryView[] {
  const [first, last] = [newer[0], older.at(-1)];
  if (!first || last?.n === newer.at(-1)?.n) return older;
  return last && last.n >= first.n - 1 ? [...older.filter(({ n }) => n < first.n), ...newer] : newer;
}

function roundIn(log: readonly EntryView[], n: number | null): RoundEntry | null {
  const entry = log.findLast((one) => one.n === n);
  return entry?.type === "round" ? entry : null;
}

/** A player's screen is only taken over for a fight of their own. */
function isOnStage({ role, fight }: View): boolean {
  return role !== "player" || (fight?.combatants.some(({ isMine }) => isMine) ?? false);
}

/** `seen` is the last entry that this screen showed, perhaps before a reload. A later round is revealed at once. */
export function createRoomStore(client: Client, seen: number | null, onSeen: (n: number) => void): RoomStore {
  const { view, status } = client;
  const store = createStore<RoomState>()(() => ({
    view,
    status,
    log: view.log,
    lastRound: null,
    reveal: null,
    notice: null,
  }));
  let newest = seen ?? view.log.at(-1)?.n ?? 0;
  let fetching: number | null = null;
  onSeen(newest);

  async function fetchRound(n: number): Promise<void> {
    fetching = n;
    const entry = roundIn(await client.readLog(n + 1).catch(() => []), n);
    fetching = null;
    store.setState(({ view: now, lastRound, reveal }) => ({
      lastRound: now.fight?.lastRound === n ? entry : lastRound,
      reveal: reveal?.n === n ? entry && { ...reveal, entry } : reveal,
    }));
  }

  // The view and the reveal change in one step, so that no frame shows a result ahead of its animation.
  function takeView(next: View): void {
    const state = store.getState();
    const log = censored(joinLogs(state.log, next.log), next, next.role);
    const n = next.fight?.lastRound ?? null;
    const lastRound = state.lastRound?.n === n ? state.lastRound : roundIn(log, n);
    const isUndone = next.log.some((entry) => entry.type === "undo" && entry.entry === state.reveal?.n);
    // Turning to another fight is no reason to sit through its last round, unless it is one's own.
    const hasTurned = next.role !== "player" && next.fight?.id !== state.view.fight?.id;
    const isNew = n !== null && n > newest && !hasTurned;
    newest = Math.max(newest, n ?? 0);
    const reveal = isNew && isOnStage(next) ? { n, entry: lastRound, isReplay: false } : isUndone ? null : state.reveal;
    store.setState({ view: next, log, lastRound, reveal });
    if (n !== null && !lastRound && fetching !== n) void fetchRound(n);
  }

  takeView(view);
  client.subscribe(takeView);
  client.subscribeToStatus((next) => store.setState({ status: next }));

  async function send(command: Command): Promise<boolean> {
    store.setState({ notice: null });
    try {
      await client.send(command);
      return true;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      store.setState({ notice: { message: error.message } });
      return false;
    }
  }

  return {
    ...store,
    client,
    send,
    async readEarlier() {
      const first = store.getState().log[0]?.n ?? 1;
      // Often nobody asked, so a failure makes no noise. The button that asks is still there.
      const earlier = first > 1 ? await client.readLog(first).catch(() => []) : [];
      store.setState(({ log }) => (log[0]?.n === first ? { log: [...earlier, ...log] } : {}));
    },
    replay: () =>
      store.setState(({ lastRound: entry }) => ({ reveal: entry && { n: entry.n, entry, isReplay: true } })),
    endReveal() {
      onSeen(newest);
      store.setState({ reveal: null });
    },
    dismissNotice: () => store.setState({ notice: null }),
  };
}
