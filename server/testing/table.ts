import { onTestFinished } from "vitest";
import { connect, createRoom, type Client, type Entrance, type Status } from "../../lib/client/index.ts";
import { until } from "./until.ts";

export const POWER = ["power", "power", "power"];
export const SKILL = ["skill", "skill", "skill"];

/** A client that is closed when the test ends. */
export async function enter(url: string, entrance: Entrance): Promise<Client> {
  const client = await connect(url, entrance);
  onTestFinished(() => client.close());
  return client;
}

export interface Player {
  client: Client;
  id: string;
}

export async function seatPlayer(url: string, code: string, name: string, sheet = {}): Promise<Player> {
  const client = await enter(url, { code, name });
  const { id } = await client.send({ type: "add", sheet: { name, ...sheet } });
  return { client, id };
}

/** A Feldra room at the quick pace, with a player and a character for each name. */
export async function lobby(url: string, names = ["Ada", "Bram"], { options = {}, sheet = {} } = {}) {
  const { code, gmKey } = await createRoom(url, { system: "feldra", options: { pace: "quick", ...options } });
  const gm = await enter(url, { code, key: gmKey });
  const players: Player[] = [];
  for (const name of names) players.push(await seatPlayer(url, code, name, sheet));
  const screens = [gm, ...players.map(({ client }) => client)];
  const everyoneSees = (passes) => Promise.all(screens.map((screen) => until(screen, passes)));
  await everyoneSees(({ characters }) => characters.length === names.length);
  return { code, gm, players, screens, everyoneSees };
}

/** The same room, with its fight started. */
export async function fight(...parameters: Parameters<typeof lobby>) {
  const table = await lobby(...parameters);
  await table.gm.send({ type: "start" });
  await table.everyoneSees(({ round }) => round === 1);
  return table;
}

export function choose({ client, id }: Player, choice: Record<string, unknown>) {
  return client.send({ type: "choose", combatant: id, choice });
}

export function attack(player: Player, target: { id: string }, stones = POWER) {
  return choose(player, { target: target.id, stones });
}

export async function playRound({ players: [ada, bram], gm, everyoneSees }) {
  const { round } = gm.view;
  await Promise.all([attack(ada, bram), attack(bram, ada, SKILL)]);
  await everyoneSees((view) => view.round > round);
}

export function hpSeenBy(client: Client) {
  return client.view.combatants.map(({ hp }) => hp);
}

export function namesSeenBy(client: Client) {
  return client.view.characters.map(({ name }) => name);
}

export function entriesOf(client: Client, type: string) {
  return client.view.log.filter((entry) => entry.type === type);
}

/** Resolves the next time that the client takes this status. */
export function nextStatus(client: Client, wanted: Status): Promise<void> {
  return new Promise((resolve) => client.subscribeToStatus((status) => status === wanted && resolve()));
}

/** A round trip that writes nothing. Whatever the server had sent to this client before it has then arrived. */
export async function flush(client: Client): Promise<void> {
  await client.readLog(1);
}
