import { describe, expect, test } from "vitest";
import { serve } from "../../server/testing/serve.ts";
import { enter, lobby } from "../../server/testing/table.ts";
import { until } from "../../server/testing/until.ts";
import { connect, createRoom } from "./index.ts";
import { newKey } from "./keys.ts";

describe("connect", () => {
  test("resolves with the first view already in", async () => {
    const { url } = await serve();
    const { code } = await lobby(url);
    const { view } = await enter(url, { code, watch: true });
    expect(view).toMatchObject({ round: 0, step: "lobby", waitingFor: [], role: "spectator" });
    expect(view.combatants).toMatchObject([{ name: "Ada" }, { name: "Bram" }]);
  });

  test("takes a code in any case and with stray spaces", async () => {
    const { url } = await serve();
    const { code } = await lobby(url, []);
    const typed = ` ${code.slice(0, 3).toLowerCase()} ${code.slice(3)} `;
    expect((await enter(url, { code: typed, name: "Ada" })).view.code).toBe(code);
  });

  test("takes a link to any of the server's pages as its address", async () => {
    const { url } = await serve();
    const { code } = await lobby(url, []);
    expect((await enter(`${url}/r/${code}`, { code, name: "Ada" })).view.code).toBe(code);
  });

  test.each([
    ["an unknown code", { code: "AAAAAA", name: "Ada" }, "not-found", /no room with the code AAAAAA/],
    ["a code that is too short", { code: "ABC", watch: true }, "not-found", /six characters/],
    ["a wrong key", { key: newKey() }, "wrong-key", /key does not open/],
    ["a blank name", { name: "  " }, "invalid", /name: must not be empty/],
    ["a name that is too long", { name: "x".repeat(61) }, "invalid", /at most 60 characters/],
    ["a new seat with a guessable key", { name: "Ada", key: "1234" }, "invalid", /22 to 128/],
    ["a wrong watch link", { token: "nothing" }, "not-found", /watch link/],
    ["a code and nothing else", {}, "invalid", /a name, a key, or watch/],
  ])("rejects %s and says why", async (_, entrance, code, cause) => {
    const { url } = await serve();
    const room = await lobby(url, []);
    await expect(connect(url, { code: room.code, ...entrance })).rejects.toMatchObject({
      code,
      message: expect.stringMatching(cause),
    });
  });

  test("rejects an address that is not a web address", async () => {
    await expect(connect("nowhere", { code: "AAAAAA", watch: true })).rejects.toThrow(/starts with http/);
    await expect(createRoom("nowhere", { system: "feldra" })).rejects.toThrow(/starts with http/);
  });

  test("lets one key have several connections, each with its own commands", async () => {
    const { url } = await serve();
    const { code, players } = await lobby(url, ["Ada"]);
    const second = await enter(url, { code, key: players[0].client.key });
    await second.send({ type: "add", sheet: { name: "Squire" } });
    const view = await until(players[0].client, ({ characters }) => characters.length === 2);
    expect(view.characters.map(({ isMine }) => isMine)).toEqual([true, true]);
    expect(second.view.seat).toBe(view.seat);
  });
});

describe("createRoom", () => {
  test.each([
    ["system", { system: "chess" }, /chess/],
    ["option", { system: "feldra", options: { pace: "slow" } }, /pace/],
  ])("names the %s that it does not know", async (_, room, cause) => {
    const { url } = await serve();
    await expect(createRoom(url, room)).rejects.toThrow(cause);
  });
});
