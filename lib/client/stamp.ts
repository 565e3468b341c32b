import type { Command } from "../room/commands/schema.ts";
import type { View } from "./view.ts";

/** Names what a command answers, as its sender sees the room now, so that it cannot count for anything later. */
export function stamp(command: Command, view: View): Command {
  switch (command.type) {
    case "choose":
    case "stand-in":
    case "modify": {
      const fight = view.fights.find(({ roster }) => roster.includes(command.combatant));
      return { ...command, step: command.step ?? fight?.step?.id };
    }
    case "reveal":
    case "choose-again":
      return { ...command, step: command.step ?? view.fight?.step?.id };
    case "end":
    case "reset":
    case "pause":
    case "reinforce":
      return { ...command, encounter: command.encounter ?? view.fight?.id };
    case "undo":
      return { ...command, entry: command.entry ?? view.gm?.undos.findLast(({ isAddition }) => !isAddition)?.entry };
    default:
      return command;
  }
}
