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
  trial: {
    visitor: {
      stats: { body: 3, mind: 2 },
      weapons: [
        { name: "Frying pan", stat: "body", tactic: "melee" },
        { name: "Sharp words", stat: "mind", tactic: "ranged" },
      ],
      rings: [{ name: "Ring of Fog", effect: { roll: -3, until: "target-turn" } }],
    },
    opponent: { name: "Skeleton", maxHp: 16, actions: 2, can: ["attack", "move"] },
  },
};
