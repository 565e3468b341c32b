import { describe, expect, onTestFinished, test, vi } from "vitest";
import { serve } from "../../server/testing/serve.ts";
import { attack, enter, entriesOf, fight, flush, hpSeenBy, lobby } from "../../server/testing/table.ts";
import { choose, namesSeenBy, POWER, seatPlayer, SKILL } from "../../server/testing/table.ts";
import { until } from "../../server/testing/until.ts";
import { connect, createRoom } from "./index.ts";

test("the documented example plays a round and undoes it", async () => {
  const { url } = await serve();
  const { code, gmKey } = await createRoom(url, { system: "feldra", options: { pace: "quick" } });
  const gm = await connect(url, { code, key: gmKey });
  const ada = await connect(url, { code, name: "Ada" });
  const fan = await connect(url, { code, watch: true });
  onTestFinished(() => [gm, ada, fan].forEach((client) => client.close()));
  const { id: otherId } = await gm.send({ type: "add", sheet: { name: "Troll" }, bot: true });

  const { id } = await ada.send({ type: "add", sheet: { name: "Ada", maxHp: 12 } });
  await gm.send({ type: "start" });
  await ada.send({ type: "choose", combatant: id, choice: { target: otherId, stones: ["power", "skill", "skill"] } });
  await gm.send({ type: "undo" });

  const view = await until(fan, ({ log }) => log.at(-1)?.type === "undo");
  expect(view.log.map(({ type }) => type)).toEqual(["start", "round", "undo"]);
  expect(view).toMatchObject({ round: 1, step: "orders", waitingFor: [id] });
  expect(view.combatants).toMatchObject([
    { id: otherId, name: "Troll", hp: 10, disarmed: false, state: "fighting" },
    { id, name: "Ada", hp: 12, disarmed: false, state: "fighting" },
  ]);
});

describe("send", () => {
  test("resolves once the command is stored and the view shows it", async () => {
    const { url, disk } = await serve();
    const { code, gm } = await lobby(url, []);
    const { id } = await gm.send({ type: "add", sheet: { name: "Troll" } });
    expect(gm.view.combatants).toMatchObject([{ id, name: "Troll" }]);
    expect((await disk.store.load(code)).state.characters[id].name).toBe("Troll");
  });

  test("applies more commands than may be on their way at once, in the order of the calls", async () => {
    const { url } = await serve();
    const { gm } = await lobby(url, []);
    const names = Array.from({ length: 150 }, (_, index) => `Rat ${index}`);
    await Promise.all(names.map((name) => gm.send({ type: "add", sheet: { name } })));
    expect(namesSeenBy(gm)).toEqual(names);
  });

  test("rejects a hand that the pool lacks, and takes the next one", async () => {
    const { url } = await serve();
    const { players } = await fight(url, undefined, { sheet: { pool: { power: 1, skill: 3 } } });
    const [ada, bram] = players;
    await expect(attack(ada, bram, POWER)).rejects.toMatchObject({
      code: "illegal",
      message: "Ada's pool has only 1 Power.",
    });
    await attack(ada, bram, SKILL);
    expect(ada.client.view.waitingFor).toEqual([bram.id]);
  });

  test.each([
    ["an oversized command", { type: "add", sheet: { name: "李".repeat(22_000) } }, /at most 64 KiB/],
    ["an unknown command", { type: "dance" }, /not a known command/],
    ["something that is no command", null, /an object with a type/],
  ])("rejects %s without losing the connection", async (_, command, cause) => {
    const { url } = await serve();
    const { gm } = await lobby(url, []);
    const statusChanged = vi.fn();
    gm.subscribeToStatus(statusChanged);
    await expect(gm.send(command)).rejects.toThrow(cause);
    await gm.send({ type: "add", sheet: { name: "Troll" } });
    expect(statusChanged).not.toHaveBeenCalled();
  });

  test("gets an answer to a command of the very largest size", async () => {
    const { url } = await serve();
    const { gm } = await lobby(url, []);
    const name = "x".repeat(64 * 1024 - JSON.stringify({ type: "add", sheet: { name: "" } }).length);
    await expect(gm.send({ type: "add", sheet: { name } })).rejects.toThrow(/at most 60 characters/);
  });

  test("stamps an undo with its entry, so two at once undo one thing", async () => {
    const { url } = await serve();
    const { gm, players } = await fight(url);
    for (const hp of [9, 8]) await gm.send({ type: "edit", combatant: players[0].id, sheet: { hp } });
    const [first, second] = await Promise.allSettled([gm.send({ type: "undo" }), gm.send({ type: "undo" })]);
    expect([first.status, second.reason?.code]).toEqual(["fulfilled", "stale"]);
    expect(hpSeenBy(gm)).toEqual([9, 10]);
  });

  test("rejects what is unanswered when the client closes, and all that comes after", async () => {
    const { url } = await serve();
    const { gm } = await lobby(url);
    const unanswered = gm.send({ type: "start" });
    gm.close();
    await expect(unanswered).rejects.toMatchObject({ code: "closed" });
    await expect(gm.send({ type: "start" })).rejects.toMatchObject({ code: "closed" });
  });
});

describe("a fight", () => {
  test("goes through the steps of the stepwise pace, each opening as the last choice comes in", async () => {
    const { url } = await serve();
    const table = await fight(url, undefined, { options: { pace: "stepwise" }, sheet: { weapon: "skill" } });
    const [ada, bram] = table.players;
    expect(table.gm.view).toMatchObject({ step: "targets", waitingFor: [ada.id, bram.id] });
    await choose(bram, { target: ada.id });
    await choose(ada, { target: bram.id });
    expect(ada.client.view.step).toBe("stones");
    await table.everyoneSees(({ step }) => step === "stones");
    await choose(bram, { stones: ["speed", "speed", "speed"] });
    await choose(ada, { stones: SKILL });
    expect(ada.client.view).toMatchObject({ step: "disarm", waitingFor: [ada.id] });
    await choose(ada, { disarm: [bram.id] });
    expect(ada.client.view).toMatchObject({ round: 2, step: "targets", combatants: [{}, { hp: 8, disarmed: true }] });
  });

  test("waits for the GM to choose for an NPC, but not for a bot", async () => {
    const { url } = await serve();
    const { gm } = await lobby(url, []);
    const npc = await gm.send({ type: "add", sheet: { name: "Troll" } });
    const bot = await gm.send({ type: "add", sheet: { name: "Rat" }, bot: true });
    await gm.send({ type: "start" });
    expect(gm.view.waitingFor).toEqual([npc.id]);
    await attack({ client: gm, id: npc.id }, bot);
    expect(gm.view.round).toBe(2);
  });

  test("reopens an undone round with no choices and new dice", async () => {
    const { url, disk } = await serve();
    const { code, gm, players, everyoneSees } = await fight(url);
    const [ada, bram] = players;
    const playRound = async () => {
      await Promise.all([attack(ada, bram), attack(bram, ada, SKILL)]);
      await everyoneSees(({ round }) => round === 2);
    };
    await playRound();
    await gm.send({ type: "undo" });
    await everyoneSees(({ round }) => round === 1);
    expect(ada.client.view.choices).toEqual({});
    expect([gm.view.waitingFor, hpSeenBy(gm)]).toEqual([
      [ada.id, bram.id],
      [10, 10],
    ]);
    await playRound();
    const rounds = (await disk.store.readLog(code, 99, 99)).filter(({ type }) => type === "round");
    expect(new Set(rounds.map(({ seed }) => seed)).size).toBe(2);
  });

  test("is followed by its own players, and by everyone else while it is the newest, until told otherwise", async () => {
    const { url } = await serve();
    const { code, gm, players, everyoneSees } = await lobby(url, ["Ada", "Bram", "Cy", "Di"]);
    const first = await gm.send({ type: "start", combatants: [players[0].id, players[1].id] });
    const second = await gm.send({ type: "start" });
    await everyoneSees(({ fights }) => fights.length === 2);
    const latecomer = await seatPlayer(url, code, "Eve");
    const followed = [gm, players[0].client, players[2].client, latecomer.client].map(({ view }) => view.fight.id);
    expect(followed).toEqual([second.id, first.id, second.id, second.id]);
    expect(gm.view.combatants.map(({ name }) => name)).toEqual(["Cy", "Di"]);
    gm.follow(first.id);
    expect(gm.view.combatants.map(({ name }) => name)).toEqual(["Ada", "Bram"]);
  });

  test("shows a veiled NPC's numbers to the GM alone, and keeps them current", async () => {
    const { url } = await serve();
    const { gm, players } = await lobby(url, ["Ada"]);
    const { id } = await gm.send({ type: "add", sheet: { name: "Troll", maxHp: 77 }, veiled: true });
    await gm.send({ type: "edit", combatant: id, sheet: { hp: 66 } });
    await flush(players[0].client);
    expect(hpSeenBy(gm)).toEqual([10, 66]);
    expect(hpSeenBy(players[0].client)).toEqual([10, undefined]);
    expect(entriesOf(players[0].client, "edit")).toMatchObject([{ changes: [] }]);
    expect(await players[0].client.readLog(99)).toMatchObject([{ changes: [] }]);
  });
});

test("a subscriber hears of each new view until it unsubscribes", async () => {
  const { url } = await serve();
  const { gm } = await lobby(url, []);
  const counts = [];
  const unsubscribe = gm.subscribe(({ characters }) => counts.push(characters.length));
  await gm.send({ type: "add", sheet: { name: "Troll" } });
  unsubscribe();
  await gm.send({ type: "add", sheet: { name: "Rat" } });
  expect(counts).toEqual([1]);
});

describe("the log", () => {
  test("is read back in pages that miss and repeat nothing, however its entries were committed", async () => {
    const { url } = await serve();
    const { code, gm, players } = await lobby(url, ["Ada"], { sheet: { maxHp: 100 } });
    const edit = (hp) => gm.send({ type: "edit", combatant: players[0].id, sheet: { hp } });
    await Promise.all(Array.from({ length: 50 }, (_, hp) => edit(hp)));
    for (let hp = 50; hp < 75; hp += 1) await edit(hp);

    const fan = await enter(url, { code, watch: true });
    const pages = [fan.view.log];
    while (pages[0].length > 0) pages.unshift(await fan.readLog(pages[0][0].n));
    expect(pages.map((page) => page.length)).toEqual([0, 5, 30, 30, 10]);
    expect(pages.flat().map(({ changes }) => changes[0].to)).toEqual([...Array(75).keys()]);
  });

  test("refuses a page that is not asked for by an entry's number", async () => {
    const { url } = await serve();
    const { gm } = await lobby(url, []);
    await expect(gm.readLog(-1)).rejects.toMatchObject({ code: "invalid" });
  });
});
