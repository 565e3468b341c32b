import { withStatus } from "../camp.ts";
import { defineRuleset } from "../define.ts";
import { lastSideStanding, stillFighting } from "../fight.ts";
import { hurtsIn } from "../turns/untold.ts";
import { finished } from "../work.ts";
import { act } from "./aftermath.ts";
import { amend } from "./amend.ts";
import { bot } from "./bot.ts";
import { CONDITIONS, VITALITY } from "./editable.ts";
import { BETWEEN_FIGHTS, FRESH, profile, stateOf } from "./fighter.ts";
import { HOUSE_TABLE } from "./house.ts";
import { mustChooseAgain, whyIllegal } from "./legality.ts";
import { narrate } from "./narrate.ts";
import { optionsSchema } from "./options-schema.ts";
import { READY_MADE, READY_MADE_FIGHTS } from "./ready-made.ts";
import { RECORD_SCHEMAS } from "./record-schemas.ts";
import { enter, resolveRound } from "./round.ts";
import { actionSchema, ordersSchema } from "./schemas.ts";
import { seeEvent } from "./see-event.ts";
import { sheetSchemaFor } from "./sheet-schema.ts";
import type { Rings } from "./types.ts";

export const rings = defineRuleset<Rings>({
  id: "rings",
  name: "RINGS",
  house: HOUSE_TABLE,
  schemas: { options: optionsSchema, sheet: sheetSchemaFor, orders: ordersSchema, action: actionSchema },
  recordSchemas: RECORD_SCHEMAS,
  amend,
  readyMade: READY_MADE,
  readyMadeFights: READY_MADE_FIGHTS,
  outcomeFields: ["hp", "zone", "effects", "state"],
  freshStatus: () => FRESH,
  vitality: VITALITY,
  conditions: CONDITIONS,
  rollsDice: true,

  profile,
  seeEvent,
  narrate,
  hurtsIn,

  enter,
  release: (character) => withStatus(character, BETWEEN_FIGHTS),
  verdict: (fight) => (fight.options.scene ? null : lastSideStanding(stillFighting(fight, stateOf))),

  whyIllegal,
  mustChooseAgain,
  bot,
  resolve: (...round) => finished(resolveRound(...round)),
  resolveByTurns: resolveRound,

  act,
});
