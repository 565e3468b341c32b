import assert from "node:assert/strict";
import { vi } from "vitest";
import { viewOf } from "../../../lib/client/view.ts";
import * as commands from "../../../lib/room/commands/apply.ts";
import { applyPatch } from "../../../lib/room/patch.ts";
import { entryView } from "../../../lib/room/project-log.ts";
import { choicesByKey, gmView, tableView } from "../../../lib/room/project.ts";
import { hashKey } from "../../secrets.ts";

const asJson = (value) => JSON.parse(JSON.stringify(value));

/** A command as its sender wrote it, before the client stamped it. */
export function tagOf(seat, command) {
  return JSON.stringify({ ...command, seat, step: undefined, encounter: undefined, entry: undefined });
}

/** What a screen shows of play, whoever's it is. */
function gist({ fights, characters, seats }) {
  return JSON.stringify([
    fights.map(({ id, round, step, locked, verdict }) => [id, round, step?.id, [...locked].sort(), verdict !== null]),
    characters.map(({ id, state }) => [id, state]).sort(),
    seats.map(({ id }) => id).sort(),
  ]);
}

/** Makes the room count, among its receipts, how often each command was applied. A count is stored or lost with its effect. */
export function countCommands() {
  const { applyCommand } = commands;
  vi.spyOn(commands, "applyCommand").mockImplementation((room, author, command, world) => {
    const applied = applyCommand(room, author, command, world);
    const tag = tagOf(author.seat, command);
    const counts = { ...room.receipts.counts, [tag]: (room.receipts.counts?.[tag] ?? 0) + 1 };
    return { ...applied, room: { ...applied.room, receipts: { ...applied.room.receipts, counts } } };
  });
}

/** Follows what has really reached the disk, and holds every screen against that. */
export class Witness {
  state;
  changedAt = Date.now();
  readonly entries = [];
  readonly #gists = new Set();

  constructor(state) {
    this.#take(state);
  }

  stored(rows) {
    for (const { change, entries } of rows) {
      this.entries.push(...JSON.parse(entries ?? "[]"));
      this.#take(applyPatch(this.state, JSON.parse(change)));
    }
  }

  count(tag) {
    return this.state.receipts.counts?.[tag] ?? 0;
  }

  checkWasStored(view) {
    assert(this.#gists.has(gist(view)), "a screen shows a state that was never stored");
    const last = view.log.at(-1);
    assert(!last || this.entries[last.n - 1]?.at === last.at, "a screen shows an entry that was never stored");
  }

  checkIsCurrent({ view, key }, online) {
    const { state } = this;
    const { code, role, seat, gm } = view;
    const own = {
      choices: choicesByKey(state).get(hashKey(key)) ?? {},
      gm: gm && gmView(state, gm.watchToken.replace(state.watchSecret, ""), gm.spectators),
    };
    const log = this.entries.slice(-Math.max(1, view.log.length)).map((entry) => entryView(entry, state, role));
    const expected = viewOf({ code, role, seat, own, log, table: tableView(state, online) }, null);
    assert.deepEqual(asJson(view), asJson(expected));
  }

  #take(state) {
    this.state = state;
    this.changedAt = Date.now();
    this.#gists.add(gist(viewOf({ table: tableView(state, {}), own: {}, role: "spectator", log: [] }, null)));
  }
}
