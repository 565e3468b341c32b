import { sceneOf } from "../../components/room/scene.ts";
import { connect, createRoom, type Client, type Command, type Entrance, type View } from "../../lib/client/index.ts";
import { LIMITS } from "../../lib/room/limits.ts";
import { until } from "../../server/testing/until.ts";
import { undying, type Sheet } from "../cast.ts";
import { playTo, timeCopy, timeHistory, type Visit } from "./history.ts";
import type { Time } from "./stopwatch.ts";

const ROUNDS = 10;

type Enter = (entrance: Entrance) => Promise<Client>;

export async function inRoom(
  visit: Visit,
  work: (gm: Client, code: string, enter: Enter) => Promise<void>,
): Promise<void> {
  const { time, url, ruleset, options } = visit;
  const clients: Client[] = [];
  const enter: Enter = async (entrance) => {
    const client = await connect(url, entrance);
    clients.push(client);
    return client;
  };
  const create = (): ReturnType<typeof createRoom> => createRoom(url, { system: ruleset.id, options });
  const { code, gmKey } = await time("HTTP: create a room", create, (room) => room.code !== "");
  try {
    await work(await enter({ code, key: gmKey }), code, enter);
  } finally {
    for (const client of clients) client.close();
  }
}

export function timeCommand(
  time: Time,
  feature: string,
  client: Client,
  command: Command,
  isDone: (view: View) => boolean,
): Promise<unknown> {
  return time(
    feature,
    () => client.send(command),
    () => isDone(client.view),
  );
}

function importing(sheets: readonly Sheet[]): Command {
  return { type: "import", characters: sheets.map((sheet) => ({ sheet, bot: true })) };
}

/** The GM's work on a whole roster at once. */
export function timeRoster(visit: Visit, size: number): Promise<void> {
  return inRoom(visit, async (gm) => {
    const sheets = undying(visit.ruleset, size);
    const send = (feature: string, command: Command, isDone: (view: View) => boolean): Promise<unknown> =>
      timeCommand(visit.time, feature, gm, command, isDone);
    await send("socket or HTTP: import a roster", importing(sheets), ({ characters }) => characters.length === size);
    const [combatant = "", ...also] = gm.view.characters.map(({ id }) => id);
    const unharmed = JSON.stringify(gm.view.characters);
    const isUnharmed = ({ characters }: View): boolean => JSON.stringify(characters) === unharmed;
    await send("socket: harm them all", { type: "edit", combatant, also, harm: 1 }, (view) => !isUnharmed(view));
    await send("socket: undo that", { type: "undo" }, isUnharmed);
    await send(
      "socket: remove them all",
      { type: "remove", combatant, also },
      ({ characters }) => characters.length === 0,
    );
    const copies: Command = { type: "add", sheet: sheets[0] ?? {}, count: size };
    await send("socket: add copies", copies, ({ characters }) => characters.length === size);
  });
}

/** Until the GM has the last reveal. The players' clients all share this process, so their work is in the time too. */
async function timeRound(
  { time, ruleset, random }: Visit,
  gm: Client,
  players: ReadonlyMap<string, Client>,
): Promise<void> {
  const { round } = gm.view;
  const everyone = [gm, ...players.values()];
  async function playStep(): Promise<void> {
    const { fight } = gm.view;
    if (!fight?.step) throw new Error("A fight ended.");
    const [scene, step] = [sceneOf(fight), fight.step.id];
    const sent = fight.waitingFor.map(async (combatant) => {
      const choice = { ...ruleset.bot(scene, combatant, random) };
      await players.get(combatant)?.send({ type: "choose", combatant, choice, step });
    });
    await Promise.all(sent.length > 0 ? sent : [gm.send({ type: "reveal" })]);
    await until(gm, (view) => view.fight?.step?.id !== step);
  }
  async function playRound(): Promise<void> {
    while (gm.view.round === round) await playStep();
  }
  await time("socket: a round, half of them bots", playRound, () => gm.view.round === round + 1);
  await Promise.all(everyone.map((client) => until(client, (view) => view.round === round + 1)));
}

/** A fight from the lobby on. Half of its combatants are bots, and each of the others has a player of its own. */
export function timeFight(visit: Visit, size: number): Promise<void> {
  const { time, ruleset } = visit;
  return inRoom(visit, async (gm, code, enter) => {
    const sheets = undying(ruleset, size);
    await gm.send(importing(sheets.slice(size / 2)));
    const players = new Map<string, Client>();
    for (const sheet of sheets.slice(0, size / 2)) {
      // The last to come finds the room at its fullest.
      const timeLast: Time = players.size === size / 2 - 1 ? time : async (_feature, task) => task();
      const join = (): Promise<Client> => enter({ code, name: sheet.name });
      const player = await timeLast("socket: take a seat", join, ({ view }) => view.seat !== null);
      const add = (): ReturnType<Client["send"]> => player.send({ type: "add", sheet });
      const { id } = await timeLast("socket: add a character", add, () => player.view.characters.length === size);
      players.set(id, player);
    }
    await timeCommand(time, "socket: start", gm, { type: "start" }, ({ combatants }) => combatants.length === size);
    await Promise.all(Array.from(players.values(), (player) => until(player, ({ round }) => round === 1)));
    await timeRound(visit, gm, players);
    await time(
      "socket: a round, forced",
      () => playTo(gm, 3),
      () => gm.view.round === 3,
    );
    await timeCommand(time, "socket: undo a round", gm, { type: "undo" }, ({ round }) => round === 2);
    await timeCommand(
      time,
      "socket: chat",
      gm,
      { type: "chat", text: "Well struck." },
      ({ log }) => log.at(-1)?.type === "chat",
    );
    for (const player of players.values()) player.close();
    await playTo(gm, ROUNDS + 1);
    await timeJoining(visit, gm, code, enter);
    await timeCopy(visit, gm, await timeHistory(visit, gm), size === LIMITS.characters);
    await timeCommand(time, "socket: reset the fight", gm, { type: "reset" }, ({ step }) => step === "over");
  });
}

export async function timeJoining({ time }: Visit, gm: Client, code: string, enter: Enter): Promise<void> {
  const isCurrent = ({ view }: Client): boolean => view.round === gm.view.round;
  await time("socket: join a fight, watching", () => enter({ code, watch: true }), isCurrent);
  await time("socket: join a fight, as the GM", () => enter({ code, key: gm.key }), isCurrent);
}

/** Six bots after so many rounds. */
export function timeLongFight(visit: Visit, rounds: number, isLargest: boolean): Promise<void> {
  return inRoom(visit, async (gm, code, enter) => {
    await gm.send(importing(undying(visit.ruleset, 6)));
    await gm.send({ type: "start" });
    await playTo(gm, rounds + 1);
    await timeJoining(visit, gm, code, enter);
    await timeCopy(visit, gm, await timeHistory(visit, gm), isLargest);
    await timeCommand(visit.time, "socket: undo a round", gm, { type: "undo" }, ({ round }) => round === rounds);
  });
}
