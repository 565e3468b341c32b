import { describe, expect, it } from "vitest";
import { LIMITS } from "./limits.ts";
import { receive } from "./receipts.ts";
import { applyAs, GM, Table } from "./testing/table.ts";

const ADD = { type: "add", sheet: { name: "Orc" } };

function postbox() {
  const table = new Table();
  const post = (counter, command, envelope = {}) => {
    const full = { seat: GM, client: "tab", counter, settled: 0, ...envelope };
    const { room, answer } = receive(table.room, full, () => applyAs(table.room, full.seat, command, table.world));
    // As after a restart.
    table.room = JSON.parse(JSON.stringify(room));
    return answer;
  };
  return { table, post, added: () => Object.keys(table.room.characters).length };
}

describe("a client's commands", () => {
  it("apply once and get the same answer, however often they are sent", () => {
    const { post, added } = postbox();
    const [first, second] = [post(1, ADD), post(2, ADD)];
    expect([post(1, ADD), post(2, ADD), added()]).toEqual([first, second, 2]);
    expect(first.id).not.toBe(second.id);
  });

  it("wait for a missing one", () => {
    const { post, added } = postbox();
    expect([post(2, ADD), added()]).toEqual([null, 0]);
    post(1, ADD);
    post(2, ADD);
    expect(added()).toBe(2);
  });

  it("stay refused on a resend, even once they would succeed", () => {
    const { table, post } = postbox();
    const refused = post(1, { type: "start" });
    expect(refused.refusal.code).toBe("illegal");
    post(2, ADD);
    post(3, ADD);
    expect([post(1, { type: "start" }), table.room.steps]).toEqual([refused, {}]);
  });

  it("have their answers kept only until the client confirms them", () => {
    const { table, post } = postbox();
    post(1, ADD);
    const second = post(2, ADD);
    post(3, { type: "configure", options: {} }, { settled: 1 });
    expect(table.room.receipts[GM].answers).toEqual({ 2: second });
  });

  it("may run only a window ahead of the answers confirmed", () => {
    const { post } = postbox();
    for (let counter = 1; counter <= LIMITS.window; counter += 1) expect(post(counter, ADD)).not.toBeNull();
    expect(post(LIMITS.window + 1, ADD)).toBeNull();
    expect(post(LIMITS.window + 1, ADD, { settled: 1 })).toHaveProperty("id");
  });

  it("are counted apart from other clients' and other seats'", () => {
    const { table, post, added } = postbox();
    post(1, ADD);
    post(1, ADD, { client: "constructor" });
    post(1, ADD, { seat: table.join("Sam") });
    expect(added()).toBe(3);
  });

  it("count once when two clients of a seat take turns", () => {
    const { post, added } = postbox();
    const sendAll = () => [1, 2].flatMap((counter) => ["tab", "phone"].map((client) => post(counter, ADD, { client })));
    expect([sendAll(), added()]).toEqual([sendAll(), 4]);
  });

  it("go on from what it has confirmed, once newer clients have pushed its receipt out", () => {
    const { table, post } = postbox();
    post(1, ADD);
    for (let n = 0; n < LIMITS.clientsPerSeat; n += 1) post(1, { type: "undo" }, { client: `tab${n}` });
    expect(Object.keys(table.room.receipts[GM].others)).toHaveLength(LIMITS.clientsPerSeat - 1);
    expect(table.room.receipts[GM].others).not.toHaveProperty("tab");
    expect(post(2, ADD, { settled: 1 })).toHaveProperty("id");
  });

  it("are not answered when applying them crashes", () => {
    const crash = () => {
      throw new TypeError("a bug");
    };
    expect(() => receive(new Table().room, { seat: GM, client: "tab", counter: 1, settled: 0 }, crash)).toThrow(
      "a bug",
    );
  });
});
