import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { createDirector, DWELL_MS, ENDING_MS } from "./director.ts";
import { createRoomStore } from "./room-store.ts";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** A spectator's store over three running fights, which the test moves on by hand. */
function stage({ isWatched = true } = {}) {
  const listeners = new Set();
  let fights = ["a", "b", "c"].map((id, place) => ({ id, lastRound: null, step: { id: place } }));
  let [log, following, steps] = [[], null, 3];
  const publish = () => [...listeners].forEach((listener) => listener(client.view));
  const client = {
    get view() {
      return { role: "spectator", log, fights, fight: fights.find(({ id }) => id === following) ?? fights.at(-1) };
    },
    subscribe: (listener) => (listeners.add(listener), () => listeners.delete(listener)),
    subscribeToStatus() {},
    follow: (id) => ((following = id), publish()),
  };
  const store = createRoomStore(client, null, () => {});
  const director = createDirector(store, () => isWatched);
  director.start();
  function step(id, changes = {}) {
    fights = fights.map((one) => (one.id === id ? { ...one, step: { id: steps++ }, ...changes } : one));
    publish();
  }
  function round(id, changes = {}) {
    log = [...log, { type: "round", n: log.length + 1, encounter: id }];
    step(id, { lastRound: log.length, ...changes });
  }
  const onScreen = () => [store.getState().view.fight.id, store.getState().reveal?.entry.encounter];
  return { store, director, step, round, onScreen };
}

test("a round that lands during another's reveal is passed over, and its fight is shown later", () => {
  const { store, round, onScreen } = stage();
  round("a");
  round("b");
  expect(onScreen()).toEqual(["a", "a"]);
  store.endReveal();
  expect(onScreen()).toEqual(["a", undefined]);
  vi.advanceTimersByTime(DWELL_MS);
  expect(onScreen()).toEqual(["b", undefined]);
});

test("a background tab keeps only the latest reveal", () => {
  const { round, onScreen } = stage({ isWatched: false });
  round("a");
  round("b");
  expect(onScreen()).toEqual(["b", "b"]);
});

test("a quiet fight gives way to one that moves on a step", () => {
  const { step, onScreen } = stage();
  step("a");
  expect(onScreen()).toEqual(["c", undefined]);
  vi.advanceTimersByTime(DWELL_MS);
  expect(onScreen()).toEqual(["a", undefined]);
});

test("a pin holds until its fight is over, and the ending has its moment", () => {
  const { store, director, round, onScreen } = stage();
  director.pin("a");
  round("b");
  vi.advanceTimersByTime(2 * DWELL_MS);
  expect(onScreen()).toEqual(["a", undefined]);
  round("a", { step: null });
  store.endReveal();
  round("b");
  expect(onScreen()).toEqual(["a", undefined]);
  vi.advanceTimersByTime(ENDING_MS);
  round("c");
  expect(onScreen()).toEqual(["c", "c"]);
});
