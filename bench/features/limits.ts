import { once } from "node:events";
import type { WebSocket } from "ws";
import { deleteRoom, type Command } from "../../lib/client/index.ts";
import { LIMITS } from "../../lib/room/limits.ts";
import { seededRandom } from "../../lib/rules/dice.ts";
import { readSheet } from "../../lib/rules/fields.ts";
import { RULESETS } from "../../lib/rules/registry.ts";
import { printTable, type Cell, type Section } from "../report.ts";
import { lightSpectator } from "../scale/light-spectator.ts";
import { inParallel } from "../scale/parallel.ts";
import { serveOurs } from "../tables/ours.ts";
import { EXTREMES, type Extreme } from "./extremes.ts";
import { inServer, inThisProcess } from "./gauges.ts";
import { playTo, timeCopy, timeHistory, type Visit } from "./history.ts";
import { inRoom, timeCommand, timeJoining } from "./room.ts";
import { HOLD_MS, Stopwatch } from "./stopwatch.ts";

const ROUNDS = 3;
const LONG_NAME = "Imp ".padEnd(56, "x");

/** As many of the fullest sheets as a room holds, all bots, and hidden until their fight. */
function timeFullest(visit: Visit, { fullest }: Extreme): Promise<void> {
  const { ruleset, time } = visit;
  return inRoom(visit, async (gm, code, enter) => {
    const sheet = { name: LONG_NAME, ...fullest };
    const bulk = JSON.stringify(readSheet(ruleset, gm.view.options, sheet, "The sheet").sheet).length;
    const count = Math.min(LIMITS.characters, Math.floor(LIMITS.sheetBytes / bulk));
    const characters = Array.from({ length: count }, () => ({ sheet, bot: true, hidden: true, veiled: true }));
    await timeCommand(
      time,
      "import a roster",
      gm,
      { type: "import", characters },
      (view) => view.characters.length === count,
    );
    const combatants = gm.view.characters.map(({ id }) => id);
    await timeCommand(time, "start", gm, { type: "start", combatants, freeForAll: true }, ({ round }) => round === 1);
    await time(
      "rounds",
      () => playTo(gm, ROUNDS + 1),
      () => gm.view.round === ROUNDS + 1,
    );
    await timeJoining(visit, gm, code, enter);
    await timeHistory(visit, gm);
    const [combatant = "", ...also] = combatants;
    const logged = (type: string) => (): boolean => gm.view.log.some((entry) => entry.type === type);
    await timeCommand(time, "harm them all", gm, { type: "edit", combatant, also, harm: 1 }, logged("edit"));
    await timeCommand(time, "undo", gm, { type: "undo" }, logged("undo"));
    await timeCommand(time, "reset the fight", gm, { type: "reset" }, logged("reset"));
    await timeCommand(time, "remove them all", gm, { type: "remove", combatant, also }, logged("remove"));
    await timeCommand(time, "undo", gm, { type: "undo" }, (view) => view.characters.length === count);
  });
}

/** Everyone does the most that anyone can, in the last round before a full gallery. */
function timeBusiest(visit: Visit, extreme: Extreme): Promise<void> {
  const { time, url } = visit;
  return inRoom(visit, async (gm, code, enter) => {
    await gm.send({
      type: "add",
      sheet: { name: LONG_NAME, ...extreme.busiest },
      count: LIMITS.characters,
      veiled: true,
    });
    await gm.send({ type: "start", freeForAll: true });
    function timeRound(feature: string): Promise<unknown> {
      const { round, waitingFor: ids } = gm.view;
      if (ids.length < LIMITS.characters) throw new Error("Some have fallen, so this is not the busiest of rounds.");
      const choose = (combatant: string, place: number): Promise<unknown> =>
        gm.send({
          type: "choose",
          combatant,
          choice: extreme.orders([...ids.slice(place + 1), ...ids.slice(0, place)]),
        });
      return time(
        feature,
        () => Promise.all(ids.map(choose)),
        () => gm.view.round === round + 1,
      );
    }
    while (gm.view.round <= ROUNDS) await timeRound("rounds");
    const [first = "", ...others] = gm.view.waitingFor;
    const [combatant = "", ...also] = others;
    const alike: Command = { type: "choose", combatant, also, choice: extreme.orders([first]) };
    await timeCommand(time, "one choice for all but one", gm, alike, ({ waitingFor }) => waitingFor.length === 1);
    const harm: Command = { type: "edit", combatant: first, harm: 1 };
    await timeCommand(time, "an edit meanwhile", gm, harm, ({ log }) => log.at(-1)?.type === "edit");
    await playTo(gm, gm.view.round + 1);
    await gm.send({ type: "undo" });
    await timeJoining(visit, gm, code, enter);
    await timeCopy(visit, gm, await timeHistory(visit, gm), true);
    const gather = (): Promise<WebSocket[]> => inParallel(LIMITS.spectators - 1, () => lightSpectator(url, code));
    const gallery = await time("the gallery fills", gather, ({ length }) => length > 0);
    try {
      await timeRound("a round before it");
      const emptied = (): Promise<unknown> => Promise.all(gallery.map((socket) => once(socket, "close")));
      await time(
        "deleting the room",
        () => Promise.all([emptied(), deleteRoom(url, { code, gmKey: gm.key })]),
        () => gm.status === "closed",
      );
    } finally {
      for (const socket of gallery) socket.terminate();
    }
  });
}

/** How long the most that one room can ask for holds the server's loop. */
export const limitsSection: Section = async ({ seed, profile, systems }) => {
  const server = await serveOurs("limits", { profile });
  try {
    for (const ruleset of RULESETS.filter(({ id }) => systems.includes(id))) {
      const extreme = EXTREMES[ruleset.id];
      if (!extreme) throw new Error(`${ruleset.name} has no extremes to time.`);
      const rows: Cell[][] = [];
      for (const [kind, play] of Object.entries({ "fullest sheets": timeFullest, "busiest orders": timeBusiest })) {
        const stopwatch = new Stopwatch([]);
        const [time, timeHere] = [stopwatch.at(0, inServer(server.meter)), stopwatch.at(0, inThisProcess)];
        await play(
          { time, timeHere, url: server.url, ruleset, options: extreme.options, random: seededRandom(seed) },
          extreme,
        );
        for (const { feature, ms, cpuMs, holdMs } of stopwatch.worst)
          rows.push([`${kind}, ${feature}`, ms, cpuMs, holdMs, holdMs > HOLD_MS ? "holds the loop" : ""]);
      }
      printTable(`${ruleset.name} at its limits`, ["ms", "wait", "CPU", "longest hold", ""], rows);
    }
  } finally {
    await server.stop();
  }
};
