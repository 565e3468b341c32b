import { afterEach, expect, test, vi } from "vitest";
import { inTurn } from "../../lib/rules/work.ts";
import * as pacing from "../pacing.ts";
import { bareRooms } from "../testing/rooms.ts";
import { serve } from "../testing/serve.ts";
import { fight, flush, playRound } from "../testing/table.ts";
import { change } from "./jobs.ts";

afterEach(() => vi.restoreAllMocks());

/** The next long work is broken off. Resolves with what lets it go on. */
function holdLongWork(): Promise<() => void> {
  const { paced } = pacing;
  const stamina = vi.spyOn(pacing, "stamina").mockReturnValue(() => true);
  return new Promise((held) => {
    vi.spyOn(pacing, "paced").mockImplementationOnce(async (work) => {
      stamina.mockRestore();
      await new Promise((release) => held(release));
      return paced(work);
    });
  });
}

test("while one room's command is under way, other rooms play, and its own later commands wait their turn", async () => {
  const { url } = await serve();
  const [slow, other] = [await fight(url), await fight(url)];
  const held = holdLongWork();
  const sent = [slow.gm.send({ type: "reveal" }), slow.gm.send({ type: "chat", text: "And then?" })];
  const release = await held;

  await playRound(other);
  await flush(slow.gm);
  expect(slow.gm.view.log.map(({ type }) => type)).toEqual(["start"]);

  release();
  await Promise.all(sent);
  expect(slow.gm.view.log.map(({ type }) => type)).toEqual(["start", "forced", "round", "chat"]);
});

test("a server that is stopping first finishes and stores a command that is under way", async () => {
  const { rooms, open, disk } = await bareRooms();
  const [room] = await open(1);
  const held = holdLongWork();
  const changed = change(room, (state, world) => ({
    room: { ...state, stepCount: world.toil(inTurn([7], Number))[0] },
    entries: [],
  }));
  const release = await held;
  const closing = rooms.close();
  await new Promise((later) => setTimeout(later, 20));
  release();
  await Promise.all([changed, closing]);
  expect((await disk.store.load(room.identity.code)).state.stepCount).toBe(7);
});
