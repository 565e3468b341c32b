import assert from "node:assert/strict";
import fc from "fast-check";
import { expect, it } from "vitest";
import { pick, seededRandom } from "../rules/dice.ts";
import { commandSchema } from "./commands/schema.ts";
import { applyPatch, diff } from "./patch.ts";
import { checkInvariants, checkUndo } from "./testing/invariants.ts";
import { randomCommand } from "./testing/monkey.ts";
import { MINUTE, refusalOf, SECOND, Table } from "./testing/table.ts";

const MOVES = 150;
const throughJson = (value) => (value === undefined ? undefined : JSON.parse(JSON.stringify(value)));

function rampage(seed, accepted) {
  const random = seededRandom(String(seed));
  const table = new Table({ pace: pick(["quick", "stepwise"], random) });
  let stored = throughJson(table.room);
  for (let move = 0; move < MOVES; move += 1) {
    const earlier = table.room;
    if (Object.keys(table.room.seats).length < 3) refusalOf(() => table.join(`Player ${move}`));
    const before = table.room;
    if (random(12) === 0) {
      table.emptySince = random(4) === 0 ? table.now : null;
      table.wait(pick([SECOND, 20 * SECOND, 2 * MINUTE, 6 * MINUTE], random));
      table.emptySince = null;
      table.wait(0);
    } else {
      const [seat, command] = randomCommand(table.room, random);
      if (refusalOf(() => table.send(seat, command)) === "accepted") {
        accepted.add(command.type);
        // An undo leaves seats and newcomers alone, and whom players have given their characters to.
        const isBeyondUndo =
          ["undo", "remove-seat", "import"].includes(command.type) || (command.type === "assign" && seat !== "gm");
        if (!isBeyondUndo) checkUndo(before, table.room, table.world);
      }
    }
    if (table.room === earlier) continue;
    checkInvariants(table.room, table.world);
    stored = applyPatch(stored, throughJson(diff(earlier, table.room)));
    assert.equal(diff(stored, table.room), undefined);
  }
  expect(table.entries.map(({ n }) => n)).toEqual(
    Array.from({ length: table.room.logLength }, (_, index) => index + 1),
  );
  expect(table.lines.join("\n")).not.toMatch(/undefined|NaN|\bid\d/);
}

it("a room stays sound, and can be rebuilt from its patches, under random commands and leaps of the clock", () => {
  const accepted = new Set();
  fc.assert(
    fc.property(fc.noShrink(fc.noBias(fc.nat())), (seed) => rampage(seed, accepted)),
    { seed: 1, numRuns: 200 },
  );
  expect(accepted.size).toBe(commandSchema.options.length);
});
