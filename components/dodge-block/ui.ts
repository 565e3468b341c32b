import { narrate } from "../../lib/rules/dodge-block/narrate.ts";
import { READY_MADE, READY_MADE_FIGHTS } from "../../lib/rules/dodge-block/ready-made.ts";
import type { DodgeBlockEvent } from "../../lib/rules/dodge-block/types.ts";
import type { SystemUi } from "../system-ui.ts";
import { turnResult } from "../turns/own-result.ts";
import { turnScreens } from "../turns/screens.tsx";
import { Aftermath, Tending } from "./aftermath.tsx";
import { fate } from "./beats.ts";
import { kit } from "./kit.ts";
import { Details, SheetGlance, Vitals } from "./vitals.tsx";

export const ui: SystemUi = {
  ...turnScreens(kit),
  narrate: (events, nameOf) => narrate(events as DodgeBlockEvent[], nameOf),
  readyMade: READY_MADE,
  readyMadeFights: READY_MADE_FIGHTS,
  SheetGlance,
  Vitals,
  Details,
  ownResult: (entry, id) => turnResult(entry, id, (event) => fate(event as DodgeBlockEvent)),
  Aftermath,
  Tending,
};
