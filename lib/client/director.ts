import { createStore, type StoreApi } from "zustand/vanilla";
import type { Id } from "../rules/ruleset.ts";
import type { RoomStore } from "./room-store.ts";
import type { FightView } from "./view.ts";

/** How long a fight keeps the screen from one that merely stirs, and how long its ending keeps it from a reveal. */
export const DWELL_MS = 8000;
export const ENDING_MS = 3000;

export interface Director extends StoreApi<{ pinned: Id | null }> {
  /** Holds the screen on one fight until it is over. Null lets go. */
  pin: (fight: Id | null) => void;
  /** Directs until the function that it returns is called. */
  start: () => () => void;
}

/**
 * Turns a screen that nobody touches to wherever the action is. A round that is resolved while another's reveal
 * plays is passed over, so the screen is never behind the room.
 */
export function createDirector(store: RoomStore, isWatched: () => boolean): Director {
  const { client } = store;
  const state = createStore<{ pinned: Id | null }>()(() => ({ pinned: null }));
  let known = new Map<Id, FightView>();
  /** The fights that have moved on since they were last on screen, the latest last. */
  let stirred: Id[] = [];
  let shownAt = 0;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function turnTo(id: Id): void {
    shownAt = Date.now();
    client.follow(id);
  }

  function isBusy(): boolean {
    const { reveal } = store.getState();
    return reveal !== null && !reveal.isReplay && isWatched();
  }

  function moveOn(): void {
    clearTimeout(timer);
    const { fight, fights } = client.view;
    if (!fight || store.getState().reveal || (fight.step && state.getState().pinned === fight.id)) return;
    const running = fights.filter((one) => one.step && one !== fight);
    const next =
      stirred.findLast((id) => running.some((one) => one.id === id)) ?? (fight.step ? null : running.at(-1)?.id);
    const wait = shownAt + DWELL_MS - Date.now();
    if (!next) return;
    if (wait > 0) timer = setTimeout(moveOn, wait);
    else turnTo(next);
  }

  function takeView(): void {
    const { fight, fights } = client.view;
    const earlier = known;
    known = new Map(fights.map((one) => [one.id, one]));
    const moved = fights.filter(({ id, step }) => !earlier.has(id) || earlier.get(id)?.step?.id !== step?.id);
    stirred = [...stirred, ...moved.map(({ id }) => id)].filter(
      (id, place, all) => id !== fight?.id && all.lastIndexOf(id) === place,
    );
    if (fight && moved.includes(fight)) shownAt = Date.now();
    const { pinned } = state.getState();
    if (pinned !== null && !known.get(pinned)?.step) state.setState({ pinned: null });
    else if (pinned !== null) return;

    const others = moved.filter((one) => one !== fight);
    const resolved = others.findLast(({ id, lastRound }) => (lastRound ?? 0) > (earlier.get(id)?.lastRound ?? 0));
    const isEnding = !fight?.step && Date.now() < shownAt + ENDING_MS;
    if (resolved?.lastRound && !isBusy() && !isEnding) {
      turnTo(resolved.id);
      store.setState({ reveal: { n: resolved.lastRound, entry: store.getState().lastRound, isReplay: false } });
      return;
    }
    // A fight that begins on an idle stage is not kept waiting.
    const begun = others.findLast(({ id, step }) => step && !earlier.has(id));
    if (begun && !fight?.step && !isBusy()) turnTo(begun.id);
    else if (fight && !earlier.has(fight.id)) turnTo(fight.id);
    else moveOn();
  }

  return {
    ...state,
    pin(fight) {
      state.setState({ pinned: fight });
      if (fight === null) moveOn();
      else turnTo(fight);
    },
    start() {
      const { fight, fights } = client.view;
      known = new Map(fights.map((one) => [one.id, one]));
      const first = fights.findLast(({ step }) => step) ?? fight;
      if (first) turnTo(store.getState().reveal && fight ? fight.id : first.id);
      const stops = [
        client.subscribe(takeView),
        store.subscribe(({ reveal }, before) => {
          if (reveal || !before.reveal) return;
          shownAt = Date.now();
          moveOn();
        }),
        () => clearTimeout(timer),
      ];
      return () => stops.forEach((stop) => stop());
    },
  };
}
