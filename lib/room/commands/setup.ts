import { parse } from "../../rules/parse.ts";
import { Refusal } from "../../rules/refusal.ts";
import { fieldChanges } from "../changes.ts";
import type { Draft } from "../draft.ts";
import { revealIfReady } from "../rounds.ts";
import type { Settings } from "../state.ts";
import { NO_TIMER } from "../timers.ts";
import { fitSheetsToOptions } from "./edits.ts";
import type { CommandOf } from "./schema.ts";

export function configure(draft: Draft, command: CommandOf<"configure">): void {
  const was = draft.room.options;
  const options = parse(draft.ruleset.schemas.options, { ...was, ...command.options }, "The options");
  const changes = fieldChanges(was, options);
  if (changes.length === 0) return;
  draft.set({ options });
  fitSheetsToOptions(draft, Object.values(draft.room.characters), "uses something that would go, so change it first");
  draft.log({ type: "options", changes });
}

/** Unlike options, these count at once in running fights. */
export function changeSettings(draft: Draft, { type: _type, ...wanted }: CommandOf<"settings">): void {
  const { room, ruleset } = draft;
  if (wanted.playersStartFights && !ruleset.hasChallenges)
    throw new Refusal("illegal", `In ${ruleset.name}, only the GM starts fights.`);
  const changes = fieldChanges(room.settings, { ...room.settings, ...wanted }).filter(
    ({ field }) => wanted[field as keyof Settings] !== undefined,
  );
  if (changes.length === 0) return;
  const settings: Partial<Settings> = Object.fromEntries(changes.map(({ field, to }) => [field, to]));
  draft.set({ settings: { ...room.settings, ...settings } });
  draft.log({ type: "settings", settings });
  for (const [id, step] of Object.entries(room.steps)) {
    if ("stepSeconds" in settings) {
      const pause = step.pause === "gm" && settings.stepSeconds !== null ? step.pause : undefined;
      draft.putStep(id, { ...step, ...NO_TIMER, pause, idleRounds: undefined });
    }
    revealIfReady(draft, id);
  }
}
