import type { WheelEvent } from "../../lib/rules/wheel/events.ts";
import { narrate } from "../../lib/rules/wheel/narrate.ts";
import { READY_MADE, READY_MADE_FIGHTS } from "../../lib/rules/wheel/ready-made.ts";
import type { SystemUi } from "../system-ui.ts";
import { turnResult } from "../turns/own-result.ts";
import { turnScreens } from "../turns/screens.tsx";
import { Aftermath, Tending } from "./aftermath.tsx";
import { fate } from "./beats.ts";
import { Details } from "./details.tsx";
import { kit } from "./kit.ts";
import { SheetGlance, Vitals } from "./vitals.tsx";

export const ui: SystemUi = {
  ...turnScreens(kit),
  narrate: (events, nameOf) => narrate(events as WheelEvent[], nameOf),
  primer: [
    "Pick one option and a defence, in secret.",
    "Turns follow the wheel, and a faster weapon brings yours round sooner.",
    "Options cost PAP and MAP. Run out, and you tire.",
  ],
  readyMade: READY_MADE,
  readyMadeFights: READY_MADE_FIGHTS,
  SheetGlance,
  Vitals,
  Details,
  ownResult: (entry, id) => turnResult(entry, id, (event) => fate(event as WheelEvent)),
  Aftermath,
  Tending,
};
