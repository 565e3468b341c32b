import { createStore } from "zustand/vanilla";
import type { FightView, RoundReplay } from "../../lib/client/index.ts";
import type { RoundEntry } from "../../lib/client/room-store.ts";
import { combatantView } from "../../lib/client/view.ts";
import type { Table } from "../room/room-context.ts";

/** The table as a past round left it. A reveal reads the room from its context, and so plays it as it did then. */
export function pastTable(table: Table, number: number, entry: RoundEntry, replay: RoundReplay): Table {
  const state = table.store.getState();
  const { options, freeForAll, figures } = replay;
  const id = entry.encounter ?? "";
  const own = new Set(state.view.characters.filter(({ isMine }) => isMine).map((one) => one.id));
  const combatants = Object.entries(figures).map(([one, figure]) => {
    const facts = { id: one, side: freeForAll ? null : figure.side, seat: null, encounter: id, canFight: false };
    return combatantView({ ...figure, ...facts, playedBy: "gm" }, own.has(one), true);
  });
  const fight: FightView = {
    id,
    number,
    options,
    freeForAll,
    round: entry.round,
    roster: Object.keys(figures),
    left: [],
    arriving: [],
    lurking: [],
    modifiers: {},
    verdict: null,
    endedByGm: false,
    lastRound: entry.n,
    step: null,
    combatants,
    waitingFor: [],
    locked: [],
  };
  const view = { ...state.view, characters: combatants, combatants, fights: [fight], fight };
  return { ...table, store: { ...table.store, ...createStore(() => ({ ...state, view })) } };
}
