import type { GameEvent, Id, Modifier, Verdict } from "../rules/ruleset.ts";
import type { Patch } from "./patch.ts";
import type { ById, Encounter, Figure, PlayedBy, Settings } from "./state.ts";

export interface FieldChange {
  field: string;
  from: unknown;
  to: unknown;
}

export type Happening =
  | { type: "start"; number: number; who: readonly Id[]; events: readonly GameEvent[]; by?: string }
  | { type: "round"; round: number; events: readonly GameEvent[]; isRerun?: true }
  /** A bot chooses for them: to force the reveal, at the GM's word, or because the time is up. */
  | { type: "forced"; who: readonly Id[]; why: "reveal" | "gm" | "timer" }
  | { type: "end"; verdict: Verdict; byGm: boolean }
  | { type: "aftermath"; events: readonly GameEvent[]; byGm: boolean }
  | { type: "edit"; who: readonly Id[]; changes: readonly FieldChange[] }
  | { type: "options"; changes: readonly FieldChange[] }
  | { type: "settings"; settings: Partial<Settings> }
  | { type: "remove" | "reinforce" | "reset"; who: readonly Id[] }
  | { type: "arrive"; who: readonly Id[]; events: readonly GameEvent[]; isAmbush?: true }
  | { type: "modify"; who: readonly Id[]; modifier: Modifier }
  /** `name` is that of the seat that gets them. `by` is a player's, when it was not the GM's doing. */
  | { type: "assign"; who: readonly Id[]; to: PlayedBy; name?: string; by?: string }
  | { type: "seat"; name: string; change: "moved" | "lent" | "removed" | "rekeyed" }
  /** `name` is the seat's, as it was then. */
  | { type: "chat"; seat: Id; name: string; text: string }
  /** Stands for a chat line that is deleted, or not for this viewer, so that the log's numbers have no gap. */
  | { type: "blank" }
  /** It takes back the entries from `entry` to `lastEntry`, and `along` with them the aftermaths that followed. */
  | {
      type: "undo";
      entry: number;
      lastEntry: number;
      along?: readonly number[];
      round: number | null;
      toCorrect?: true;
    }
  /** The GM gives up correcting a round. */
  | { type: "choose-again"; round: number };

export interface EntryHeading {
  /** Its place in the room's log, from 1. */
  n: number;
  at: number;
  encounter?: Id;
  /** The names of everyone that it mentions and who was still in the room, as they were then. */
  names: ById<string>;
}

/** What is stored for the record, and is not sent with the log. */
export interface EntrySecrets {
  /** Never leaves the server. */
  seed?: string;
  /** Never leave the server, since they can hold more than the reveal shows. */
  orders?: ById<object>;
  /** With a start. */
  setting?: Pick<Encounter, "options" | "freeForAll">;
  /** With a start or an arrival: the newcomers. */
  entered?: ById<Figure>;
  /** With a round or an end: what makes the roster as it then stood out of everyone as they entered. */
  cast?: Patch;
  /** With a chat line: it was said while spectators were shut out. */
  isPrivate?: true;
}

export type Entry = Happening & EntryHeading & EntrySecrets & { veiled?: readonly Id[] };

export function mentionedBy({ who, whom, mentions = [] }: GameEvent): Id[] {
  return [who, whom, ...mentions].filter((id) => id !== undefined);
}

/** The numbers of the entries that these ones take back. */
export function undoneIn(entries: readonly Happening[]): Set<number> {
  const undone = new Set<number>();
  for (const undo of entries) {
    if (undo.type !== "undo") continue;
    for (let n = undo.entry; n <= undo.lastEntry; n++) undone.add(n);
    for (const n of undo.along ?? []) undone.add(n);
  }
  return undone;
}
