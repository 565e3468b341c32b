import type { RingsOptions } from "../../lib/rules/rings/types.ts";
import type { System } from "../system-ui.ts";
import { EncounterOptions } from "./encounter-options.tsx";

export const rings: System = {
  id: "rings",
  name: "RINGS",
  about: "Free-form turns: any weapon you can name, Rings and Wonderworks.",
  Options: EncounterOptions,
  hasSides: (options) => !(options as RingsOptions).scene,
  loadUi: async () => (await import("./ui.ts")).ui,
  loadForms: async () => (await import("./forms.tsx")).forms,
};
