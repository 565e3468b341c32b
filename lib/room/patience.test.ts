import { expect, test } from "vitest";
import { seededRandom } from "../rules/dice.ts";
import { RULESETS } from "../rules/registry.ts";
import { patiently } from "./patience.ts";
import { applyAs, GM, refusalOf, Table } from "./testing/table.ts";

/** Its commands are broken off wherever `isTired` says. */
class PatientTable extends Table {
  breaks = 0;
  isTired = () => false;

  send(seat, command) {
    let id;
    this.change((room, world) => {
      const work = patiently(world, this.isTired, (patient) => applyAs(room, seat, command, patient));
      let step = work.next();
      for (; !step.done; step = work.next()) this.breaks += 1;
      id = step.value.answer.id;
      return step.value;
    });
    return id;
  }
}

function evening({ id, readyMade }, isTired) {
  const table = Object.assign(new PatientTable({}, id), { isTired });
  const characters = [...readyMade, ...readyMade].map(({ name, sheet }) => ({ sheet: { ...sheet, name }, bot: true }));
  table.gm("import", { characters });
  const [late, combatant, ...also] = Object.keys(table.room.characters);
  const encounter = table.gm("start", { combatants: [combatant, ...also], freeForAll: true });
  table.gm("reinforce", { combatants: [late], encounter });
  table.gm("edit", { combatant, also, harm: 1 });
  for (let round = 0; round < 2; round += 1) table.gm("reveal", { step: table.room.steps[encounter].id });
  table.gm("undo");
  table.gm("reset", { encounter });
  return table;
}

test.each(RULESETS)("in $name, commands come to the same wherever they are broken off", (ruleset) => {
  const whole = evening(ruleset, () => false);
  expect(whole.breaks).toBe(0);
  for (const oneIn of [1, 3, 20]) {
    const random = seededRandom(`${oneIn}`);
    const { breaks, room, entries } = evening(ruleset, () => random(oneIn) === 0);
    expect(breaks).toBeGreaterThan(0);
    expect([room, entries]).toEqual([whole.room, whole.entries]);
  }
});

test("what is refused after a break is refused as it would have been", () => {
  const table = Object.assign(new PatientTable(), { isTired: () => true });
  const characters = [{ sheet: { name: "Ada" } }, { sheet: { name: "Bram", maxHp: 0 } }];
  expect(refusalOf(() => table.send(GM, { type: "import", characters }))).toMatch(/^invalid: Sheet 2.*at least 1/);
  expect([table.breaks > 0, table.room.characters]).toEqual([true, {}]);
});
