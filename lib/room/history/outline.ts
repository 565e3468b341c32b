import type { Id, Verdict } from "../../rules/ruleset.ts";
import type { Work } from "../../rules/work.ts";
import { undoneIn, type Entry, type Happening } from "../entries.ts";

const NAMES_KEPT = 4;
const MARKS_AT_ONCE = 1000;

/** The little that it takes to know which fight an entry belongs to. It is stored beside the entry. */
export type Mark = { n: number; encounter?: Id; who?: readonly Id[] } & (
  | { type: "start"; number: number; at: number; names: readonly string[] }
  | { type: "round"; round: number }
  | { type: "end"; verdict: Verdict; byGm: boolean }
  | Extract<Happening, { type: "undo" }>
  | { type: "arrive" | "reset" | "forced" | "choose-again" | "note" }
);

export type MarkOf<Type> = Extract<Mark, { type: Type }>;

export function markOf(entry: Entry): Mark {
  const { n, encounter, names } = entry;
  switch (entry.type) {
    case "start": {
      const { type, number, at, who } = entry;
      return { n, encounter, type, number, at, who, names: Object.values(names).slice(0, NAMES_KEPT) };
    }
    case "round":
      return { n, encounter, type: entry.type, round: entry.round };
    case "end":
      return { n, encounter, type: entry.type, verdict: entry.verdict, byGm: entry.byGm };
    case "undo": {
      const { type, lastEntry, along, round, toCorrect } = entry;
      return { n, encounter, type, entry: entry.entry, lastEntry, along, round, toCorrect };
    }
    case "arrive":
      return { n, encounter, type: entry.type, who: entry.who };
    case "reset":
    case "forced":
    case "choose-again":
      return { n, encounter, type: entry.type };
    default:
      return { n, encounter, type: "note", who: encounter === undefined ? Object.keys(names) : undefined };
  }
}

export interface FightOutline {
  start: MarkOf<"start">;
  rounds: MarkOf<"round">[];
  end?: MarkOf<"end">;
  /** All of them, the above included. */
  marks: Mark[];
}

export interface Outline {
  /** All that has not been undone. */
  marks: readonly Mark[];
  /** Oldest first. */
  fights: readonly FightOutline[];
}

/** Where a bot chose for someone in a round that was then chosen afresh. */
function* voidedChoices(all: readonly Mark[], undone: ReadonlySet<number>): Work<number[]> {
  const voided: number[] = [];
  const open = new Map<Id | undefined, number[]>();
  const behind = new Map<number, number[]>();
  for (const mark of all) {
    if (mark.n % MARKS_AT_ONCE === 0) yield;
    const forced = open.get(mark.encounter) ?? [];
    if (mark.type === "forced") open.set(mark.encounter, [...forced, mark.n]);
    if (mark.type === "round") {
      if (undone.has(mark.n)) behind.set(mark.n, forced);
      open.delete(mark.encounter);
    }
    if (mark.type === "choose-again" || (mark.type === "undo" && mark.round !== null)) {
      const ofRound = (mark.type === "undo" && behind.get(mark.entry)) || [];
      const standing = mark.type === "undo" && mark.toCorrect;
      voided.push(...forced, ...(standing ? [] : ofRound));
      open.set(mark.encounter, standing ? ofRound : []);
    }
  }
  return voided;
}

/** Sorts a room's whole log into its fights. What befalls someone during a fight, such as a healing, goes with it. */
export function* outlineOf(all: readonly Mark[]): Work<Outline> {
  const undone = undoneIn(all.filter((mark) => mark.type === "undo"));
  for (const n of yield* voidedChoices(all, undone)) undone.add(n);
  const marks: Mark[] = [];
  const fights: FightOutline[] = [];
  const byEncounter = new Map<Id | undefined, FightOutline>();
  const byCombatant = new Map<Id, FightOutline>();
  for (const mark of all) {
    if (mark.n % MARKS_AT_ONCE === 0) yield;
    if (undone.has(mark.n)) continue;
    marks.push(mark);
    if (mark.encounter === undefined) {
      for (const fight of new Set(mark.who?.map((id) => byCombatant.get(id))))
        if (fight && !fight.end) fight.marks.push(mark);
      continue;
    }
    if (mark.type === "start") {
      const started = { start: mark, rounds: [], marks: [] };
      fights.push(started);
      byEncounter.set(mark.encounter, started);
    }
    const fight = byEncounter.get(mark.encounter);
    if (!fight || (fight.end && mark.type === "note")) continue;
    fight.marks.push(mark);
    for (const id of mark.who ?? []) byCombatant.set(id, fight);
    if (mark.type === "end") fight.end = mark;
    if (mark.type === "round") {
      fight.rounds.push(mark);
      // An end that was only the consequence of something undone is taken back without an entry.
      fight.end = undefined;
    }
  }
  return { marks, fights };
}
