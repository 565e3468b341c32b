import { narrate } from "../../lib/rules/dodge-block/narrate.ts";
import { READY_MADE, READY_MADE_FIGHTS } from "../../lib/rules/dodge-block/ready-made.ts";
import type { DodgeBlockEvent } from "../../lib/rules/dodge-block/types.ts";
import type { SystemUi } from "../system-ui.ts";
import { turnResult } from "../turns/own-result.ts";
import { turnScreens } from "../turns/screens.tsx";
import { later } from "../ui/later.tsx";
import { fate } from "./beats.ts";
import { kit } from "./kit.ts";
import { Details, SheetGlance, Vitals } from "./vitals.tsx";

export const ui: SystemUi = {
  ...turnScreens(kit),
  narrate: (events, nameOf) => narrate(events as DodgeBlockEvent[], nameOf),
  Working: later(async () => (await import("./workings.ts")).View),
  primer: [
    "Plan up to three actions in secret. Only one can be an attack.",
    "All plans turn over together, then play out in turn order.",
    "Your target tries to dodge, then to block. At 0 WILL a fighter gives up.",
  ],
  readyMade: READY_MADE,
  readyMadeFights: READY_MADE_FIGHTS,
  SheetGlance,
  Vitals,
  Details,
  ownResult: (entry, id) => turnResult(entry, id, (event) => fate(event as DodgeBlockEvent)),
  Rulings: later(async () => (await import("./aftermath.tsx")).Rulings),
  Tending: later(async () => (await import("./aftermath.tsx")).Tending),
};
