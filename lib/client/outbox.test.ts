import { describe, expect, test } from "vitest";
import { openLab } from "../../server/testing/lab.ts";
import { proxyTo } from "../../server/testing/proxy.ts";
import { serve } from "../../server/testing/serve.ts";
import { attack, enter, entriesOf, fight, flush, hpSeenBy, lobby } from "../../server/testing/table.ts";
import { namesSeenBy, nextStatus, SKILL } from "../../server/testing/table.ts";
import { until } from "../../server/testing/until.ts";
import { createRoom } from "./index.ts";

async function behindProxy(setTable = lobby) {
  const server = await serve();
  const table = await setTable(server.url);
  const proxy = await proxyTo(server.port);
  const [{ id, client }, bram] = table.players;
  const ada = { id, client: await enter(proxy.url, { code: table.code, key: client.key }) };
  return { ...table, server, proxy, ada, bram };
}

const addSquire = ({ client }) => client.send({ type: "add", sheet: { name: "Squire" } });

describe("over a link that loses frames (row 3)", () => {
  test("a dropped command applies once, and ahead of the one sent after it", async () => {
    const { proxy, ada } = await behindProxy();
    const dropped = proxy.drop("up", /Squire/);
    await Promise.all([dropped, addSquire(ada), ada.client.send({ type: "add", sheet: { name: "Page" } })]);
    expect(namesSeenBy(ada.client)).toEqual(["Ada", "Bram", "Squire", "Page"]);
  });

  test("a command whose acknowledgement is dropped applies once, and still gives its result", async () => {
    const { proxy, ada } = await behindProxy();
    const [, { id }] = await Promise.all([proxy.drop("down", /"answers"/), addSquire(ada)]);
    expect(ada.client.view.characters).toMatchObject([{}, {}, { id, name: "Squire" }]);
  });

  test("a refusal that is dropped is still a refusal when the command is sent again", async () => {
    const { proxy, ada } = await behindProxy();
    const dropped = proxy.drop("down", /"answers"/).then(proxy.cut);
    await expect(ada.client.send({ type: "start" })).rejects.toMatchObject({ code: "forbidden" });
    await dropped;
  });

  test("a choice that arrives after its reveal never counts for the next step", async () => {
    const { proxy, gm, ada, bram } = await behindProxy(fight);
    const dropped = proxy.drop("up", /choose/);
    const late = attack(ada, bram).catch((refusal) => refusal);
    const deliver = await dropped;
    await gm.send({ type: "reveal" });
    deliver();
    expect(await late).toMatchObject({ code: "stale" });
    expect(ada.client.view).toMatchObject({ round: 2, waitingFor: [ada.id, bram.id] });
  });

  test("the last choice of a round, sent again for want of an answer, does not count for the next", async () => {
    const { proxy, ada, bram } = await behindProxy(fight);
    await attack(bram, ada, SKILL);
    await Promise.all([proxy.drop("down", /"answers"/).then(proxy.cut), attack(ada, bram)]);
    expect(ada.client.view).toMatchObject({ round: 2, waitingFor: [ada.id, bram.id] });
    expect(hpSeenBy(ada.client)).toEqual([10, 7]);
    expect(entriesOf(ada.client, "round")).toHaveLength(1);
  });

  test("a client that misses an update catches up at the next", async () => {
    const { proxy, gm, ada } = await behindProxy();
    await Promise.all([proxy.drop("down", /Troll/), gm.send({ type: "add", sheet: { name: "Troll" } })]);
    await gm.send({ type: "add", sheet: { name: "Rat" } });
    await until(ada.client, ({ characters }) => characters.at(-1).name === "Rat");
    expect(namesSeenBy(ada.client)).toEqual(["Ada", "Bram", "Troll", "Rat"]);
  });

  test("a client that misses the snapshot after a reconnect catches up at the next update", async () => {
    const { proxy, gm, ada } = await behindProxy();
    await addSquire(ada);
    const dropped = proxy.drop("down", /snapshot/);
    ada.client.reconnect();
    await dropped;
    await gm.send({ type: "add", sheet: { name: "Rat" } });
    await until(ada.client, ({ characters }) => characters.at(-1).name === "Rat");
    expect(ada.client.status).toBe("connected");
  });

  test("a command sent while the server is away goes through once it is back", async () => {
    const { server, gm } = await behindProxy();
    await Promise.all([nextStatus(gm, "reconnecting"), server.close()]);
    const sent = gm.send({ type: "start" });
    await serve({ port: server.port, file: server.disk.file });
    await sent;
    await flush(gm);
    expect([gm.status, gm.view.round]).toEqual(["connected", 1]);
  });
});

test("the heartbeat shows a client that it missed the last update, and never when that is just ahead of it", async () => {
  const inLab = await openLab();
  await inLab(1, async (lab) => {
    const { code, gmKey } = await lab.finish(createRoom(lab.url(), { system: "feldra" }));
    const [gm, fan] = [await lab.enter("gm", { code, key: gmKey }), await lab.enter("fan", { code, watch: true })];
    const statuses = [];
    fan.subscribeToStatus((status) => statuses.push(status));
    lab.wire.weather = (_frame, _direction, device) => [device === "fan" ? 1000 - (Date.now() % 1000) : 1];
    for (let line = 0; line < 100; line += 1) await Promise.all([gm.send({ type: "chat", text: "Hi" }), lab.pass(100)]);
    await lab.pass(1000);
    expect(statuses).toEqual([]);

    lab.wire.weather = (frame, _direction, device) => (device === "fan" && /^\+.*Troll/s.test(frame) ? [] : [1]);
    await Promise.all([gm.send({ type: "add", sheet: { name: "Troll" } }), lab.pass(5000)]);
    expect([statuses, namesSeenBy(fan)]).toEqual([["reconnecting", "connected"], ["Troll"]]);
  });
});
