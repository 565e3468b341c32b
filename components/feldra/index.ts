import type { System } from "../system-ui.ts";
import { PaceOptions } from "./pace-options.tsx";

export const feldra: System = {
  id: "feldra",
  name: "Feldra",
  about: "Name a target, then pick three stones.",
  Options: PaceOptions,
  loadUi: async () => (await import("./ui.ts")).ui,
  loadForms: async () => (await import("./forms.tsx")).forms,
  trial: {
    options: { pace: "quick" },
    visitor: { maxHp: 6, weapon: "power" },
    opponent: { name: "Bandit", maxHp: 4 },
  },
};
