import type { System } from "../system-ui.ts";
import { ZoneOption } from "../turns/zone-option.tsx";

export const wheel: System = {
  id: "wheel",
  name: "Fatigue Wheel",
  about: "Weapons move you round a wheel of turns, and every action tires you.",
  Options: ZoneOption,
  loadUi: async () => (await import("./ui.ts")).ui,
  loadForms: async () => (await import("./forms.tsx")).forms,
  trial: {
    visitor: {
      attack: 7,
      maxLife: 18,
      weapons: [
        { name: "Sword", damage: { slash: "1d8", pierce: "1d6" } },
        { name: "Daggers", speed: 4, damage: { pierce: "1d4" } },
      ],
    },
    opponent: { name: "Brigand", kind: "unit", weapons: [{ name: "Flail", speed: -4, damage: { bludgeon: "1d6" } }] },
  },
};
