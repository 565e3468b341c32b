import { parse } from "../../rules/parse.ts";
import { Refusal } from "../../rules/refusal.ts";
import type { Id } from "../../rules/ruleset.ts";
import { checkSheetsFit } from "../bulk.ts";
import { Draft, type Applied, type World } from "../draft.ts";
import { isKeyTo } from "../seats.ts";
import type { Answer, Room, Seat } from "../state.ts";
import { act, dismissOffer, joinOffer } from "./aftermath.ts";
import { add, importRoster, remove } from "./characters.ts";
import { assign, claim } from "./control.ts";
import { chooseAgain, modify, undo } from "./corrections.ts";
import { edit } from "./edits.ts";
import { end, reinforce, reset, start } from "./fights.ts";
import { admit, chat, deleteChat, editSeat, endLoan, issuePass, removeSeat } from "./people.ts";
import { commandSchema, type Command } from "./schema.ts";
import { changeSettings, configure } from "./setup.ts";
import { choose, forceReveal, letBotChoose, pause } from "./steps.ts";

/** Whose command it is. A seat that is lent has two keys. */
export interface Author {
  seat: Id;
  keyHash: string;
}

/** What only the GM can do, in words. A command with null checks for itself whose character it is about. */
const PRIVILEGES: Record<Command["type"], string | null> = {
  add: null,
  import: "import a roster",
  claim: null,
  assign: null,
  edit: null,
  remove: null,
  configure: "change the options",
  settings: "change the room's settings",
  start: null,
  reinforce: null,
  end: "end a fight",
  reset: "reset a fight",
  choose: null,
  "stand-in": "let a bot choose",
  reveal: "force the reveal",
  pause: "pause the timer",
  undo: "undo",
  modify: "add a modifier",
  "choose-again": "reopen a round",
  act: null,
  "join-offer": null,
  "dismiss-offer": "call off a fight",
  chat: null,
  "delete-chat": "delete chat",
  admit: "let players in",
  "edit-seat": "rename or mute a player",
  "remove-seat": "remove a player",
  pass: "restore or lend a seat",
  "end-loan": "end the loan of a seat",
  "replace-watch-link": "replace the watch link",
};

function run(draft: Draft, seat: Seat, keyHash: string, command: Command): Id | void {
  switch (command.type) {
    case "add":
      return add(draft, seat, command);
    case "import":
      return importRoster(draft, seat, command);
    case "claim":
      return claim(draft, seat, command);
    case "assign":
      return assign(draft, seat, command);
    case "edit":
      return edit(draft, seat, command);
    case "remove":
      return remove(draft, seat, command);
    case "configure":
      return configure(draft, command);
    case "settings":
      return changeSettings(draft, command);
    case "start":
      return start(draft, seat, command);
    case "reinforce":
      return reinforce(draft, seat, command);
    case "end":
      return end(draft, command);
    case "reset":
      return reset(draft, command);
    case "choose":
      return choose(draft, seat, keyHash, command);
    case "stand-in":
      return letBotChoose(draft, seat, command);
    case "reveal":
      return forceReveal(draft, command);
    case "pause":
      return pause(draft, command);
    case "undo":
      return undo(draft, command);
    case "modify":
      return modify(draft, seat, command);
    case "choose-again":
      return chooseAgain(draft, command);
    case "act":
      return act(draft, seat, command);
    case "join-offer":
      return joinOffer(draft, seat, command);
    case "dismiss-offer":
      return dismissOffer(draft, command);
    case "chat":
      return chat(draft, seat, command);
    case "delete-chat":
      return deleteChat(draft, command);
    case "admit":
      return admit(draft, command);
    case "edit-seat":
      return editSeat(draft, command);
    case "remove-seat":
      return removeSeat(draft, command);
    case "pass":
      return issuePass(draft, command);
    case "end-loan":
      return endLoan(draft, command);
    case "replace-watch-link":
      return draft.set({ watchSecret: draft.world.newSeed() });
  }
}

const SHEET_WRITERS = new Set<Command["type"]>(["add", "import", "configure", "reset", "undo", "act"]);

function writesSheets(command: Command): boolean {
  return command.type === "edit" ? command.sheet !== undefined : SHEET_WRITERS.has(command.type);
}

/** Validates, authorizes and applies one command. Throws a `Refusal`, or returns the next state. */
export function applyCommand(room: Room, author: Author, input: unknown, world: World): Applied & { answer: Answer } {
  const command = parse(commandSchema, input, "The command");
  const seat = room.seats[author.seat];
  if (!isKeyTo(seat, author.keyHash)) throw new Refusal("wrong-key", "That seat is no longer in this room.");
  if (seat.waiting) throw new Refusal("forbidden", "The GM has not let you in yet.");
  const privilege = PRIVILEGES[command.type];
  if (privilege && seat.role !== "gm") throw new Refusal("forbidden", `Only the GM can ${privilege}.`);
  const draft = new Draft(room, world);
  const id = run(draft, seat, author.keyHash, command);
  if (writesSheets(command)) checkSheetsFit(draft.room, room);
  return { room: draft.room, entries: draft.entries, answer: id ? { id } : {} };
}
