import { connect, createRoom, type Client } from "../../lib/client/index.ts";
import { pick, seededRandom, type Random } from "../../lib/rules/dice.ts";
import { HANDS } from "../../lib/rules/feldra/stones.ts";
import type { Id, StepName } from "../../lib/rules/ruleset.ts";
import { until } from "../../server/testing/until.ts";
import type { Settings } from "../settings.ts";

const WEAPONS = ["power", "skill", "speed", "plain"];
/** Nobody falls, so every round has the whole table in it. */
const MAX_HP = 100_000;

export interface Table {
  code: string;
  gm: Client;
  /** By their characters. */
  players: Map<Id, Client>;
  screens: Client[];
  random: Random;
}

export async function setTable(url: string, settings: Settings, number: number): Promise<Table> {
  const { code, gmKey } = await createRoom(url, { system: "feldra", options: { pace: "stepwise" } });
  const gm = await connect(url, { code, key: gmKey });
  const players = new Map<Id, Client>();
  for (let seat = 0; seat < settings.players; seat += 1) {
    const name = `Player ${seat + 1}`;
    const player = await connect(url, { code, name });
    const weapon = WEAPONS[(number + seat) % WEAPONS.length];
    players.set((await player.send({ type: "add", sheet: { name, weapon, maxHp: MAX_HP } })).id, player);
  }
  const screens = [gm, ...players.values()];
  for (let seat = 0; seat < settings.spectators; seat += 1) screens.push(await connect(url, { code, watch: true }));
  await gm.send({ type: "start" });
  await Promise.all(screens.map((screen) => until(screen, ({ round }) => round === 1)));
  return { code, gm, players, screens, random: seededRandom(`${settings.seed} ${number}`) };
}

function randomChoice({ players, random }: Table, id: Id, step: StepName): Record<string, unknown> {
  if (step === "stones") return { stones: pick(HANDS, random) };
  const enemies = [...players.keys()].filter((other) => other !== id);
  return step === "targets" ? { target: pick(enemies, random) } : { disarm: enemies.filter(() => random(2) === 0) };
}

export interface Pace {
  /** Awaited before each move. Without it, all of a step's moves are sent at once. */
  pause?(): Promise<void>;
  /** Given the milliseconds from a step's last choice to the last screen that shows its reveal. */
  revealed?(delay: number): void;
}

async function playStep(table: Table, pace: Pace): Promise<void> {
  const step = table.gm.view.fight?.step;
  if (!step) throw new Error(`The fight in room ${table.code} ended.`);
  const sent: Promise<unknown>[] = [];
  let lastChoiceAt = 0;
  for (const combatant of step.owing) {
    if (pace.pause) await Promise.all([pace.pause(), sent.at(-1)]);
    const player = table.players.get(combatant);
    if (!player) throw new Error("The step waits for someone who is not at the table.");
    const choice = randomChoice(table, combatant, step.name);
    lastChoiceAt = performance.now();
    sent.push(player.send({ type: "choose", combatant, choice }));
  }
  const shown = table.screens.map((screen) => until(screen, ({ fight }) => fight?.step?.id !== step.id));
  await Promise.all([...sent, ...shown]);
  pace.revealed?.(performance.now() - lastChoiceAt);
}

/** Plays whole rounds until `deadline` has passed, and says how many. */
export async function playUntil(table: Table, deadline: number, pace: Pace = {}): Promise<number> {
  const first = table.gm.view.round;
  while (performance.now() < deadline || table.gm.view.step !== "targets") await playStep(table, pace);
  return table.gm.view.round - first;
}

export function checkScreensAgree({ code, screens }: Table): void {
  const shown = screens.map(({ view }) => JSON.stringify([view.round, view.combatants.map(({ hp }) => hp)]));
  if (new Set(shown).size > 1) throw new Error(`The screens in room ${code} disagree.`);
}
