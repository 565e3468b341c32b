import type { System } from "../system-ui.ts";
import { ZoneOption } from "../turns/zone-option.tsx";

export const wheel: System = {
  id: "wheel",
  name: "Fatigue Wheel",
  about: "Weapons move you round a wheel of turns, and every action tires you.",
  Options: ZoneOption,
  loadUi: async () => (await import("./ui.ts")).ui,
  loadForms: async () => (await import("./forms.tsx")).forms,
};
