import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, it } from "vitest";
import { serve } from "./testing/serve.ts";
import { attack, enter, entriesOf, fight, flush, lobby, SKILL } from "./testing/table.ts";
import { until } from "./testing/until.ts";

describe("two GM tabs (row 15)", () => {
  it("that reveal together and then undo together do each once, and play goes on with neither open", async () => {
    const { url } = await serve();
    const { code, gm, players } = await fight(url, undefined, { sheet: { maxHp: 50 } });
    const [ada, bram] = players;
    const tabs = [gm, await enter(url, { code, key: gm.key })];
    const together = async (command) => {
      await Promise.all(tabs.map(flush));
      const outcomes = await Promise.allSettled(tabs.map((tab) => tab.send(command)));
      return outcomes.map(({ reason }) => reason?.code ?? "done").sort();
    };
    await gm.send({ type: "reveal" });
    expect(await together({ type: "reveal" })).toEqual(["done", "stale"]);
    expect(await together({ type: "undo" })).toEqual(["done", "stale"]);
    await Promise.all([flush(ada.client), flush(bram.client)]);
    expect([
      ada.client.view.round,
      entriesOf(ada.client, "round").length,
      entriesOf(ada.client, "undo").length,
    ]).toEqual([2, 2, 1]);

    for (const tab of tabs) tab.close();
    await Promise.all([attack(ada, bram), attack(bram, ada, SKILL)]);
    await until(ada.client, ({ round }) => round === 3);
  });
});

describe("a step timer on the server", () => {
  it("rings by itself, with no GM tab open", async () => {
    const { url } = await serve();
    const { gm, players } = await fight(url);
    await gm.send({ type: "settings", stepSeconds: 1 });
    gm.close();
    await until(players[0].client, ({ round }) => round === 2);
    expect(entriesOf(players[0].client, "forced")).toMatchObject([{ why: "timer" }]);
  });

  it("stands still while only spectators are there, and across a restart", async () => {
    const first = await serve();
    const { code, gm, screens } = await fight(first.url);
    await gm.send({ type: "settings", stepSeconds: 600 });
    const tv = await enter(first.url, { code, watch: true });
    for (const screen of screens) screen.close();
    await until(tv, ({ fight }) => "left" in fight.step.timer);
    const { left } = tv.view.fight.step.timer;
    tv.close();
    await first.close();

    const { url } = await serve({ file: first.disk.file });
    expect((await enter(url, { code, watch: true })).view.fight.step.timer).toEqual({ left });
    const back = await enter(url, { code, key: gm.key });
    await until(back, ({ fight }) => "endsAt" in fight.step.timer);
    expect(back.view.round).toBe(1);
  });
});

describe("a roster too large for the socket", () => {
  const characters = (count, bytes) =>
    Array.from({ length: count }, (_, index) => ({ sheet: { name: `Guard ${index}`.padEnd(bytes) } }));

  it("is imported all the same, and is in the view when `send` resolves", async () => {
    const { url } = await serve();
    const { gm, players } = await lobby(url, ["Ada"]);
    const command = { type: "import", characters: characters(199, 1000) };
    await expect(players[0].client.send(command)).rejects.toMatchObject({ code: "forbidden" });
    await gm.send(command);
    expect(gm.view.characters).toHaveLength(200);
    await expect(gm.send(command)).rejects.toMatchObject({ message: "A room holds at most 200 characters." });
  });

  it("is refused past 2 MiB", async () => {
    const { url } = await serve();
    const { gm } = await lobby(url, []);
    await expect(gm.send({ type: "import", characters: characters(3, 700_000) })).rejects.toMatchObject({
      message: "A request can be at most 2 MiB.",
    });
  });
});

it("25 players fight five skirmishes at once, each screen following its own", async () => {
  const { url } = await serve();
  const names = Array.from({ length: 25 }, (_, index) => `Player ${index}`);
  const { gm, players, everyoneSees } = await lobby(url, names, { sheet: { maxHp: 50 } });
  await gm.send({ type: "settings", playersStartFights: true });
  const bands = Array.from({ length: 5 }, (_, band) => players.slice(band * 5, band * 5 + 5));
  await Promise.all(bands.map((band) => band[0].client.send({ type: "start", combatants: band.map(({ id }) => id) })));
  await everyoneSees(({ fights }) => fights.length === 5);
  await Promise.all(
    bands.map(async (band, rounds) => {
      for (let round = 1; round <= rounds; round++) {
        await Promise.all(band.map((player, index) => attack(player, band[(index + 1) % 5])));
        await Promise.all(band.map(({ client }) => until(client, (view) => view.round > round)));
      }
    }),
  );
  expect(bands.map((band) => [...new Set(band.map(({ client }) => client.view.round))])).toEqual([
    [1],
    [2],
    [3],
    [4],
    [5],
  ]);
});

it("a timer stands still while writes fail, so a choice that was sent in time counts", async () => {
  const { url, disk } = await serve();
  const { gm, players } = await fight(url);
  await gm.send({ type: "settings", stepSeconds: 2 });
  disk.fail();
  const sent = attack(players[0], players[1]);
  await sleep(2500);
  disk.mend();
  await sent;
  const forced = entriesOf(players[0].client, "forced").flatMap(({ who }) => who);
  expect(forced).not.toContain(players[0].id);
});
