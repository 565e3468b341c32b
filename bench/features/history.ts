import { connect, deleteRoom, importRoom, type Client } from "../../lib/client/index.ts";
import { shortenRoomFile } from "../../lib/room/history/shorten.ts";
import { LIMITS } from "../../lib/room/limits.ts";
import type { Random } from "../../lib/rules/dice.ts";
import type { Ruleset } from "../../lib/rules/ruleset.ts";
import type { Time } from "./stopwatch.ts";

export interface Visit {
  /** For what the server does, and for what this process does alone. */
  time: Time;
  timeHere: Time;
  url: string;
  ruleset: Ruleset;
  options?: Record<string, unknown>;
  random: Random;
}

/** Bots choose for whoever has not. */
export async function playTo(gm: Client, round: number): Promise<void> {
  while (gm.view.round < round) await gm.send({ type: "reveal" });
}

/** What can be done with a fight's past. It gives the room's file. */
export async function timeHistory({ time }: Visit, gm: Client): Promise<string> {
  const { round, characters, log } = gm.view;
  const last = round - 1;
  await time(
    "socket: list fights",
    () => gm.listFights(),
    ({ fights }) => fights.length === 1,
  );
  await time(
    "socket: summary",
    () => gm.readSummary(1),
    ({ combatants }) => combatants.length === characters.length,
  );
  await time(
    "socket: replay a round",
    () => gm.readRound(1, last),
    ({ entries }) => entries.some(({ type }) => type === "round"),
  );
  await time(
    "socket: page of the log",
    () => gm.readLog(log.at(-1)?.n ?? 0),
    (page) => page.length > 0,
  );
  await time(
    "HTTP: export Markdown",
    () => gm.export({ format: "markdown" }),
    (text) => text.includes(`Round ${last}`),
  );
  return time(
    "HTTP: export JSON",
    () => gm.export({ format: "json" }),
    (text) => text.includes('"round"'),
  );
}

/** Only the largest room's file may fill an import, and the others a tenth. */
export async function timeCopy(
  { time, timeHere, url }: Visit,
  gm: Client,
  json: string,
  isLargest: boolean,
): Promise<void> {
  const { round } = gm.view;
  const limit = isLargest ? LIMITS.importBytes : LIMITS.importBytes / 10;
  const { file } = await timeHere(
    "library: shorten a file",
    () => shortenRoomFile(Buffer.from(json), limit),
    (short) => short.file.length <= limit,
  );
  const copy = await time(
    "HTTP: import a room",
    () => importRoom(url, file),
    ({ code }) => code !== gm.view.code,
  );
  const open = (): Promise<Client> => connect(url, { code: copy.code, key: copy.gmKey });
  const reader = await time("socket: open a stored room", open, ({ view }) => view.round === round);
  await time(
    "HTTP: delete a room",
    () => deleteRoom(url, copy),
    () => isGone(reader),
  );
}

async function isGone(client: Client): Promise<boolean> {
  const wasRead = await client.readLog(1).then(
    () => true,
    () => false,
  );
  client.close();
  return !wasRead;
}
