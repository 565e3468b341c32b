import { once } from "node:events";
import { io } from "socket.io-client";
import { describe, expect, onTestFinished, test } from "vitest";
import { parser } from "../../lib/client/frames.ts";
import { PROTOCOL } from "../../lib/room/protocol.ts";
import { frameDecoder } from "../testing/frames.ts";
import { serve } from "../testing/serve.ts";
import { lobby } from "../testing/table.ts";

/** What a client of someone else's making would be. */
function rawSocket(url, auth) {
  const socket = io(url, { auth, parser, transports: ["websocket"], forceNew: true, reconnection: false });
  onTestFinished(() => void socket.disconnect());
  return socket;
}

async function rawGm() {
  const { url, logged } = await serve();
  const { code, gm } = await lobby(url, []);
  const socket = rawSocket(url, { protocol: PROTOCOL, client: "homemade", code, key: gm.key });
  await once(socket, "frame");
  async function expectPlayGoesOn() {
    await gm.send({ type: "add", sheet: { name: "Troll" } });
    expect([gm.view.characters.length, logged]).toEqual([1, []]);
  }
  return { socket, expectPlayGoesOn };
}

test.each([
  ["is empty", {}, /protocol/],
  ["is of another release", { protocol: PROTOCOL + 1 }, /another version/],
  ["lacks the client's id", { protocol: PROTOCOL, code: "AAAAAA" }, /client/],
  ["gives a number for the code", { protocol: PROTOCOL, client: "homemade", code: 7 }, /code: must be text/],
  ["names no room", { protocol: PROTOCOL, client: "homemade" }, /Give a room code/],
])("a handshake that %s is refused with the cause", async (_, auth, cause) => {
  const { url } = await serve();
  const [error] = await once(rawSocket(url, auth), "connect_error");
  expect(error.data.message).toMatch(cause);
});

describe("the room plays on after", () => {
  test.each([
    ["an unknown message", '2["hello"]', /only messages/],
    ["a message called error", '2["error","oops"]', /only messages/],
    ["a command that is not JSON", '[1,0,{"type":', /must be JSON/],
    ["a command without counters", '[{"type":"start"}]', /counter/],
    ["a command that claims to be answered already", '[1,1,{"type":"start"}]', /counter/],
    ["a log request with no reply", '2["log",5]', /a reply/],
  ])("%s, whose sender is told the cause", async (_, message, cause) => {
    const { socket, expectPlayGoesOn } = await rawGm();
    socket.io.engine.write(message);
    const [reason] = await once(socket, "malformed");
    expect(reason.message).toMatch(cause);
    await expectPlayGoesOn();
  });

  test.each([
    ["is missing", undefined, /expected object|not a known command/],
    ["has an unknown field", { type: "start", now: true }, /now/],
    ["names a character called constructor", { type: "remove", combatant: "constructor" }, /no such character/],
  ])("a command that %s, which is refused with the cause", async (_, command, cause) => {
    const { socket, expectPlayGoesOn } = await rawGm();
    socket.io.engine.write(JSON.stringify([1, 0, command]));
    const [frame] = await once(socket, "frame");
    const [, , { answers }] = JSON.parse(frameDecoder()(frame));
    expect(answers[0][1].refusal.message).toMatch(cause);
    await expectPlayGoesOn();
  });

  test.each([
    ["a frame that is not JSON", '2["log",'],
    ["an oversized frame", `[1,0,"${"x".repeat(70_000)}"]`],
  ])("%s, which closes only that connection", async (_, frame) => {
    const { socket, expectPlayGoesOn } = await rawGm();
    socket.io.engine.write(frame);
    await once(socket, "disconnect");
    await expectPlayGoesOn();
  });
});
