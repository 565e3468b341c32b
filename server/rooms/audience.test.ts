import { describe, expect, onTestFinished, test, vi } from "vitest";
import { applyCommand } from "../../lib/room/commands/apply.ts";
import { newRoom } from "../../lib/room/seats.ts";
import { hashKey, worldAt } from "../secrets.ts";
import { frameDecoder } from "../testing/frames.ts";
import { proxyTo } from "../testing/proxy.ts";
import { serve } from "../testing/serve.ts";
import { attack, choose, enter, fight, flush, lobby, nextStatus, POWER, SKILL } from "../testing/table.ts";
import { until } from "../testing/until.ts";
import { Audience } from "./audience.ts";
import { joined, Viewer } from "./viewer.ts";

/** Bram, the GM, a spectator and the public link, each behind a proxy that keeps what it is sent. */
async function eavesdroppers({ port }, { code, gm, players }) {
  const entrances = [
    { code, key: players[1].client.key },
    { code, key: gm.key },
    { code, watch: true },
    { token: gm.view.gm.watchToken },
  ];
  const taps = [];
  for (const entrance of entrances) {
    const proxy = await proxyTo(port);
    taps.push({ client: await enter(proxy.url, entrance), frames: proxy.frames.down });
  }
  return taps;
}

function withoutChance(frames, { code, gm }) {
  const { seats, characters, fights } = gm.view;
  const ids = [...seats, ...characters, ...fights].map(({ id }) => id);
  return [code, gm.view.gm.watchToken, ...ids].reduce(
    (text, random, index) => text.replaceAll(`"${random}"`, `"#${index}"`),
    frames
      .filter((frame) => !frame.startsWith("0"))
      .join("\n")
      .replace(/"(sid|now|at)":[^,}]+/g, '"$1"'),
  );
}

/** What the others are sent while Ada makes each of these choices in turn, and after they reconnect. */
async function overheard(choicesFor) {
  const server = await serve();
  const table = await fight(server.url, ["Ada", "Bram", "Cy"]);
  const [ada, bram, cy] = table.players;
  const taps = await eavesdroppers(server, table);
  for (const choice of choicesFor(bram, cy)) {
    await choose(ada, choice).catch(() => undefined);
    await Promise.all(taps.map(({ client }) => until(client, ({ waitingFor }) => waitingFor.length === 2)));
  }
  for (const { client } of taps) await client.readLog(99);
  const live = taps.map(({ frames }) => withoutChance(frames.splice(0), table));

  const again = [];
  for (const { client, frames } of taps) {
    const back = nextStatus(client, "connected");
    client.reconnect();
    await back;
    again.push(withoutChance([frames.findLast((frame) => frame.includes('"snapshot"'))], table));
  }
  return { live, again };
}

describe("until the reveal, everyone else receives the same", () => {
  const usual = (bram) => [{ target: bram.id, stones: POWER }];

  test.each([
    ["whatever the choice is", () => [{ flee: true, stones: SKILL, disarm: [] }]],
    ["when the choice is changed", (bram, cy) => [...usual(bram), { target: cy.id, stones: SKILL }]],
    ["when a change of choice is refused", (bram) => [...usual(bram), { target: bram.id, stones: ["power"] }]],
  ])("%s", async (_, other) => {
    const [first, second] = await Promise.all([overheard(usual), overheard(other)]);
    for (const frames of [...first.live, ...first.again]) expect(frames).toMatch(/"locked":\{"#\d+":true/);
    expect(second).toEqual(first);
  });
});

test("seeds and key hashes never leave the server", async () => {
  const server = await serve();
  const table = await fight(server.url);
  const taps = await eavesdroppers(server, table);
  await attack(...table.players);
  await table.gm.send({ type: "reveal" });
  for (const { client } of taps) await client.readLog(99);
  taps.push(...(await eavesdroppers(server, table)));
  await flush(table.gm);

  const seeds = (await server.disk.store.readLog(table.code, 99, 99)).map(({ seed }) => seed).filter(Boolean);
  expect(seeds).toHaveLength(2);
  for (const { frames } of taps) {
    expect(frames.join()).toContain('"type":"round"');
    for (const secret of [...seeds, ...table.screens.map(({ key }) => hashKey(key))]) {
      expect(frames.join()).not.toContain(secret);
    }
  }
});

describe("spectators", () => {
  function stage(tabs = 1) {
    vi.useFakeTimers();
    onTestFinished(() => vi.useRealTimers());
    let state = newRoom("feldra", { pace: "quick" }, "hash", worldAt(0));
    const [seat] = Object.values(state.seats);
    const audience = new Audience({ code: "CDFHJK", watchId: "watch" }, state, []);
    const command = (input) => {
      const { room, entries, answer } = applyCommand(
        state,
        { seat: seat.id, keyHash: seat.keyHash },
        input,
        worldAt(0),
      );
      audience.publish((state = room), entries);
      return answer.id;
    };
    const ids = ["Ada", "Bram", "Cy"].map((name) => command({ type: "add", sheet: { name } }));
    command({ type: "start" });
    const [fan, gm] = [null, ...Array(tabs).fill(seat)].map((held) => {
      const [updates, decode] = [[], frameDecoder()];
      const send = (frame) => updates.push(JSON.parse(decode(joined(frame)))[2]);
      audience.admit(new Viewer(held ? { author: { seat: held.id, keyHash: held.keyHash } } : {}, { send }));
      return updates;
    });
    vi.advanceTimersByTime(1000);
    gm.length = fan.length = 0;
    const lock = (index) =>
      command({ type: "choose", combatant: ids[index], choice: { target: ids[(index + 1) % 3], stones: POWER } });
    return { ids, gm, fan, lock };
  }

  test("get ready marks at most twice a second, while seats get each at once", () => {
    const { ids, gm, fan, lock } = stage();
    lock(0);
    lock(1);
    vi.advanceTimersByTime(499);
    expect([gm.length, fan.length]).toEqual([2, 1]);
    vi.advanceTimersByTime(1);
    expect(fan.map(({ table }) => table.locked)).toEqual([{ [ids[0]]: true }, { [ids[1]]: true }]);
  });

  test("share their wait with the seats of a large room, whose marks come as often as 400 frames a second allow", () => {
    const { ids, gm, lock } = stage(40);
    lock(0);
    lock(1);
    const marked = () => gm.flatMap((news) => Object.keys(news.table?.locked ?? {}));
    vi.advanceTimersByTime(99);
    expect(marked()).toEqual([ids[0]]);
    vi.advanceTimersByTime(1);
    expect(marked()).toEqual([ids[0], ids[1]]);
  });

  test("get a reveal at once, in place of the marks that were held back", () => {
    const { fan, lock } = stage();
    [0, 1, 2].forEach(lock);
    expect(fan).toMatchObject([{}, { log: [{ type: "round" }] }]);
    vi.advanceTimersByTime(1000);
    expect(fan).toHaveLength(2);
  });

  test("keep getting marks when the server's clock is set back", () => {
    const { fan, lock } = stage();
    lock(0);
    vi.setSystemTime(Date.now() - 3_600_000);
    lock(1);
    vi.advanceTimersByTime(500);
    expect(fan).toHaveLength(2);
  });
});

test("a snapshot and a page of the log hold fewer entries when those are long, and the pages miss none", async () => {
  const { url } = await serve();
  const { code, gm } = await lobby(url, []);
  await gm.send({ type: "add", sheet: { name: "Imp", maxHp: 1000 }, count: 200, bot: true });
  await gm.send({ type: "start" });
  for (let round = 0; round < 6; round += 1) await gm.send({ type: "reveal" });
  const fan = await enter(url, { code, watch: true });
  const pages = [fan.view.log];
  while (pages[0][0].n > 1) pages.unshift(await fan.readLog(pages[0][0].n));
  expect([fan.view.log.length, pages.length > 2]).toEqual([1, true]);
  expect(pages.flat().map(({ n }) => n)).toEqual([1, 2, 3, 4, 5, 6, 7]);
});
