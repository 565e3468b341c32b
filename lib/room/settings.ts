import type { Settings } from "./state.ts";

export const USUAL_SETTINGS: Settings = {
  stepSeconds: null,
  holdReveal: false,
  joining: "open",
  preparedOnly: false,
  chatForSpectators: true,
  playersStartFights: false,
};

export const STEP_SECONDS = { min: 1, max: 3600 } as const;
