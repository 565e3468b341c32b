import { describe, expect, it } from "vitest";
import { namerOf, narrateEntry } from "../../lib/room/narrate.ts";
import { GM, Table } from "../../lib/room/testing/table.ts";
import { RULESETS } from "../../lib/rules/registry.ts";
import { sumOf } from "../../lib/rules/roll.ts";
import { TEMPERAMENTS } from "../../lib/rules/temperament.ts";
import { RULEBOOKS } from "../rulebooks.ts";

/** Names in which no digit can pass for a number. */
const letters = (index) => `N${String.fromCharCode(97 + index)}`;

function brawl(ruleset, veiled) {
  const table = new Table({}, ruleset.id);
  for (const [index, { sheet }] of [...ruleset.readyMade, ...ruleset.readyMade].entries()) {
    const as = { bot: true, temperament: TEMPERAMENTS[index % 3], veiled: veiled && index % 4 === 0 };
    table.add(letters(index), { ...sheet, side: index % 2 ? "Reds" : "Blues", as });
  }
  const encounter = table.gm("start");
  for (let round = 0; round < 30 && table.room.steps[encounter]; round++) {
    const { id: step } = table.room.steps[encounter];
    table.send(GM, { type: "modify", combatant: letters(round % 4), damage: round % 2 ? 2 : -30, step });
    table.gm("reveal", { step });
  }
  return table.log("player").filter(({ events }) => events);
}

describe.each(RULESETS)("in $name, a line of the log", (ruleset) => {
  const chapters = RULEBOOKS.find(({ id }) => id === ruleset.id).chapters.map(({ title }) => title);

  async function workings(veiled) {
    const { explain } = await import(`../${ruleset.id}/workings.ts`);
    return brawl(ruleset, veiled).flatMap((entry) => {
      const { lines, sources } = narrateEntry(entry, ruleset.narrate);
      return lines.flatMap((text, index) => {
        const event = sources[index];
        return event ? { text, event, ...explain({ event, events: entry.events, nameOf: namerOf(entry) }) } : [];
      });
    });
  }

  it.each([false, true])("links to a chapter that exists, and its sums add up (with veils: %s)", async (veiled) => {
    const all = await workings(veiled);
    expect(all.flatMap(({ sums = [] }) => sums).length).toBeGreaterThan(50);
    for (const { text, rule, sums = [], because } of all) {
      expect(chapters, text).toContain(rule);
      for (const one of sums) if (one) expect(sumOf(one.terms), text).toBe(one.total);
      expect(JSON.stringify([because ?? "", sums.filter(Boolean)]), text).not.toMatch(/undefined|NaN|null/);
    }
    expect(all.some(({ sums = [] }) => sums.includes(undefined))).toBe(veiled);
  });

  it("opens to every total that it states", async () => {
    for (const { text, sums = [] } of await workings(false)) {
      const known = sums.flatMap(({ terms, total }) => [total, ...terms.map(({ value }) => value)]).map(Math.abs);
      // A block's reduction is spelt out as its three parts, and a chase is measured against the line before.
      const totals = [...text.matchAll(/= −?(\d+)(?!\d| for the block)/g)].map(([, total]) => Number(total));
      expect(known, text).toEqual(expect.arrayContaining(totals));
    }
  });
});
