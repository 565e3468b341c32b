import { parse } from "../../rules/parse.ts";
import { rulesetFor } from "../../rules/registry.ts";
import type { Work } from "../../rules/work.ts";
import { lookUp } from "../by-id.ts";
import { combatantOf, fightOf } from "../cast.ts";
import { runClocks } from "../clocks.ts";
import { checkFightLimit } from "../commands/fights.ts";
import { Draft, type Applied, type World } from "../draft.ts";
import { peersOf } from "../hidden.ts";
import { inCombat } from "../in-combat.ts";
import { uniqueName } from "../names.ts";
import { diff } from "../patch.ts";
import { patiently } from "../patience.ts";
import { gmView, tableView } from "../project.ts";
import { openRound, reveal } from "../rounds.ts";
import { newRoom } from "../seats.ts";
import { settle } from "../settle.ts";
import { characterSchema, fightSchema, roomFileSchema } from "./file-schema.ts";
import { readLog, type ImportedLog } from "./import-log.ts";
import { checkBulk, insist, Inspector, tidied, tryOut } from "./inspector.ts";
import { openRoomFile } from "./open-file.ts";

/** Longer than any clock that the rules set, and shorter than a timer can wait. */
const LONGEST_CLOCK_MS = 20 * 24 * 60 * 60_000;

function addCharacter(draft: Draft, inspector: Inspector, input: unknown, subject: string): void {
  const { room, ruleset, world } = draft;
  checkBulk(input, subject);
  const read = inspector.figure(characterSchema, input, room.options, subject);
  const { id, name, playedBy, veiled, hidden } = read;
  insist(!(id in room.characters), subject, "its id is already taken");
  insist(uniqueName(name, peersOf(room, read)) === name, subject, `there is already someone called ${name}`);
  insist(playedBy !== "player" || !(veiled || hidden), subject, "only an NPC can be veiled or hidden");
  const deadline = ruleset.deadline(combatantOf(read)) ?? 0;
  insist(deadline <= world.now + LONGEST_CLOCK_MS, subject, `${name} has a clock that ends too far in the future`);
  draft.putCharacters([{ ...read, seat: null, encounter: null }]);
}

function addFight(draft: Draft, log: ImportedLog, input: unknown, subject: string): void {
  const { room, ruleset } = draft;
  checkBulk(input, subject);
  const fight = tidied(fightSchema, input, subject);
  const { id, roster, left, arriving, lurking, verdict } = fight;
  const past = log.fights.get(id);
  insist(past && !(id in room.encounters), subject, "it must be listed once, and have its start in the log");
  for (const one of [...roster, ...arriving, ...lurking]) {
    const character = lookUp(room.characters, one);
    insist(character, subject, "someone in it is not among the characters");
    const { name, hidden = false, encounter, sheet } = character;
    insist(hidden === lurking.includes(one), subject, `${name} can be hidden only while lying in ambush`);
    const isOnRoster = roster.includes(one);
    insist(!isOnRoster || (encounter === null && one in past.entered), subject, `${name} does not belong in it`);
    if (verdict) continue;
    insist(!isOnRoster || !arriving.includes(one), subject, `${name} is both in it and on the way`);
    insist(
      !isOnRoster || ruleset.hasLeft(combatantOf(character)) === left.includes(one),
      subject,
      `${name} is half out of it`,
    );
    insist(left.includes(one) || !inCombat(room.encounters).has(one), subject, `${name} is in two fights`);
    const fitted = parse(ruleset.schemas.sheet(past.options), sheet, `${subject}: ${name}'s sheet`);
    insist(!isOnRoster || diff(sheet, fitted) === undefined, subject, `${name}'s sheet does not fit its options`);
  }
  const { round: played, ...facts } = past;
  insist(
    verdict ?? (played === undefined || played === fight.round - 1),
    subject,
    "its round does not follow the log's",
  );
  draft.set({ encounters: { ...room.encounters, [id]: { ...facts, ...fight } } });
  draft.putCharacters(roster.map((one) => ({ ...draft.character(one), encounter: id })));
  if (verdict) return;
  checkFightLimit(Object.keys(room.steps).length + 1);
  insist(!ruleset.verdict(fightOf(draft.room, draft.encounter(id))), subject, "it is running, and yet decided");
  tryOut(subject, () => openRound(draft, id));
}

/** Does to copies what the server will soon do to the room, so that a room which cannot be played is never made. */
function* rehearse({ room, world }: Draft): Work<void> {
  tryOut("The room", () => {
    settle(new Draft(runClocks(room, world).room, world), world.now);
    tableView(room, {});
    gmView(room, "", 0);
  });
  for (const [id, step] of Object.entries(room.steps)) {
    yield;
    const subject = `Fight ${room.encounters[id]?.number ?? ""}`;
    yield* patiently(
      world,
      () => true,
      (patient) => tryOut(subject, () => reveal(new Draft(room, patient), id, step)),
    );
  }
}

/** A new room and its whole log, out of a GM's export. Nothing in the file is trusted. */
export function* roomFromFile(bytes: Uint8Array, gmKeyHash: string, world: World): Work<Applied> {
  const file = parse(roomFileSchema, openRoomFile(bytes), "The file");
  yield;
  const inspector = new Inspector(rulesetFor(file.system));
  checkBulk(file.options, "The options");
  const options = tidied(inspector.ruleset.schemas.options, file.options, "The options");
  const { settings } = file;
  insist(!settings.playersStartFights || inspector.ruleset.hasChallenges, "The settings", "only the GM starts fights");

  const draft = new Draft({ ...newRoom(file.system, options, gmKeyHash, world), options, settings }, world);
  for (const [index, input] of file.characters.entries()) {
    addCharacter(draft, inspector, input, `Character ${index + 1}`);
    yield;
  }
  const log = yield* readLog(inspector, file.log);
  draft.set({ logLength: log.entries.length, encounterCount: log.lastNumber });
  for (const [index, input] of file.fights.entries()) {
    addFight(draft, log, input, `Fight ${index + 1} of those on the table`);
    yield;
  }
  yield* rehearse(draft);
  return { room: draft.room, entries: log.entries };
}
