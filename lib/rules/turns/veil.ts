import type { Owners } from "../veil.ts";
import type { TurnEvent } from "./types.ts";

export const TURN_OWNERS: Owners<TurnEvent> = {
  "turn-order": { place: "open", roll: "who" },
  orders: { orders: "open" },
  turn: { how: "open" },
  untold: { turns: "open" },
  toll: { dealt: "open", taken: "open" },
  "round-end": {},
  move: { from: "open", to: "open" },
  placed: { zone: "open" },
  retarget: {},
  lapse: { action: "open", reason: "open" },
  other: { label: "open" },
};
