import { EventEmitter } from "node:events";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { NO_PASSAGE } from "../rooms/viewer.ts";
import { Outflow } from "./outflow.ts";

let now = 0;
beforeEach(() => void vi.spyOn(performance, "now").mockImplementation(() => now));
afterEach(() => vi.restoreAllMocks());

/** Each write takes a millisecond. */
function connection(isCrowded = true) {
  const [engine, written] = [new EventEmitter(), []];
  const send = (bytes) => (now += 1) && written.push(bytes);
  return { engine, written, outflow: new Outflow({ conn: engine }, { send, bufferedAmount: 0 }, { isCrowded }) };
}

const frame = (head, shared = NO_PASSAGE) => ({ head, shared, marks: NO_PASSAGE, rest: NO_PASSAGE });

test("a crowd is written to over several turns of the loop, each in order, and another room does not wait for it", async () => {
  const crowd = Array.from({ length: 100 }, () => connection());
  for (const head of ["+1", "+2"]) for (const { outflow } of crowd) outflow.send(frame(head));
  const reached = () => crowd.filter(({ written }) => written.length === 2).length;

  const bystander = connection(false);
  bystander.outflow.send(frame("+1"));
  expect([bystander.written.length, reached() < 10]).toEqual([1, true]);
  while (reached() < crowd.length) await new Promise(setImmediate);
  expect(new Set(crowd.map(({ written }) => written.join()))).toEqual(new Set(["+1,+2"]));
});

test("frames that wait go ahead of whatever Socket.IO sends next, and its heartbeat counts them", () => {
  const { engine, written, outflow } = connection();
  for (let n = 1; n <= 20; n += 1) outflow.send(frame(`+${n}`));
  expect(written.length).toBeLessThan(20);
  const ping = { type: "ping" };
  engine.emit("packetCreate", ping);
  expect([written.length, ping.data]).toEqual([20, "20"]);
});

test("a long passage is not copied for each who is sent it", () => {
  const [shared, { written, outflow }] = [new Uint8Array(100_000), connection()];
  outflow.send(frame("+1", shared));
  expect(written[1]).toBe(shared);
});
