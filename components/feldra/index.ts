import { TRIAL_DUEL } from "../../lib/rules/feldra/ready-made.ts";
import type { System } from "../system-ui.ts";
import { PaceOptions } from "./pace-options.tsx";

export const feldra: System = {
  id: "feldra",
  name: "Feldra",
  about: "Name a target, then pick three stones.",
  Options: PaceOptions,
  loadUi: async () => (await import("./ui.ts")).ui,
  loadForms: async () => (await import("./forms.tsx")).forms,
  trial: TRIAL_DUEL,
};
