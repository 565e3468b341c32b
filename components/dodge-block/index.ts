import type { System } from "../system-ui.ts";
import { ZoneOption } from "../turns/zone-option.tsx";

export const dodgeBlock: System = {
  id: "dodge-block",
  name: "Dodge & Block",
  about: "Three actions and one attack, met by a dodge and a block.",
  Options: ZoneOption,
  loadUi: async () => (await import("./ui.ts")).ui,
  loadForms: async () => (await import("./forms.tsx")).forms,
  trial: {
    visitor: { strength: 3, knowledge: 2, maxHealth: 9, weapons: ["longsword"], spells: ["burning-hands"] },
    opponent: { name: "Bandit", maxWill: 2, weapons: ["scimitar"] },
  },
};
