import { describe, expect, it } from "vitest";
import { LIMITS } from "./limits.ts";
import { join, newRoom, seatWithKey } from "./seats.ts";
import { refusalOf, Table } from "./testing/table.ts";

describe("a new room", () => {
  it("is refused for an unknown system or option", () => {
    const { world } = new Table();
    expect(refusalOf(() => newRoom("chess", {}, "key", world))).toMatch('no system called "chess"');
    expect(refusalOf(() => newRoom("feldra", { pace: "slow" }, "key", world))).toMatch("The options: pace");
  });
});

describe("joining", () => {
  it("gives each key one seat, and namesakes names that can be told apart", () => {
    const { room: empty, world } = new Table();
    const arrivals = [
      ["Sam", "a"],
      ["sam", "b"],
      ["Sam", "c"],
      ["Sam", "c"],
      ["GM", "d"],
    ];
    const room = arrivals.reduce((before, [name, key]) => join(before, name, key, world).room, empty);
    expect(Object.values(room.seats).map(({ name }) => name)).toEqual(["GM", "Sam", "sam 2", "Sam 3", "GM 2"]);
    expect(seatWithKey(room, "d")).toMatchObject({ name: "GM 2", role: "player" });
  });

  it("stops at the limit, except for those who have a seat", () => {
    const table = new Table();
    for (let n = 0; n < LIMITS.players; n += 1) table.join(`Player${n}`);
    expect(refusalOf(() => table.join("Late"))).toBe("limit: This room is full: it seats 100 players.");
    expect(refusalOf(() => table.join("Player0"))).toBe("accepted");
  });
});
