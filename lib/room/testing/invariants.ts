import assert from "node:assert/strict";
import { feldra } from "../../rules/feldra/index.ts";
import { fightOf, sceneOf } from "../cast.ts";
import { nextDeadline } from "../clocks.ts";
import { diff } from "../patch.ts";
import { tableView } from "../project.ts";
import { applyAs, GM } from "./table.ts";

const isUnique = (items) => new Set(items).size === items.length;

function checkRunning(room, encounter, world) {
  const step = room.steps[encounter.id];
  assert.equal(feldra.verdict(fightOf(room, encounter)), null, "a running fight is undecided");
  assert.deepEqual(step.owing, encounter.rerun ? [] : feldra.owing(sceneOf(room, encounter, step.name, step.revealed)));
  const isAwaited = (id) => !step.choices[id] && room.characters[id].playedBy !== "bot";
  const isUnbegun = step.name === feldra.steps(encounter.options)[0] && Object.keys(step.choices).length === 0;
  assert(step.owing.some(isAwaited) || isUnbegun || room.settings.holdReveal, "an open step waits for someone");
  const isTimed = room.settings.stepSeconds !== null && step.owing.some(isAwaited);
  assert.equal(step.timer !== undefined, isTimed, "a timer runs while a person is awaited, and only then");
  for (const [id, choice] of Object.entries(step.choices)) {
    assert(step.owing.includes(id), "only those asked have a choice in");
    // A disarm of someone who has gone is merely not earned.
    const scene = sceneOf(room, encounter, step.name, step.revealed, id);
    assert.equal(feldra.whyIllegal(scene, id, { ...choice, disarm: undefined }), null);
  }
  for (const id of encounter.roster) {
    const { status } = room.characters[id];
    assert.equal(status.fled, encounter.left.includes(id), "those who fled have left");
    assert(status.fled || feldra.deadline(room.characters[id]) === null, "no clock runs in a fight");
  }
  const revealed = applyAs(room, GM, { type: "reveal", step: step.id }, world).room;
  assert.notEqual(revealed.steps[encounter.id]?.id, step.id, "a forced reveal advances the fight");
}

/** What must hold of a room after any command or clock. */
export function checkInvariants(room, world) {
  const characters = Object.values(room.characters);
  const encounters = Object.values(room.encounters);
  const running = encounters.filter(({ verdict }) => !verdict);
  const busy = running.flatMap(({ roster, left, arriving, lurking }) => [
    ...roster.filter((id) => !left.includes(id)),
    ...arriving,
    ...lurking,
  ]);
  assert(isUnique(busy), "nobody is in two running fights");
  assert(isUnique(characters.map(({ name, hidden }) => `${hidden} ${name}`)), "names are unique");
  assert(nextDeadline(room, world) > world.now, "no clock is overdue");
  assert.deepEqual(Object.keys(room.steps).sort(), running.map(({ id }) => id).sort());

  for (const { id, roster, arriving, lurking } of encounters) {
    assert(roster.length > 0 && isUnique(roster), "a roster lists someone, and nobody twice");
    for (const one of roster) assert.equal(room.characters[one]?.encounter, id);
    for (const one of arriving) assert(room.characters[one] && !room.characters[one].hidden, "reinforcements exist");
    for (const one of lurking) assert(room.characters[one]?.hidden, "those who lurk are hidden");
  }
  for (const { id, encounter, sheet, status, hidden, veiled, seat, playedBy } of characters) {
    assert(seat === null || (room.seats[seat]?.role === "player" && playedBy !== "gm"), "a character's seat exists");
    assert(!(hidden || veiled) || (seat === null && playedBy !== "player"), "only NPCs keep secrets");
    assert(!hidden || encounter === null, "the hidden are in no fight");
    assert(
      encounter === null || room.encounters[encounter]?.roster.includes(id),
      "a character is on its fight's roster",
    );
    assert(sheet.hp <= sheet.maxHp && sheet.recoveryHp <= sheet.maxHp, "HP stays within its maximum");
    if (!status.kill) continue;
    assert(sheet.hp <= 0 && !status.dead, "a victim is Wounded");
    assert(
      room.characters[status.kill.by]?.sheet.hp > 0 && !busy.includes(status.kill.by),
      "a killer is standing and free",
    );
  }
  // Someone who fled and was hidden afterwards is still known to have fled.
  const table = JSON.stringify(tableView(room, {}), (field, value) => (field === "left" ? undefined : value));
  for (const { id, hidden } of characters)
    assert(!hidden || !table.includes(`"${id}"`), "the table has no trace of the hidden");
  const offered = Object.values(room.offers);
  assert(isUnique(offered.flat()), "nobody is in two offers");
  for (const who of offered) {
    assert(
      who.length > 0 && who.every((id) => room.characters[id] && !busy.includes(id)),
      "those on offer exist and are free",
    );
  }
  for (const encounter of running) checkRunning(room, encounter, world);
}

/** A command that made one thing to undo is taken back exactly by undoing it at once. */
export function checkUndo(before, after, world) {
  const undo = Object.values(after.undos).at(-1);
  if (after.undoCount !== before.undoCount + 1 || undo.kind === "aftermath") return;
  const toCorrect = before.encounters[undo.round?.encounter]?.rerun !== undefined;
  const { room, entries } = applyAs(after, GM, { type: "undo", entry: undo.entry, toCorrect }, world);
  // Handing the last one awaited back to a bot completes the round.
  if (entries.some(({ type }) => type === "round")) return;
  const { characters, encounters } = room;
  assert.equal(
    diff({ characters, encounters }, { characters: before.characters, encounters: before.encounters }),
    undefined,
  );
}
