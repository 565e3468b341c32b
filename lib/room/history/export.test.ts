import { fromMarkdown } from "mdast-util-from-markdown";
import { gfmFromMarkdown } from "mdast-util-gfm";
import { gfm } from "micromark-extension-gfm";
import { describe, expect, test } from "vitest";
import { chooseFor, readyMade, SYSTEMS } from "../testing/systems.ts";
import { fight, Table } from "../testing/table.ts";
import { campaign, exported, playRounds, roundOf, summaryOf } from "./testing/campaign.ts";

const MOST = {
  feldra: ["maxHp", "hp"],
  "dodge-block": ["maxHealth", "health"],
  rings: ["maxHp", "hp"],
  wheel: ["maxLife", "life"],
};

/** Everything that this role can take out of the room. */
function allOf(table, role) {
  const files = ["json", "markdown"].flatMap((format) =>
    [undefined, 1].map((one) => exported(table, role, format, one)),
  );
  return Promise.all([...files, summaryOf(table, role), roundOf(table, 2, role)]);
}

describe.each(SYSTEMS)("two %s rooms that differ only in a secret", (system) => {
  const hardy = (side, amount, flags?) => ({
    ...readyMade(system, side, flags),
    ...Object.fromEntries(MOST[system].map((field) => [field, amount])),
  });

  function room({ orc = 5000, lurker = "Wolf", harm = 1, said = "psst" } = {}) {
    const table = new Table(system === "feldra" ? { pace: "quick" } : {}, system);
    table.add("Ada", hardy("Party", 500));
    table.add("Bram", hardy("Party", 500));
    table.add("Orc", hardy("Foes", orc, { veiled: true }));
    table.add(lurker, hardy("Foes", orc, { hidden: true }));
    table.gm("start");
    table.gm("chat", { text: said });
    table.gm("delete-chat", { entry: table.room.logLength });
    for (let round = 0; round < 3; round++) {
      chooseFor(table, "Ada", "Bram", "Orc");
      table.gm("edit", { combatant: "Orc", harm });
    }
    table.gm("reinforce", { combatants: [lurker], encounter: table.fightOf("Ada").id });
    chooseFor(table, "Ada");
    return table;
  }

  test.each(["player", "spectator"])("give a %s the same: veiled numbers and a hidden ambusher", async (role) => {
    const [one, other] = [room(), room({ orc: 6000, harm: 2, lurker: "Dragon" })];
    expect(await allOf(other, role)).toEqual(await allOf(one, role));
    expect(await exported(other)).not.toEqual(await exported(one));
  });

  test.each(["gm", "player"])(
    "give a %s the same: a locked choice, deleted chat, keys, seeds and orders",
    async (role) => {
      const [one, other] = [room(), room({ said: "a far longer secret" })];
      const steps = { [other.fightOf("Ada").id]: { ...other.stepOf("Ada"), choices: { Ada: { another: true } } } };
      const seats = Object.entries(other.room.seats).map(([id, seat]) => [id, { ...seat, keyHash: "another" }]);
      other.room = { ...other.room, steps, watchSecret: "another", seats: Object.fromEntries(seats) };
      other.entries = other.entries.map((entry) => ({ ...entry, seed: "another", orders: { Ada: { flee: true } } }));
      expect(await allOf(other, role)).toEqual(await allOf(one, role));
    },
  );
});

test("chat that is hidden from spectators is not in their export", async () => {
  const table = campaign("feldra");
  table.gm("settings", { chatForSpectators: false });
  for (const format of ["json", "markdown"]) {
    expect(await exported(table, "player", format)).toContain("Duck!");
    expect(await exported(table, "spectator", format)).not.toContain("Duck!");
  }
});

test("row 22: odd names and chat stay text in a Markdown export", async () => {
  const names = [
    "<b>x</b>",
    "=1+1",
    "__proto__",
    "李小龙",
    "🐉",
    "a|b",
    "*star*",
    "[a](http://x.test)",
    "# 1. `x` ~~y~~",
    "www.x.test",
    "![i](x) &amp; \\",
  ];
  const table = fight({ Ada: {}, ...Object.fromEntries(names.map((name, index) => [`N${index}`, { name }])) });
  playRounds(table, 1);
  table.gm("chat", { text: "<script>alert(1)</script> https://x.test/ | **hi**" });

  // The transform makes links of plain text after it has been parsed, whatever its escapes.
  const mdastExtensions = gfmFromMarkdown().map((extension) => ({ ...extension, transforms: [] }));
  const tree = fromMarkdown(await exported(table, "player", "markdown"), { extensions: [gfm()], mdastExtensions });
  const flat = (node) => [node, ...(node.children ?? []).flatMap(flat)];
  const nodes = flat(tree);
  expect(new Set(nodes.map(({ type }) => type))).toEqual(
    new Set(["root", "heading", "paragraph", "table", "tableRow", "tableCell", "list", "listItem", "text"]),
  );
  const texts = nodes.flatMap(({ value }) => value ?? []);
  for (const rows of nodes.filter(({ type }) => type === "table").map(({ children }) => children))
    expect(rows.slice(2).map((row) => row.children[0].children[0].value)).toEqual(names);
  for (const name of names) expect(texts.find((text) => text.endsWith("take the field."))).toContain(name);
  expect(texts).toContain("GM: <script>alert(1)</script> https://x.test/ | **hi**");
});
