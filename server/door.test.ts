import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { connect } from "../lib/client/index.ts";
import { newKey } from "../lib/client/keys.ts";
import { hashKey } from "./secrets.ts";
import { proxyTo } from "./testing/proxy.ts";
import { serve } from "./testing/serve.ts";
import { attack, enter, fight, flush, lobby } from "./testing/table.ts";
import { until } from "./testing/until.ts";

const playersIn = ({ seats }) => seats.filter(({ role }) => role === "player");

describe("a seat", () => {
  test("is never taken by a name: three Sams get three seats that can be told apart", async () => {
    const { url } = await serve();
    const { code, gm } = await lobby(url, []);
    const sams = await Promise.all(["Sam", "sam ", "Sam"].map((name) => enter(url, { code, name })));
    await flush(gm);
    expect(new Set(sams.map(({ view }) => view.seat)).size).toBe(3);
    expect(playersIn(gm.view).map(({ name }) => name.toLowerCase())).toEqual(["sam", "sam 2", "sam 3"]);
  });

  test("is taken once when Join is tapped three times", async () => {
    const { url } = await serve();
    const { code, gm } = await lobby(url, []);
    const key = newKey();
    await Promise.all([1, 2, 3].map(() => enter(url, { code, name: "Sam", key })));
    await flush(gm);
    expect(playersIn(gm.view)).toMatchObject([{ name: "Sam" }]);
  });

  test("stays online, with its choice, when a reloaded page connects while its old socket is still open", async () => {
    const { url } = await serve();
    const { code, gm, players } = await fight(url, ["Ada", "Bram", "Cy"]);
    const [ada, bram, cy] = players;
    await attack(ada, bram);
    const online = [];
    gm.subscribe((view) => online.push(playersIn(view)[0].online));
    const reloaded = await enter(url, { code, key: ada.client.key });
    ada.client.close();
    cy.client.close();
    await until(gm, (view) => !playersIn(view)[2].online);
    await attack({ id: ada.id, client: reloaded }, cy);
    await flush(gm);
    expect(new Set(online)).toEqual(new Set([true]));
    expect(reloaded.view.choices).toMatchObject({ [ada.id]: { target: cy.id } });

    reloaded.close();
    await until(gm, (view) => !playersIn(view)[0].online);
  });

  test("is refused, with the limit, once the room has a hundred players", async () => {
    const { url } = await serve();
    const { code } = await lobby(url, []);
    for (let seat = 0; seat < 100; seat += 1) (await connect(url, { code, name: `Player ${seat}` })).close();
    await expect(connect(url, { code, name: "Late" })).rejects.toThrow(/seats 100 players/);
  });
});

describe("a key", () => {
  test("opens only its own room", async () => {
    const { url } = await serve();
    const [here, there] = [await lobby(url, []), await lobby(url, [])];
    await expect(connect(url, { code: there.code, key: here.gm.key })).rejects.toMatchObject({ code: "wrong-key" });
  });

  test("is stored only as a hash, and the hash opens nothing", async () => {
    const { url, disk, logged } = await serve();
    const { code, screens } = await fight(url);
    const written = [disk.file, `${disk.file}-wal`].map((file) => readFileSync(file, "latin1")).join() + logged.join();
    for (const { key } of screens) {
      expect([written.includes(key), written.includes(hashKey(key))]).toEqual([false, true]);
      await expect(connect(url, { code, key: hashKey(key) })).rejects.toMatchObject({ code: "wrong-key" });
    }
  });
});

describe("the public watch link", () => {
  test("shows the fight, but never the room's code or a seat", async () => {
    const { url, port } = await serve();
    const { code, gm, players } = await fight(url);
    const token = gm.view.gm.watchToken;
    const proxy = await proxyTo(port);
    const fan = await enter(proxy.url, { token });
    await gm.send({ type: "reveal" });
    await until(fan, ({ round }) => round === 2);
    await fan.readLog(99);
    await expect(attack({ client: fan, id: players[0].id }, players[1])).rejects.toMatchObject({ code: "forbidden" });
    expect(fan.view).toMatchObject({ code: null, seat: null, role: "spectator", gm: null });
    expect(token + proxy.frames.down.join()).not.toContain(code);
    await expect(connect(url, { code, key: token })).rejects.toMatchObject({ code: "wrong-key" });
  });

  test("leads nowhere with its secret half changed", async () => {
    const { url } = await serve();
    const { gm } = await lobby(url, []);
    const token = gm.view.gm.watchToken.slice(0, -1);
    await expect(connect(url, { token })).rejects.toMatchObject({ code: "not-found" });
  });
});

test("wrong passes count as wrong guesses", async () => {
  const { url } = await serve();
  const { code } = await lobby(url);
  let refusal;
  for (let tries = 0; tries < 70 && refusal?.code !== "limit"; tries++)
    refusal = await connect(url, { code, pass: "p".repeat(22) + tries }).catch((error) => error);
  expect(refusal.code).toBe("limit");
});
