import { expect, test, vi } from "vitest";
import { newKey } from "../lib/client/keys.ts";
import { serve } from "./testing/serve.ts";

async function ask(url, body, type = "application/json") {
  const response = await fetch(url, body && { method: "POST", headers: { "content-type": type }, body });
  return { status: response.status, ...(await response.json()) };
}

const newRoom = (fields) => JSON.stringify({ system: "feldra", key: newKey(), ...fields });

test("a request for a room that is repeated gets the same room", async () => {
  const { url, disk } = await serve();
  const body = newRoom();
  const [first, second] = await Promise.all([ask(`${url}/api/rooms`, body), ask(`${url}/api/rooms`, body)]);
  expect(first).toEqual({ status: 201, code: expect.stringMatching(/^\w{6}$/) });
  expect(second).toEqual(first);
  expect(await disk.prisma.room.count()).toBe(1);
  expect(await ask(`${url}/api/rooms/${first.code.toLowerCase()}`)).toEqual({
    ...first,
    status: 200,
    system: "feldra",
  });
});

test.each([
  ["a body that is not JSON", ["/rooms", "{system"], 400, /malformed.*JSON/],
  ["a body that is a form", ["/rooms", "system=feldra", "application/x-www-form-urlencoded"], 400, /application\/json/],
  ["a body that is a list", ["/rooms", "[]"], 400, /expected object/],
  ["a room with no key", ["/rooms", newRoom({ key: undefined })], 400, /key/],
  ["an oversized body", ["/rooms", newRoom({ system: "x".repeat(70_000) })], 413, /at most 64 KiB/],
  ["an unknown code", ["/rooms/AAAAAA"], 404, /no room with the code AAAAAA/],
  ["a code that is badly escaped", ["/rooms/%E0%A4"], 400, /malformed/],
  ["an unknown route", ["/nothing"], 404, /no such route/],
])("%s is answered with the cause", async (_, [path, ...request], status, cause) => {
  const { url, logged } = await serve();
  expect(await ask(`${url}/api${path}`, ...request)).toMatchObject({ status, message: expect.stringMatching(cause) });
  expect(logged).toEqual([]);
});

test("a failing database is logged, and the caller is told to try again without its details", async () => {
  const { url, disk, logged } = await serve();
  vi.spyOn(disk.store, "create").mockRejectedValue(new Error("SQLITE_FULL"));
  const answer = await ask(`${url}/api/rooms`, newRoom());
  expect(answer).toMatchObject({ status: 503, code: "unavailable", message: expect.not.stringContaining("SQLITE") });
  expect(logged.join()).toContain("SQLITE_FULL");
});

test("a page opened on the host itself is told the address for phones", async () => {
  const { url } = await serve({ publicUrl: "http://table.test:3000" });
  expect(await ask(`${url}/api/address`)).toEqual({ status: 200, origin: "http://table.test:3000" });
});
