import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, it, vi } from "vitest";
import { connect, deleteRoom, newKey } from "../lib/client/index.ts";
import { oneLine, threestone } from "./testing/cli.ts";
import { serve } from "./testing/serve.ts";
import { attack, enter, fight, flush, lobby, namesSeenBy, nextStatus, seatPlayer, SKILL } from "./testing/table.ts";
import { until } from "./testing/until.ts";

const seatNames = (client) => client.view.seats.map(({ name }) => name);
const chatIn = (entries) => entries.filter(({ type }) => type === "chat").map(({ text }) => text);
const wholeChat = async (client) => chatIn(await client.readLog(1000));

async function passFor(gm, client, lends = false) {
  const pass = newKey();
  await gm.send({ type: "pass", seat: client.view.seat, pass, lends });
  return pass;
}

describe("joining", () => {
  it("can wait for the GM's approval, unseen by the table and unable to act", async () => {
    const { url } = await serve();
    const { code, gm, players } = await lobby(url, ["Ada"]);
    await gm.send({ type: "settings", joining: "approve", chatForSpectators: false });
    await gm.send({ type: "chat", text: "For the table" });
    const [sam, troll] = [await enter(url, { code, name: "Ada" }), await enter(url, { code, name: "Troll" })];
    await until(gm, (view) => view.gm.waiting.length === 2);
    await flush(players[0].client);
    expect([sam.view.isWaiting, seatNames(players[0].client), await wholeChat(sam)]).toEqual([true, ["GM", "Ada"], []]);
    await expect(sam.send({ type: "chat", text: "Hello?" })).rejects.toMatchObject({ code: "forbidden" });

    const turnedAway = nextStatus(troll, "closed");
    await gm.send({ type: "remove-seat", seat: troll.view.seat });
    await gm.send({ type: "admit", seat: sam.view.seat });
    await Promise.all([turnedAway, until(sam, ({ isWaiting }) => !isWaiting)]);
    expect([chatIn(sam.view.log), gm.view.seats.at(-1)]).toMatchObject([
      ["For the table"],
      { name: "Ada 2", online: true },
    ]);
    await sam.send({ type: "add", sheet: { name: "Sam" } });
  });

  it("is refused in a locked room, whose players still get back in", async () => {
    const { url } = await serve();
    const { code, gm, players } = await lobby(url, ["Ada"]);
    await gm.send({ type: "settings", joining: "locked" });
    await expect(connect(url, { code, name: "Sam" })).rejects.toMatchObject({
      message: expect.stringMatching(/locked/),
    });
    expect((await enter(url, { code, key: players[0].client.key })).view.role).toBe("player");
  });

  it("can be limited to prepared characters, which players cannot rewrite", async () => {
    const { url } = await serve();
    const { code, gm } = await lobby(url, []);
    await gm.send({ type: "settings", preparedOnly: true });
    const { id } = await gm.send({ type: "add", sheet: { name: "Kay" }, claimable: true });
    const sam = await enter(url, { code, name: "Sam" });
    await expect(sam.send({ type: "add", sheet: { name: "Sam" } })).rejects.toMatchObject({ code: "forbidden" });
    await sam.send({ type: "claim", combatant: id });
    await expect(sam.send({ type: "edit", combatant: id, sheet: { maxHp: 99 } })).rejects.toMatchObject({
      code: "forbidden",
    });
  });
});

describe("a player", () => {
  it("can be renamed, muted and unmuted", async () => {
    const { url } = await serve();
    const { gm, players } = await lobby(url);
    const { client } = players[0];
    await gm.send({ type: "edit-seat", seat: client.view.seat, name: "bram", muted: true });
    expect(seatNames(gm)).toEqual(["GM", "bram 2", "Bram"]);
    await expect(client.send({ type: "chat", text: "Hey" })).rejects.toMatchObject({
      message: "The GM has muted you.",
    });
    await gm.send({ type: "edit-seat", seat: client.view.seat, muted: false });
    await client.send({ type: "chat", text: "Sorry" });
  });

  it.each(["remove-seat", "remove"])(
    "goes in mid-round by %s: all who could have named them confirm again, and the round completes (row 14)",
    async (type) => {
      const { url } = await serve();
      const { code, gm, players, everyoneSees } = await fight(url, ["Ada", "Bram", "Cy", "Dee"]);
      const [ada, bram, cy, dee] = players;
      await Promise.all([attack(ada, dee), attack(bram, cy), attack(dee, ada)]);
      await everyoneSees(({ waitingFor }) => waitingFor.length === 1);
      const closed = nextStatus(dee.client, "closed");
      await gm.send(type === "remove" ? { type, combatant: dee.id } : { type, seat: dee.client.view.seat });
      expect(gm.view.waitingFor).toEqual([ada.id, bram.id, cy.id]);
      await Promise.all([attack(ada, bram), attack(bram, cy), attack(cy, ada, SKILL)]);
      await until(gm, ({ round }) => round === 2);
      if (type === "remove") return;

      await closed;
      expect(dee.client.view.round).toBe(1);
      await expect(dee.client.send({ type: "chat", text: "Hey" })).rejects.toMatchObject({ code: "wrong-key" });
      await expect(connect(url, { code, key: dee.client.key })).rejects.toMatchObject({ code: "wrong-key" });
      await gm.send({ type: "undo" });
      await gm.send({ type: "undo" });
      expect(gm.view.characters.find(({ id }) => id === dee.id)).toMatchObject({ playedBy: "player", seat: null });
      await expect(connect(url, { code, key: dee.client.key })).rejects.toMatchObject({ code: "wrong-key" });
    },
  );

  it("can be removed while a bot plays on for them", async () => {
    const { url } = await serve();
    const { gm, players } = await fight(url);
    await attack(players[0], players[1]);
    await gm.send({ type: "remove-seat", seat: players[1].client.view.seat, keepCharacters: true });
    expect([gm.view.round, namesSeenBy(gm)]).toEqual([2, ["Ada", "Bram"]]);
  });
});

describe("chat", () => {
  it("that is deleted is gone from live views, snapshots and log pages", async () => {
    const { url } = await serve();
    const { code, gm, players } = await lobby(url, ["Ada"]);
    const { client } = players[0];
    for (const text of ["one", "rude", "three"]) await client.send({ type: "chat", text });
    await gm.send({ type: "delete-chat", entry: 2 });
    await flush(client);
    const late = await enter(url, { code, watch: true });
    for (const lines of [chatIn(client.view.log), chatIn(late.view.log), await wholeChat(gm)])
      expect(lines).toEqual(["one", "three"]);
    await gm.send({ type: "delete-chat", entry: 3, andEarlier: true });
    await client.send({ type: "chat", text: "four" });
    expect(await wholeChat(late)).toEqual(["four"]);
  });

  it("that was said with spectators shut out never reaches them, even once they are let back in", async () => {
    const { url } = await serve();
    const { code, gm } = await lobby(url, []);
    const fan = await enter(url, { code, watch: true });
    await gm.send({ type: "chat", text: "before" });
    await gm.send({ type: "settings", chatForSpectators: false });
    await gm.send({ type: "chat", text: "private" });
    expect([await wholeChat(fan), chatIn(fan.view.log)]).toEqual([[], []]);
    await gm.send({ type: "settings", chatForSpectators: true });
    expect([await wholeChat(fan), chatIn(fan.view.log)]).toEqual([["before"], ["before"]]);
    expect(await wholeChat(gm)).toEqual(["before", "private"]);
  });
});

describe("a pass", () => {
  it("moves a seat once: the old key dies, and its choice counts without being shown to the new", async () => {
    const { url } = await serve();
    const { code, gm, players } = await fight(url);
    const [ada, bram] = players;
    await attack(ada, bram);
    const [pass, key, closed] = [await passFor(gm, ada.client), newKey(), nextStatus(ada.client, "closed")];
    const laptop = await enter(url, { code, pass, key });
    await closed;
    expect(laptop.view).toMatchObject({ seat: ada.client.view.seat, waitingFor: [bram.id] });
    expect(laptop.view.choices).toEqual({});
    expect((await enter(url, { code, pass, key })).view.seat).toBe(laptop.view.seat);
    await expect(connect(url, { code, pass })).rejects.toMatchObject({
      message: expect.stringMatching(/has been used/),
    });
    await expect(connect(url, { code, key: ada.client.key })).rejects.toMatchObject({ code: "wrong-key" });
    await attack(bram, ada, SKILL);
    expect(bram.client.view.combatants[1].hp).toBe(7);
    expect(bram.client.view.log).toContainEqual(expect.objectContaining({ type: "seat", change: "moved" }));
  });

  it("lends a seat: both keys play, neither is shown the other's choice, and the loan can be ended", async () => {
    const { url } = await serve();
    const { code, gm, players } = await fight(url);
    const [ada, bram] = players;
    const borrowed = { ...ada, client: await enter(url, { code, pass: await passFor(gm, ada.client, true) }) };
    const shown = async () => {
      await Promise.all([flush(ada.client), flush(borrowed.client)]);
      return [ada, borrowed].map(({ client }) => ada.id in client.view.choices);
    };
    await attack(ada, bram);
    expect(await shown()).toEqual([true, false]);
    await attack(borrowed, bram, SKILL);
    expect(await shown()).toEqual([false, true]);
    const closed = nextStatus(borrowed.client, "closed");
    await gm.send({ type: "end-loan", seat: ada.client.view.seat });
    await closed;
    await attack(ada, bram);
    expect(ada.client.view.choices[ada.id]).toBeDefined();
  });

  it("is worthless after a quarter of an hour", async ({ onTestFinished }) => {
    const { url } = await serve();
    const { code, gm, players } = await lobby(url);
    const pass = await passFor(gm, players[0].client);
    vi.setSystemTime(Date.now() + 15 * 60_000);
    onTestFinished(() => void vi.useRealTimers());
    await expect(connect(url, { code, pass })).rejects.toMatchObject({ code: "wrong-key" });
  });
});

describe("a link", () => {
  it("to watch can be replaced, which ends its viewers' watching and nobody else's", async () => {
    const { url } = await serve();
    const { code, gm } = await lobby(url);
    const { watchToken: token } = gm.view.gm;
    const [fan, tv] = [await enter(url, { token }), await enter(url, { code, watch: true })];
    const closed = nextStatus(fan, "closed");
    await gm.send({ type: "replace-watch-link" });
    await closed;
    await expect(connect(url, { token })).rejects.toMatchObject({ code: "not-found" });
    await enter(url, { token: gm.view.gm.watchToken });
    expect(tv.status).toBe("connected");
  });

  it("for the GM can be issued from the command line while the server runs", async () => {
    const { url, disk } = await serve();
    const { code, gm, players } = await fight(url);
    await attack(players[0], players[1]);
    const { stdout, status } = await threestone(["gm-link", code.toLowerCase(), "--data", dirname(disk.file)]);
    const [, key] = new RegExp(`^http://localhost:3000/r/${code}/gm#(.+)\\n$`).exec(stdout);
    const closed = nextStatus(gm, "closed");
    await expect(connect(url, { code, key: gm.key })).rejects.toMatchObject({ code: "wrong-key" });
    await closed;
    const again = await enter(url, { code, key });
    expect([status, again.view.role, again.view.waitingFor]).toEqual([0, "gm", [players[1].id]]);
    await attack(players[1], players[0]);
    await until(again, ({ round }) => round === 2);
    expect(await threestone(["gm-link", "CCCCCC", "--data", dirname(disk.file)])).toMatchObject(
      oneLine(/no room with the code CCCCCC/),
    );
    expect(await threestone(["gm-link", code, "--data", join(disk.file, "..", "typo")])).toMatchObject(
      oneLine(/no database/),
    );
  });
});

describe("deleting a room", () => {
  it("is the GM's alone, tells everyone, and leaves nothing of it in the files, nor harms another", async () => {
    const { url, disk } = await serve();
    const [{ code, gm, players }, other] = [await fight(url, ["Ada", "Quetzalcoatl"]), await fight(url)];
    for (let line = 0; line < 50; line++) await gm.send({ type: "chat", text: "Quetzalcoatl ".repeat(30) });
    await expect(deleteRoom(url, { code, gmKey: players[0].client.key })).rejects.toMatchObject({ code: "forbidden" });
    await expect(deleteRoom(url, { code, gmKey: newKey() })).rejects.toMatchObject({ code: "wrong-key" });
    const folder = dirname(disk.file);
    const isOnDisk = () =>
      readdirSync(folder).some((file) => readFileSync(join(folder, file)).includes("Quetzalcoatl"));
    expect(isOnDisk()).toBe(true);

    const closed = nextStatus(players[0].client, "closed");
    await deleteRoom(url, { code, gmKey: gm.key });
    await closed;
    expect([players[0].client.closedBy.message, isOnDisk()]).toEqual(["The GM has deleted this room.", false]);
    await expect(connect(url, { code, key: gm.key })).rejects.toMatchObject({ code: "not-found" });
    await deleteRoom(url, { code, gmKey: gm.key });
    await seatPlayer(url, other.code, "Cy");
  });
});

it("a GM's key that the command line has replaced opens nothing, and its open socket reads nothing", async () => {
  const { url, disk } = await serve();
  const [first, second] = [await fight(url), await fight(url)];
  for (const { code } of [first, second]) await threestone(["gm-link", code, "--data", dirname(disk.file)]);
  const again = await enter(url, { code: first.code, key: first.gm.key, name: "Sam" });
  expect(again.view.role).toBe("player");
  await expect(second.gm.readSummary(1)).rejects.toThrow();
});
