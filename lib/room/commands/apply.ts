import { parse } from "../../rules/parse.ts";
import { Refusal } from "../../rules/refusal.ts";
import type { Id } from "../../rules/ruleset.ts";
import { Draft, type Applied, type World } from "../draft.ts";
import type { Answer, Room, Seat } from "../state.ts";
import { act, dismissOffer, joinOffer } from "./aftermath.ts";
import { add, claim, edit, remove } from "./characters.ts";
import { choose, configure, end, forceReveal, reinforce, start, undo } from "./fights.ts";
import { commandSchema, type Command } from "./schema.ts";

/** Each of the others checks for itself whose character it is about. */
const GM_ONLY: Partial<Record<Command["type"], string>> = {
  configure: "change the options",
  start: "start a fight",
  reinforce: "send in reinforcements",
  reveal: "force the reveal",
  end: "end a fight",
  undo: "undo",
  "dismiss-offer": "call off a fight",
};

function run(draft: Draft, seat: Seat, command: Command): Id | void {
  switch (command.type) {
    case "add":
      return add(draft, seat, command);
    case "claim":
      return claim(draft, seat, command);
    case "edit":
      return edit(draft, seat, command);
    case "remove":
      return remove(draft, seat, command);
    case "configure":
      return configure(draft, command);
    case "start":
      return start(draft, command);
    case "reinforce":
      return reinforce(draft, command);
    case "choose":
      return choose(draft, seat, command);
    case "reveal":
      return forceReveal(draft, command);
    case "end":
      return end(draft, command);
    case "undo":
      return undo(draft, command);
    case "chat":
      return void draft.log({ type: "chat", seat: seat.id, name: seat.name, text: command.text });
    case "act":
      return act(draft, seat, command);
    case "join-offer":
      return joinOffer(draft, seat, command);
    case "dismiss-offer":
      return dismissOffer(draft, command);
  }
}

/** Validates, authorizes and applies one command. Throws a `Refusal`, or returns the next state. */
export function applyCommand(room: Room, seatId: Id, input: unknown, world: World): Applied & { answer: Answer } {
  const command = parse(commandSchema, input, "The command");
  const seat = room.seats[seatId];
  if (!seat) throw new Refusal("wrong-key", "That seat is no longer in this room.");
  const privilege = GM_ONLY[command.type];
  if (privilege && seat.role !== "gm") throw new Refusal("forbidden", `Only the GM can ${privilege}.`);
  const draft = new Draft(room, world);
  const id = run(draft, seat, command);
  return { room: draft.room, entries: draft.entries, answer: id ? { id } : {} };
}
