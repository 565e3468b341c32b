import { Refusal } from "../../rules/refusal.ts";
import type { Id } from "../../rules/ruleset.ts";
import { without } from "../by-id.ts";
import type { Draft } from "../draft.ts";
import { followUp } from "../follow-up.ts";
import { LIMITS } from "../limits.ts";
import { putAtTheTable } from "../seats.ts";
import type { Seat } from "../state.ts";
import { takeOut } from "./characters.ts";
import { idsOf, sharedEncounter } from "./group.ts";
import type { CommandOf } from "./schema.ts";

function player(draft: Draft, id: Id): Seat {
  const seat = draft.seat(id);
  if (seat.role === "gm") throw new Refusal("illegal", "That is the GM's own seat.");
  return seat;
}

export function admit(draft: Draft, command: CommandOf<"admit">): void {
  putAtTheTable(draft, player(draft, command.seat));
}

export function editSeat(draft: Draft, command: CommandOf<"edit-seat">): void {
  const was = player(draft, command.seat);
  const { name = was.name, muted = was.muted } = command;
  const seat = { ...was, name, muted: muted || undefined };
  if (seat.waiting) draft.putSeat(seat);
  else putAtTheTable(draft, seat);
}

/** Undoing this brings the characters back, but never the seat or its key. */
export function removeSeat(draft: Draft, command: CommandOf<"remove-seat">): void {
  const { id, name, waiting } = player(draft, command.seat);
  draft.set({ seats: without(draft.room.seats, id), receipts: without(draft.room.receipts, id) });
  if (waiting) return;
  draft.log({ type: "seat", name, change: "removed" });

  const before = draft.room;
  const own = Object.values(before.characters).filter(({ seat }) => seat === id);
  if (own.length === 0) return;
  const who = idsOf(own);
  draft.log(
    command.keepCharacters ? { type: "assign", who, to: "bot" } : { type: "remove", who },
    sharedEncounter(own),
  );
  if (command.keepCharacters) draft.putCharacters(own.map((one) => ({ ...one, playedBy: "bot", seat: null })));
  else takeOut(draft, own);
  followUp(draft, before, "edit");
}

/** The client mints the pass, as it does keys. A seat has one at most: the newest. */
export function issuePass(draft: Draft, { seat, pass, lends = false }: CommandOf<"pass">): void {
  const { world } = draft;
  const until = world.now + LIMITS.passMinutes * 60_000;
  draft.putSeat({ ...draft.seat(seat), pass: { hash: world.hashKey(pass), lends, until } });
}

export function endLoan(draft: Draft, { seat }: CommandOf<"end-loan">): void {
  draft.putSeat({ ...draft.seat(seat), lentKeyHash: undefined, pass: undefined });
}

export function chat(draft: Draft, { id, name, muted }: Seat, { text }: CommandOf<"chat">): void {
  if (muted) throw new Refusal("forbidden", "The GM has muted you.");
  draft.log({ type: "chat", seat: id, name, text, isPrivate: !draft.room.settings.chatForSpectators || undefined });
}

export function deleteChat(draft: Draft, { entry, andEarlier }: CommandOf<"delete-chat">): void {
  const { deletedChat, logLength } = draft.room;
  if (entry < 1 || entry > logLength) throw new Refusal("not-found", "There is no such line.");
  const upTo = andEarlier ? Math.max(entry, deletedChat.upTo) : deletedChat.upTo;
  const lines = [...new Set([...deletedChat.lines, entry])].filter((n) => n > upTo);
  if (lines.length > LIMITS.deletedLines)
    throw new Refusal(
      "limit",
      `At most ${LIMITS.deletedLines} lines can be deleted one by one. Clear the chat instead.`,
    );
  draft.set({ deletedChat: { upTo, lines } });
}
