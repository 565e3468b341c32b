import { expect, test, vi } from "vitest";
import { createRoom, importRoom, newKey } from "../lib/client/index.ts";
import { LIMITS } from "../lib/room/limits.ts";
import { serve } from "./testing/serve.ts";
import { attack, enter, fight, SKILL } from "./testing/table.ts";

async function duel(url, rounds = 2) {
  const table = await fight(url, ["Ada", "Bram"], { sheet: { maxHp: 100 } });
  const [ada, bram] = table.players;
  async function playRound() {
    const { round } = table.gm.view;
    await Promise.all([attack(ada, bram), attack(bram, ada, SKILL)]);
    await table.everyoneSees((view) => view.round > round);
  }
  for (let played = 0; played < rounds; played++) await playRound();
  return { ...table, playRound };
}

const post = (url, body, key = newKey()) =>
  fetch(`${url}/api/rooms/import`, { method: "POST", body, headers: { authorization: `Bearer ${key}` } });

test("every role lists, replays and exports, and no file has a key, the code or the watch link", async () => {
  const { url } = await serve();
  const { gm, code, players } = await duel(url);
  await gm.send({ type: "add", sheet: { name: "Lurker" }, hidden: true });
  const token = gm.view.gm.watchToken;
  for (const client of [gm, players[0].client, await enter(url, { code, watch: true }), await enter(url, { token })]) {
    expect((await client.listFights()).fights).toMatchObject([{ number: 1, rounds: 2 }]);
    expect((await client.readSummary(1)).combatants[1]).toMatchObject({ readings: [100, 97, 94], taken: 6 });
    expect((await client.readRound(1, 1)).figures[players[1].id].profile.hp).toBe(97);
    for (const format of ["json", "markdown"]) {
      const text = await client.export({ format });
      expect(text.includes("Lurker")).toBe(client === gm);
      for (const secret of [code, gm.key, players[0].client.key, token.slice(-22), "seed"])
        expect(text).not.toContain(secret);
    }
  }
});

test("a summary follows new rounds and undos", async () => {
  const { gm, playRound } = await duel((await serve()).url, 1);
  const rounds = async () => (await gm.readSummary(1)).rounds;
  expect(await rounds()).toBe(1);
  await playRound();
  expect(await rounds()).toBe(2);
  await gm.send({ type: "undo" });
  expect(await rounds()).toBe(1);
});

test("one fight is read without the others' entries, and its summary once for all who ask", async () => {
  const { url, disk } = await serve();
  const { gm, screens, everyoneSees, playRound } = await duel(url);
  await gm.send({ type: "end" });
  await gm.send({ type: "start" });
  await everyoneSees((view) => view.fight.number === 2);
  await playRound();
  const reads = vi.spyOn(disk.store, "readCommits");
  await Promise.all(screens.slice(1).map((client) => client.readSummary(2)));
  const entries = (await Promise.all(reads.mock.results.map(({ value }) => value))).flat();
  expect(entries.map(({ type, encounter }) => [type, encounter])).toEqual([
    ["start", gm.view.fight.id],
    ["round", gm.view.fight.id],
  ]);
});

test("an export imports as a new room, which plays on and is there after a restart", async () => {
  const first = await serve();
  const { gm, code } = await duel(first.url);
  const file = await gm.export({ format: "json" });
  const room = await importRoom(first.url, file);
  expect(room.code).not.toBe(code);
  await expect(enter(first.url, { code: room.code, key: gm.key })).rejects.toMatchObject({ code: "wrong-key" });
  await first.close();

  const { url } = await serve({ file: first.disk.file });
  const heir = await enter(url, { code: room.code, key: room.gmKey });
  expect(await heir.export({ format: "json" })).toBe(file);
  expect(heir.view.log.map(({ n, type }) => `${n} ${type}`)).toEqual(["1 start", "2 round", "3 round"]);
  await heir.send({ type: "reveal" });
  expect((await heir.readSummary(1)).moments).toEqual([0, 1, 2, 3]);
});

test("a repeated import makes one room, and a refused one none", async () => {
  const { url, disk } = await serve();
  const file = await (await duel(url, 1)).gm.export({ format: "json" });
  const key = newKey();
  const [one, other] = await Promise.all([1, 2].map(async () => (await post(url, file, key)).json()));
  expect(one).toEqual({ code: other.code });
  await expect(importRoom(url, "")).rejects.toThrow("That file is empty.");
  await expect(importRoom(url, file.replace('"round":1', '"round":0'))).rejects.toMatchObject({ code: "invalid" });
  const tooLong = file.padEnd(LIMITS.importBytes + 1);
  await expect(importRoom(url, tooLong)).rejects.toThrow("at most 2 MiB");
  expect(await (await post(url, tooLong)).json()).toMatchObject({ code: "limit" });
  expect((await post(url, file, "short")).status).toBe(400);
  expect(await disk.prisma.room.count()).toBe(2);
});

test("imports, and the rolling back of repeated ones, cost a room in play nothing", async () => {
  const { url, disk, logged } = await serve();
  const { gm, code } = await duel(url, 1);
  const [file, key] = [await gm.export({ format: "json" }), newKey()];
  const imports = Promise.all(Array.from({ length: 10 }, () => post(url, file, key)));
  for (let line = 0; line < 40; line++) await gm.send({ type: "chat", text: `Line ${line}` });
  expect(new Set((await imports).map(({ status }) => status))).toEqual(new Set([201]));
  expect(await disk.store.readLog(code, 99, 99)).toHaveLength(42);
  expect(logged).toEqual([]);
});

test("a wrong key, link, fight or format gets a reason", async () => {
  const { url } = await serve();
  const { gm, code } = await duel(url, 0);
  const status = async (path, headers?) => (await fetch(`${url}/api/${path}`, { headers })).status;
  expect(await status(`rooms/${code}/export?format=json`, { authorization: "Bearer wrong" })).toBe(401);
  expect(await status(`watch/${gm.view.gm.watchToken}x/export?format=json`)).toBe(404);
  await expect(gm.export({ format: "pdf" })).rejects.toThrow('must be "markdown" or "json"');
  await expect(gm.export({ format: "json", fight: 2 })).rejects.toThrow("has no fight 2");
  await expect(gm.readRound(1, 1)).rejects.toMatchObject({ code: "not-found" });
  await expect(gm.readSummary("one")).rejects.toMatchObject({ code: "invalid" });
});

test("history, exports and imports count against the rate limits", async () => {
  const { url } = await serve();
  const { code, gmKey } = await createRoom(url, { system: "feldra" });
  const gm = await enter(url, { code, key: gmKey });
  const reasons = async (count, ask) =>
    (await Promise.allSettled(Array.from({ length: count }, ask))).map(({ reason }) => reason?.message).join();
  expect(await reasons(600, () => gm.listFights())).toContain("Too many commands");
  expect(await reasons(45, () => gm.export({ format: "json" }))).toContain("Too many exports");
  expect(await reasons(160, () => importRoom(url, "{}"))).toContain("Too many new rooms");
});
