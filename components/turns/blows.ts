import type { Id } from "../../lib/rules/ruleset.ts";
import type { Beat, Call, CallKind } from "./kit.ts";
import type { Turn } from "./script.ts";

/** Where several things happen to one piece at once, the later in this list is the one shown. */
const WEIGHT: readonly CallKind[] = ["miss", "mark", "hit", "heal", "block", "escape", "knockout"];

/** All that one combatant does to another in some turns. */
export interface Blow {
  from: Id;
  to: Id;
  /** The beats whose dice are thrown for it. */
  throws: Beat[];
  /** Absent until it lands. */
  kind?: CallKind;
}

function heaviest(calls: readonly Call[]): Call | undefined {
  return calls.toSorted((a, b) => WEIGHT.indexOf(a.kind) - WEIGHT.indexOf(b.kind)).at(-1);
}

export function blowsIn(turns: readonly Turn[], hasLanded: boolean): Blow[] {
  const blows = new Map<string, Blow & { calls: Call[] }>();
  for (const { who, beats } of turns) {
    let blow;
    for (const beat of beats) {
      const isThrow = beat.text !== undefined && (beat.roll ?? beat.against) !== undefined;
      const [from, to] = beat.aim ?? (isThrow ? [who, who] : []);
      if (from !== undefined && to !== undefined) {
        blow = blows.get(`${from} ${to}`) ?? { from, to, throws: [], calls: [] };
        blows.set(`${from} ${to}`, blow);
      }
      if (isThrow) blow?.throws.push(beat);
      if (beat.call && beat.call.on === blow?.to) blow.calls.push(beat.call);
    }
  }
  return Array.from(blows.values(), ({ calls, ...blow }) => ({
    ...blow,
    kind: hasLanded ? (heaviest(calls)?.kind ?? "mark") : undefined,
  }));
}

/** All that some turns did to one piece. */
export interface Stamp {
  kind: CallKind;
  word?: string;
  /** What its pool gained or lost in all. */
  change: number;
}

export function stampsIn(turns: readonly Turn[]): Map<Id, Stamp> {
  const calls = turns.flatMap(({ beats }) => beats.flatMap(({ call }) => call ?? []));
  const stamps = new Map<Id, Stamp>();
  for (const on of new Set(calls.map((call) => call.on))) {
    const own = calls.filter((call) => call.on === on);
    const change = own.reduce((sum, { kind, amount = 0 }) => sum + (kind === "heal" ? amount : -amount), 0);
    const told = heaviest(own.filter(({ kind, word }) => word !== undefined && (kind !== "miss" || change === 0)));
    stamps.set(on, { kind: told?.kind ?? "hit", word: told?.word, change });
  }
  return stamps;
}
