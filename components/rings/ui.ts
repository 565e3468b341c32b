import { narrate } from "../../lib/rules/rings/narrate.ts";
import { READY_MADE, READY_MADE_FIGHTS } from "../../lib/rules/rings/ready-made.ts";
import type { RingsEvent } from "../../lib/rules/rings/types.ts";
import type { SystemUi } from "../system-ui.ts";
import { turnResult } from "../turns/own-result.ts";
import { turnScreens } from "../turns/screens.tsx";
import { later } from "../ui/later.tsx";
import { Aftermath } from "./armory.tsx";
import { fate } from "./beats.ts";
import { kit } from "./kit.tsx";
import { Details, SheetGlance, Vitals } from "./vitals.tsx";

export const ui: SystemUi = {
  ...turnScreens(kit),
  narrate: (events, nameOf) => narrate(events as RingsEvent[], nameOf),
  Working: later(async () => (await import("./workings.ts")).View),
  primer: [
    "Tap a target, then fill your turn with actions, in secret.",
    "All plans turn over together, then play out in turn order.",
    "Each action shows its chance. At 0 HP a fighter is down.",
  ],
  readyMade: READY_MADE,
  readyMadeFights: READY_MADE_FIGHTS,
  SheetGlance,
  Vitals,
  Details,
  ownResult: (entry, id) => turnResult(entry, id, (event) => fate(event as RingsEvent)),
  Aftermath,
  Tending: later(async () => (await import("./tending.tsx")).Tending),
};
