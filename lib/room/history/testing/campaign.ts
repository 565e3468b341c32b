import { seededRandom } from "../../../rules/dice.ts";
import { rulesetFor } from "../../../rules/registry.ts";
import { finished } from "../../../rules/work.ts";
import { forceRound, readyMade } from "../../testing/systems.ts";
import { refusalOf, Table } from "../../testing/table.ts";
import { fightNumbered } from "../chronicle.ts";
import { exportOf } from "../export.ts";
import { roomFromFile } from "../import.ts";
import { markOf, outlineOf } from "../outline.ts";
import { replayRound } from "../replay.ts";
import { summarize } from "../summary.ts";

/** The room's history as the server would read it, after the trip through JSON. */
export function chronicleOf({ room, entries }, role = "gm") {
  async function* read(marks) {
    for (const { n } of marks) yield JSON.parse(JSON.stringify(entries[n - 1]));
  }
  return { ...finished(outlineOf(entries.map(markOf))), room, role, read };
}

export function summaryOf(table, role = "gm", number = 1, most?) {
  const chronicle = chronicleOf(table, role);
  return summarize(chronicle, fightNumbered(chronicle, number), most);
}

export function roundOf(table, round, role = "gm", number = 1) {
  const chronicle = chronicleOf(table, role);
  return replayRound(chronicle, fightNumbered(chronicle, number), round);
}

export async function exported(table, role = "gm", format = "json", fight?) {
  let text = "";
  for await (const piece of exportOf(chronicleOf(table, role), { format, fight })) text += piece;
  return text;
}

/** A table that goes on from the file. */
export function imported(file) {
  const table = new Table();
  const bytes = Buffer.isBuffer(file) ? file : Buffer.from(typeof file === "string" ? file : JSON.stringify(file));
  const work = roomFromFile(bytes, "the new key", { ...table.world, newId: () => "gm" });
  for (let step = work.next(); ; step = work.next()) {
    if (step.done) return Object.assign(table, { room: step.value.room, entries: [...step.value.entries] });
  }
}

/** Fewer, if the fight ends first. */
export function playRounds(table, count, id = "Ada") {
  for (let played = 0; played < count && table.stepOf(id); played++) {
    const { round } = table.fightOf(id);
    while (table.stepOf(id) && table.fightOf(id).round === round) forceRound(table, id);
  }
}

/** Two fights side by side with an ambush, edits, an undo and chat, and then a third that is still running. */
export function campaign(system, seed = "") {
  const table = new Table({}, system);
  const random = seededRandom(seed);
  const { readyMade: heroes, readyMadeFights } = rulesetFor(system);
  const sheets = [...heroes, ...readyMadeFights.flatMap(({ combatants }) => combatants)];
  const add = (name, side, as?) => table.add(name, { ...sheets[random(sheets.length)].sheet, side, as });
  const maybe = (type, fields?) => refusalOf(() => table.gm(type, fields));
  table.add("Ada", readyMade(system, "Party"));
  for (const name of ["Bram", "Cleo"]) add(name, "Party", { claimable: true });
  add("Orc", "Foes", { veiled: true });
  add("Imp", "Foes", { bot: true, veiled: "rough", temperament: "coward" });
  add("Ogre", "Foes", { bot: true });
  for (const name of ["Wolf", "Spy"]) add(name, "Foes", { bot: true, hidden: true });
  table.gm("start", { combatants: ["Ada", "Bram", "Orc", "Imp"] });
  table.gm("start", { combatants: ["Cleo", "Ogre"], freeForAll: true });
  table.gm("reinforce", { combatants: ["Wolf"], encounter: table.fightOf("Ada").id });
  table.gm("chat", { text: "Duck!" });
  for (let turn = 0; turn < 6; turn++) {
    for (const id of ["Ada", "Cleo"]) playRounds(table, 1, id);
    if (turn === 1) maybe("undo");
    if (turn === 2) maybe("edit", { combatant: "Orc", harm: 1 });
    if (turn === 3) maybe("modify", { combatant: "Ada", damage: 2, step: table.stepOf("Ada")?.id });
  }
  maybe("reset", { encounter: table.fightOf("Ada").id });
  maybe("reset", { encounter: table.fightOf("Cleo").id });
  table.gm("settings", { stepSeconds: 30 });
  table.gm("start");
  playRounds(table, 1);
  maybe("reinforce", { combatants: ["Spy"], encounter: table.fightOf("Ada").id });
  return table;
}
