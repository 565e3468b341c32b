import { afterEach, expect, test, vi } from "vitest";
import { connect } from "../../lib/client/index.ts";
import * as clocks from "../../lib/room/clocks.ts";
import { Projector } from "../../lib/room/project.ts";
import { serve } from "../testing/serve.ts";
import { enter, fight, nextStatus, playRound } from "../testing/table.ts";

afterEach(() => vi.restoreAllMocks());

const DAMAGED = "This room's stored data is damaged.";

const change = (text) => (commits, where) =>
  commits.updateMany({ where: { ...where, sequence: 5 }, data: { change: text } });

test.each([
  ["is not JSON", change("{oops")],
  ["is nothing", change("null")],
  ["has lost its characters", change('{"characters":7,"steps":null}')],
  ["is of a system that is not there", change('{"system":"chess"}')],
  ["lacks a commit", (commits, where) => commits.deleteMany({ where: { ...where, sequence: 2 } })],
  ["has a log that is no list", (commits, where) => commits.updateMany({ where, data: { entries: "7" } })],
])("a room that %s is refused by name and left as it is, and the next room plays", async (_, spoil) => {
  const before = await serve();
  const [broken, whole] = [await fight(before.url), await fight(before.url)];
  for (const screen of broken.screens) screen.close();
  await before.close();
  const { url, disk, logged } = await serve({ file: before.disk.file, port: before.port });
  const where = { code: broken.code };
  await spoil(disk.prisma.commit, where);
  const rows = await disk.prisma.commit.findMany({ where });

  await expect(connect(url, { code: broken.code, key: broken.gm.key })).rejects.toThrow(DAMAGED);
  await playRound(whole);
  expect((await fetch(`${url}/api/health`)).status).toBe(200);
  expect(logged.join()).toContain(broken.code);
  expect(await disk.prisma.commit.findMany({ where })).toEqual(rows);
});

test("a room whose new state cannot be shown is closed, and one in the same commit is not", async () => {
  const { url } = await serve();
  const [broken, whole] = [await fight(url), await fight(url)];
  const { scenery } = Projector.prototype;
  vi.spyOn(Projector.prototype, "scenery").mockImplementation(function (room, ...rest) {
    if (room.settings.holdReveal) throw new TypeError("unshowable");
    return scenery.call(this, room, ...rest);
  });
  const closed = nextStatus(broken.players[0].client, "closed");
  const refused = expect(broken.gm.send({ type: "settings", holdReveal: true })).rejects.toThrow(DAMAGED);
  await Promise.all([refused, closed, playRound(whole)]);
});

test("a clock that throws is logged, and the GM can still turn it off", async () => {
  const { url, logged } = await serve();
  const { code, gm } = await fight(url);
  await gm.send({ type: "settings", stepSeconds: 10 });
  vi.spyOn(clocks, "nextDeadline").mockImplementation((room) => (room.settings.stepSeconds ? 0 : Infinity));
  vi.spyOn(clocks, "runClocks").mockImplementation(() => {
    throw new TypeError("stuck");
  });
  await gm.send({ type: "settings", stepSeconds: null });
  expect(logged.join()).toContain("a clock could not be run");
  expect((await enter(url, { code, watch: true })).view.settings.stepSeconds).toBeNull();
});
