import { Refusal } from "../rules/refusal.ts";
import type { Id } from "../rules/ruleset.ts";
import { lookUp, withItem, without } from "./by-id.ts";
import { copyOfRoom } from "./copies.ts";
import type { Applied } from "./draft.ts";
import { LIMITS } from "./limits.ts";
import type { Answer, ById, Receipt, Receipts, Room } from "./state.ts";

export interface Envelope {
  seat: Id;
  client: string;
  counter: number;
  /** The client has the answers to all its commands up to this one. */
  settled: number;
}

export interface Answered extends Applied {
  /** Null when the command came out of turn. Its sender will send it again. */
  answer: Answer | null;
}

const DONE: Answer = {};
const FIRST: Receipt = { last: 0, answers: {} };

function receiptOf(receipts: Receipts | undefined, client: string): Receipt {
  if (!receipts) return FIRST;
  return receipts.client === client ? receipts : (lookUp(receipts.others, client) ?? FIRST);
}

function othersThan(client: string, receipts: Receipts | undefined): ById<Receipt> {
  if (!receipts || receipts.client === client) return receipts?.others ?? {};
  const { last, answers } = receipts;
  const others = Object.entries(withItem(without(receipts.others, client), receipts.client, { last, answers }));
  return Object.fromEntries(others.slice(1 - LIMITS.clientsPerSeat));
}

function withReceipt(room: Room, { seat, client, counter }: Envelope, answers: Receipt["answers"]): Room {
  if (!(seat in room.seats)) return room;
  const after = copyOfRoom(room);
  const others = othersThan(client, room.receipts[seat]);
  after.receipts = withItem(room.receipts, seat, { client, last: counter, answers, others });
  return after;
}

function unsettledAnswers({ answers }: Receipt, settled: number): Receipt["answers"] {
  if (answers === FIRST.answers) return answers;
  const kept = Object.entries(answers).filter(([counter]) => Number(counter) > settled);
  return kept.length > 0 ? Object.fromEntries(kept) : FIRST.answers;
}

/** Applies each of a client's commands once, in the order of their counters, however they arrive. */
export function receive(room: Room, envelope: Envelope, apply: () => Applied & { answer: Answer }): Answered {
  const { seat, client, counter, settled } = envelope;
  const receipt = receiptOf(room.receipts[seat], client);
  if (counter <= receipt.last) return { room, entries: [], answer: receipt.answers[counter] ?? DONE };
  if (counter !== Math.max(receipt.last, settled) + 1 || counter > settled + LIMITS.window) {
    return { room, entries: [], answer: null };
  }

  let applied: Applied & { answer: Answer };
  try {
    applied = apply();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    applied = { room, entries: [], answer: { refusal: error.toJSON() } };
  }
  const { entries, answer } = applied;
  const earlier = unsettledAnswers(receipt, settled);
  const answers = answer.id === undefined && !answer.refusal ? earlier : { ...earlier, [counter]: answer };
  return { room: withReceipt(applied.room, envelope, answers), entries, answer };
}
