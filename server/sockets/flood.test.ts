import { once } from "node:events";
import { describe, expect, test } from "vitest";
import { PROTOCOL } from "../../lib/room/protocol.ts";
import { waitUntil } from "../testing/load.ts";
import { rawSocket } from "../testing/raw.ts";
import { serve } from "../testing/serve.ts";
import { attack, fight, flush, lobby, SKILL } from "../testing/table.ts";
import { until } from "../testing/until.ts";

const FLOOD = 20_000;

describe("a connection that floods is made to wait, while another room plays", () => {
  const chat = (n) => `4[${n},${n - 1},{"type":"chat","text":"Hey"}]`;

  test.each([
    ["commands", (socket, n) => socket.send(chat(n))],
    ["questions", (socket, n) => socket.send(`42${n}["log",99]`)],
    ["nonsense", (socket) => socket.send('42["hello"]')],
    ["pongs", (socket) => socket.send("3")],
    ["WebSocket pongs", (socket) => socket.pong("pong")],
  ])("%s", async (_, send) => {
    async function flood({ url }) {
      const { code, gm } = await lobby(url, []);
      const { socket, frames } = await rawSocket(url, { code, key: gm.key });
      for (let n = 1; n <= FLOOD; n += 1) send(socket, n);
      socket.send('42["log"]');
      return () => frames.some((frame) => frame.includes("needs a question"));
    }
    const [guarded, unguarded] = [await serve(), await serve({ rateLimits: false })];
    const { players, everyoneSees } = await fight(guarded.url);
    const isThrough = await flood(guarded);
    await Promise.all([attack(players[0], players[1]), attack(players[1], players[0], SKILL)]);
    await everyoneSees(({ round }) => round === 2);

    await waitUntil(await flood(unguarded));
    // At 200 frames a second, its last one is over a minute away.
    expect([isThrough(), guarded.logged]).toEqual([false, []]);
  });
});

test("a connection that shakes hands twice is dropped, and is not two spectators", async () => {
  const { url } = await serve();
  const { code, gm } = await lobby(url, []);
  const { socket, closed } = await rawSocket(url, { code });
  socket.send("41");
  for (let n = 0; n < 5; n += 1) socket.send(`40${JSON.stringify({ protocol: PROTOCOL, client: "homemade", code })}`);
  await closed;
  await flush(gm);
  await until(gm, (view) => view.gm.spectators === 0);
});

test("a connection that answers the heartbeat but never reads is dropped before much piles up for it", async () => {
  const { url } = await serve({ rateLimits: false });
  const { code, gm } = await lobby(url, []);
  const { socket } = await rawSocket(url, { code, name: "Deaf", key: "k".repeat(22) });
  socket.pause();
  const isOnline = () => gm.view.seats.at(-1).online;
  await waitUntil(() => gm.view.seats.length === 2 && isOnline());
  for (let line = 0; line < 30; line += 1) await gm.send({ type: "chat", text: "🐉".repeat(500) });

  // Each page is 60 kB. The system's own buffers take the first few megabytes.
  for (let page = 1; page <= 1000 && isOnline(); page += 1) {
    socket.send("3");
    socket.send(`42${page}["log",99]`);
    await gm.readLog(99);
  }
  expect(isOnline()).toBe(false);
});

test("a message past the largest command closes the connection with the code that says so", async () => {
  const { url } = await serve();
  const { socket } = await rawSocket(url, { code: (await lobby(url, [])).code });
  socket.send("x".repeat(70_000));
  expect((await once(socket, "close"))[0]).toBe(1009);
});
