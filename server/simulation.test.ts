import { expect, test } from "vitest";
import { SYSTEMS } from "../lib/room/testing/systems.ts";
import { openLab } from "./testing/lab.ts";
import { playEvening } from "./testing/simulation/evening.ts";

/** Each of these has failed. A seed that fails in `npm run soak` is added here. */
const ONCE_FAILED = {
  8: "a lost frame that nothing follows is noticed",
  22: "frames that came ahead of a lost greeting are not taken for the next connection's",
};

/** `npm run soak` sets it, as `FIRST-LAST` or one seed. */
const [first, last = first] = (process.env.SEEDS ?? "1-24").split("-").map(Number);
const range = Array.from({ length: last - first + 1 }, (_, index) => first + index);

async function failuresAmong(seeds, seen?) {
  const inLab = await openLab();
  const failures = [];
  for (const seed of seeds) {
    const nodes = seed % 3 === 0 ? 2 : 1;
    await inLab(seed, (lab) => playEvening(lab, seed, seen), nodes).catch(({ message }) =>
      failures.push([seed, message]),
    );
  }
  return failures;
}

test(
  "through lost, late and repeated frames, restarts and failed writes, every screen ends on the stored state",
  { timeout: 30_000 + range.length * 1000 },
  async () => {
    const seen = {};
    const failures = await failuresAmong(range, seen);
    if (process.env.SEEDS) console.log(JSON.stringify(seen));
    expect(failures).toEqual([]);
    if (range.length < 24) return;
    const kinds = ["frame lost", "frame late", "frame repeated", "write slow", "write refused", "write unconfirmed"];
    for (const kind of [
      ...kinds,
      "server restarted",
      "link cut",
      "command broken off",
      "notice lost",
      "write lost",
      ...SYSTEMS.map((system) => `${system} round`),
    ])
      expect(seen[kind], kind).toBeGreaterThan(0);
  },
);

test.each(Object.entries(ONCE_FAILED))("seed %s: %s", async (seed) => {
  expect(await failuresAmong([Number(seed)])).toEqual([]);
});
