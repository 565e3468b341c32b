import { sceneOf } from "../lib/room/cast.ts";
import { applyCommand } from "../lib/room/commands/apply.ts";
import type { Command } from "../lib/room/commands/schema.ts";
import type { Entry } from "../lib/room/entries.ts";
import { diff } from "../lib/room/patch.ts";
import { entryView } from "../lib/room/project-log.ts";
import { tableView } from "../lib/room/project.ts";
import { gmSeat, newRoom } from "../lib/room/seats.ts";
import type { Room } from "../lib/room/state.ts";
import { pick, seededRandom, type Random } from "../lib/rules/dice.ts";
import { RULESETS } from "../lib/rules/registry.ts";
import type { Ruleset } from "../lib/rules/ruleset.ts";
import { worldAt } from "../server/secrets.ts";
import { commitRow } from "../server/store/records.ts";
import { percentile, type Section } from "./report.ts";

const SIZES = [6, 200];
/** Enough for each size to take about as long as the other. */
const TURNS = 30_000;

function send(room: Room, command: Command): { room: Room; entries: readonly Entry[] } {
  return applyCommand(room, { seat: gmSeat(room.seats).id, keyHash: "" }, command, worldAt(Date.now()));
}

function lobby(ruleset: Ruleset, size: number, random: Random): Room {
  let room = newRoom(ruleset.id, {}, "", worldAt(0));
  for (let number = 0; number < size; number += 1) {
    const { name, sheet } = pick(ruleset.readyMade, random);
    ({ room } = send(room, { type: "add", sheet: { ...sheet, name, side: number % 2 ? "Red" : "Blue" } }));
  }
  return room;
}

interface Timing {
  /** Checking and taking every choice but the last of each step. */
  choosing: number;
  /** From a step's last choice to its row for the database and its update for the table, both encoded. */
  revealing: number;
}

/** The first round of a fresh fight, so that everyone is still in it. Making up the choices is not timed. */
function timeRound(ruleset: Ruleset, waiting: Room, random: Random): Timing {
  let { room } = send(waiting, { type: "start" });
  const timing = { choosing: 0, revealing: 0 };
  for (;;) {
    const [encounter] = Object.values(room.encounters);
    const step = room.steps[encounter?.id ?? ""];
    if (encounter?.lastRound) return timing;
    if (!encounter || !step) throw new Error(`A round of ${ruleset.name} did not resolve.`);
    const scene = sceneOf(room, encounter, step.name, step.revealed);
    const commands = step.owing.map((combatant): Command => ({
      type: "choose",
      combatant,
      choice: { ...ruleset.bot(scene, combatant, random) },
      step: step.id,
    }));
    const last = commands.pop();
    if (!last) throw new Error("A step asked nothing of anyone.");

    const began = performance.now();
    for (const command of commands) ({ room } = send(room, command));
    timing.choosing += performance.now() - began;

    const shown = tableView(room, {});
    const lastIn = performance.now();
    const { room: after, entries } = send(room, last);
    commitRow("", { state: room, sequence: 0 }, after, entries);
    JSON.stringify([diff(shown, tableView(after, {})), entries.map((entry) => entryView(entry, after, "player"))]);
    timing.revealing += performance.now() - lastIn;
    room = after;
  }
}

/** One round of each system in a room, with no sockets and no disk. */
export const roundsSection: Section = ({ seed }, print) => {
  for (const ruleset of RULESETS) {
    const random = seededRandom(seed);
    const medians = SIZES.map((size) => {
      const rooms = Array.from({ length: 5 }, () => lobby(ruleset, size, random));
      const timings = Array.from({ length: TURNS / size }, () => timeRound(ruleset, pick(rooms, random), random));
      const warm = timings.slice(timings.length / 3);
      const median = (of: (timing: Timing) => number): number => percentile(warm.map(of), 50);
      return {
        size,
        reveal: median(({ revealing }) => revealing),
        whole: median(({ choosing, revealing }) => choosing + revealing),
      };
    });
    const [small = NaN, large = NaN] = medians.map(({ size, whole }) => whole / size);
    print(`A round of ${ruleset.name}`, [
      ...medians.flatMap(
        ({ size, reveal, whole }) =>
          [
            [`${size} combatants, whole round`, whole, "ms"],
            [`${size} combatants, the reveal alone`, reveal, "ms"],
          ] satisfies [string, number, string][],
      ),
      ["cost per combatant, large to small", large / small, "×"],
    ]);
  }
};
