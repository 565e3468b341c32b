import { once } from "node:events";
import { request } from "node:http";
import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { newKey } from "../lib/client/index.ts";
import { commandSchema } from "../lib/room/commands/schema.ts";
import { PROTOCOL } from "../lib/room/protocol.ts";
import { SYSTEMS } from "../lib/room/testing/systems.ts";
import { waitUntil } from "./testing/load.ts";
import { rawSocket } from "./testing/raw.ts";
import { serve } from "./testing/serve.ts";
import { fight, flush } from "./testing/table.ts";

const numRuns = 100 * Number(process.env.FUZZ_RUNS ?? 1);
const timeout = 30_000 + numRuns * 100;
const NAMED = { code: expect.not.stringMatching(/internal|unavailable/), message: expect.stringMatching(/\w+ \w+/) };

const awkward = fc.constantFrom(
  "",
  "__proto__",
  "constructor",
  "\0",
  "\ud800",
  "x".repeat(300),
  -1,
  0,
  1,
  2 ** 31,
  2 ** 53,
);
const junk = fc.oneof(awkward, fc.jsonValue({ maxDepth: 2 }));
const DEEP = "[".repeat(20_000) + "]".repeat(20_000);

/** As JSON text. Most fields are right, so that the wrong ones are reached. */
function mostly(right: object) {
  const fields = Object.entries(right).map(([field, value]) => [
    field,
    fc.oneof(
      { weight: 6, arbitrary: value instanceof fc.Arbitrary ? value : fc.constant(value) },
      { weight: 1, arbitrary: junk },
      { weight: 1, arbitrary: fc.constantFrom(undefined, undefined, "DEEP") },
    ),
  ]);
  return fc.record(Object.fromEntries(fields)).map((value) => JSON.stringify(value).replace('"DEEP"', DEEP));
}

async function target() {
  const server = await serve({ rateLimits: false });
  const table = await fight(server.url, undefined, { sheet: { maxHp: 1000 } });
  await table.gm.send({ type: "reveal" });
  async function expectUnharmed() {
    await flush(table.gm);
    expect(server.logged).toEqual([]);
  }
  return { ...server, ...table, expectUnharmed };
}

test("any handshake gets in, or is refused by name", { timeout }, async () => {
  const { url, code, gm, expectUnharmed } = await target();
  const maybe = (value) => fc.constantFrom(value, undefined, undefined);
  const { watchToken } = gm.view.gm;
  const key = fc.constantFrom(gm.key, newKey(), undefined);
  const right = { protocol: PROTOCOL, client: "homemade", code, key, token: maybe(watchToken), name: maybe("Sam") };
  const greetings = new Set();
  await fc.assert(
    fc.asyncProperty(mostly({ ...right, pass: maybe(newKey()) }), async (handshake) => {
      const { socket, greeting } = await rawSocket(url, handshake);
      socket.terminate();
      greetings.add(greeting.slice(0, 2));
      if (!greeting.startsWith("40")) expect(JSON.parse(greeting.slice(2)).data).toMatchObject(NAMED);
    }),
    { seed: 1, numRuns },
  );
  expect(greetings).toEqual(new Set(["40", "44"]));
  await expectUnharmed();
});

test("any command or question is answered, by name if it is refused", { timeout }, async () => {
  const { url, code, gm, players, expectUnharmed } = await target();
  const { socket, frames } = await rawSocket(url, { code, key: gm.key });
  const type = fc.constantFrom(...commandSchema.options.map(({ shape }) => shape.type.value));
  const number = fc.constantFrom(0, 1, 2, 2 ** 31, 2 ** 53 - 1, -1);
  const commands = fc.oneof(
    mostly({ type }),
    mostly({ type: "chat", text: "Hello" }),
    mostly({ type: "edit", combatant: players[0].id, sheet: fc.record({ notes: fc.constant("DEEP") }) }),
    mostly({ type: "choose", combatant: players[0].id, choice: fc.record({ target: fc.constant("DEEP") }), step: 2 }),
  );
  const about = fc.constantFrom("fights", "summary", "round");
  const messages = fc.oneof(
    commands.map((command) => (n) => `4[${n},${n - 1},${command}]`),
    mostly({ about, fight: number, round: number, before: number }).map((asked) => (n) => `42${n}["history",${asked}]`),
    fc.oneof(number, junk).map((before) => (n) => `42${n}["log",${JSON.stringify(before)}]`),
  );
  let counter = 0;
  await fc.assert(
    fc.asyncProperty(messages, async (message) => {
      frames.length = 0;
      socket.send(message((counter += 1)));
      const isAnswer = (frame) => frame.startsWith(`43${counter}[`) || frame.includes(`"answers":[[${counter}`);
      while (!frames.some(isAnswer)) await once(socket, "message");
      for (const [, refusal] of frames.join().matchAll(/"refusal":(\{"code":".*?","message":"(\\.|[^"])*"\})/g))
        expect(JSON.parse(refusal)).toMatchObject(NAMED);
    }),
    { seed: 2, numRuns: numRuns * 3 },
  );
  await expectUnharmed();
});

test("any frames at all cost at most their own connection", { timeout }, async () => {
  const { url, code, gm, expectUnharmed } = await target();
  const heads = [
    "",
    "0",
    "1",
    "2",
    "4",
    "5",
    "6",
    "9",
    "b",
    "40",
    "40/other,",
    "41",
    "42",
    "421",
    "42/other,",
    "431",
    "44",
  ];
  const bodies = fc.oneof(
    fc.constantFrom("", DEEP, '[1,0,{"_placeholder":true,"num":0}]', '["log",1]', '["disconnect"]', "[null]"),
    fc.array(fc.oneof(fc.constantFrom(1, 0, "log", "history", "error"), junk)).map(JSON.stringify),
    fc.string(),
  );
  const text = fc.tuple(fc.constantFrom(...heads, "451-", "4599999-", "461-1"), bodies).map((parts) => parts.join(""));
  await fc.assert(
    fc.asyncProperty(fc.array(fc.oneof(text, text, fc.uint8Array()), { minLength: 1 }), async (frames) => {
      const { socket, closed } = await rawSocket(url, { code, key: gm.key });
      for (const frame of frames) socket.send(frame);
      socket.close();
      await closed;
    }),
    { seed: 3, numRuns },
  );
  await waitUntil(() => gm.view.gm.spectators === 0);
  await expectUnharmed();
});

test("any request to the API is served, or refused by name", { timeout }, async () => {
  const { port, code, gm, expectUnharmed } = await target();
  const exported = await gm.export({ format: "json" });
  const query = fc.constantFrom("format=json", "format=markdown&fight=1", "format=json&fight=1e99", "format[a]=1", "%");
  const room = fc.constantFrom(code, code, code, "AAAAAA", "%00", "%ED%A0%80", "..", "x".repeat(3000));
  const character = fc.oneof(fc.constant({ sheet: { name: "Orc" } }), junk);
  const calls = fc.oneof(
    fc.tuple(fc.constant("POST /rooms"), mostly({ system: fc.constantFrom(...SYSTEMS), options: {}, key: newKey() })),
    fc.tuple(fc.constant("POST /rooms/import"), fc.oneof(fc.constant(exported), mostly(JSON.parse(exported)))),
    fc.tuple(
      room.map((one) => `POST /rooms/${one}/roster`),
      mostly({
        client: "uploader",
        command: fc.record({ type: fc.constant("import"), characters: fc.array(character) }),
      }),
    ),
    fc.tuple(fc.tuple(room, query).map(([one, wanted]) => `GET /rooms/${one}/export?${wanted}`)),
    fc.tuple(room.map((one) => `GET /watch/${one}/export?format=json`)),
    fc.tuple(fc.tuple(fc.constantFrom("GET", "PUT", "PATCH"), room).map(([method, one]) => `${method} /rooms/${one}`)),
  );
  const usually = (usual, ...others) => fc.constantFrom(usual, usual, usual, usual, ...others);
  const headers = fc.record({
    "content-type": usually("application/json", "text/plain", "application/json; charset=utf-7", ";", ""),
    "content-encoding": usually("identity", "gzip", "br", "rot13"),
    authorization: usually(`Bearer ${gm.key}`, "", "Bearer ", "Basic ÿ"),
  });
  const spoil = usually(
    Buffer.from,
    (text) => Buffer.from(text.slice(0, -1)),
    gzipSync,
    () => gzipSync(" ".repeat(3e6)),
  );
  const statuses = new Set();
  await fc.assert(
    fc.asyncProperty(calls, headers, spoil, async ([call, body], headers, spoil) => {
      const [method, path] = call.split(" ");
      const sent = request({ host: "127.0.0.1", port, method, path: `/api${path}`, headers, agent: false });
      const [response] = await once(sent.end(body && spoil(body)), "response");
      const answer = Buffer.concat(await response.toArray()).toString();
      statuses.add(response.statusCode);
      if (response.statusCode >= 300) expect(JSON.parse(answer)).toMatchObject(NAMED);
    }),
    { seed: 4, numRuns: numRuns * 2 },
  );
  expect([...statuses]).toEqual(expect.arrayContaining([200, 201, 400, 404, 415]));
  await expectUnharmed();
});
