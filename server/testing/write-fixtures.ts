import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pino } from "pino";
import { connect, createRoom } from "../../lib/client/index.ts";
import { sceneOf } from "../../lib/room/cast.ts";
import { seededRandom } from "../../lib/rules/dice.ts";
import { RULESETS } from "../../lib/rules/registry.ts";
import { startServer } from "../server.ts";
import { openDatabase, sqliteStore } from "../store/sqlite.ts";
import { FORMAT } from "../store/records.ts";
import { copyDatabase } from "../store/upkeep.ts";
import { FIXTURES, whatIsSeen } from "./fixtures.ts";

const folder = join(FIXTURES, `format-${FORMAT}`);
if (existsSync(folder)) throw new Error(`${folder} is already there. What a release wrote is never written again.`);

const scratch = mkdtempSync(join(tmpdir(), "threestone-"));
const file = join(scratch, "threestone.db");
const store = sqliteStore(await openDatabase(file), file);
const server = await startServer({ host: "127.0.0.1", port: 0, rateLimits: false }, store, pino({ level: "warn" }));
const url = `http://127.0.0.1:${server.port}`;

/** One fight that is over and one in mid-step, with a secret choice, a lurker, an undo, chat and a checkpoint. */
async function playRoom({ id: system, readyMade, bot }) {
  const { code, gmKey } = await createRoom(url, { system });
  const gm = await connect(url, { code, key: gmKey });
  const ada = await connect(url, { code, name: "Ada 李" });
  const add = async (client, name, side, flags = {}) =>
    (await client.send({ type: "add", sheet: { ...readyMade[0].sheet, name, side }, ...flags })).id;
  const playRound = async () => {
    for (const { round } = gm.view; gm.view.round === round && gm.view.step !== "over";)
      await gm.send({ type: "reveal" });
  };
  const hero = await add(ada, "Ada", "Party");
  const others = [await add(gm, "Bram", "Party"), await add(gm, "Orc", "Foes", { veiled: true })];
  others.push(await add(gm, "Imp", "Foes", { bot: true }));
  const lurker = await add(gm, "Spy", "Foes", { bot: true, hidden: true });
  await gm.send({ type: "start", combatants: [hero, ...others] });
  await playRound();
  await gm.send({ type: "reset" });
  if (system === "feldra") for (let n = 0; n < 256; n += 1) await gm.send({ type: "replace-watch-link" });

  await gm.send({ type: "start", combatants: [hero, ...others] });
  await ada.send({ type: "chat", text: "<b>Duck!</b> 🐉" });
  await playRound();
  await gm.send({ type: "undo" });
  await playRound();
  await gm.send({ type: "edit", combatant: others[1], heal: 1, veiled: "rough" });
  await gm.send({ type: "reinforce", combatants: [lurker] });
  await gm.send({ type: "settings", stepSeconds: 300 });
  await gm.send({ type: "pause", paused: true });
  const { state } = await store.load(code);
  const { id, step } = gm.view.fight;
  const scene = sceneOf(state, state.encounters[id], step.name, step.revealed, hero);
  await ada.send({ type: "choose", combatant: hero, choice: bot(scene, hero, seededRandom(system)), step: step.id });
  await gm.readLog(1);

  const entrances = {
    gm: { code, key: gmKey },
    player: { code, key: ada.key },
    link: { token: gm.view.gm.watchToken },
  };
  const fan = await connect(url, entrances.link);
  const seen = { gm: await whatIsSeen(gm), player: await whatIsSeen(ada), link: await whatIsSeen(fan) };
  const exported = await gm.export({ format: "json" });
  for (const client of [gm, ada, fan]) client.close();
  return { system, entrances, seen, exported };
}

const rooms = [];
for (const ruleset of RULESETS) rooms.push(await playRoom(ruleset));
await server.close();
mkdirSync(folder, { recursive: true });
await copyDatabase(file, join(folder, "threestone.db"));
rmSync(scratch, { recursive: true });
for (const { system, exported } of rooms) writeFileSync(join(folder, `${system}.json`), exported);
const notes = { at: Date.now(), rooms: rooms.map(({ system, entrances, seen }) => ({ system, entrances, seen })) };
writeFileSync(join(folder, "notes.json"), `${JSON.stringify(notes)}\n`);
console.log(`Wrote ${folder}.`);
