import { withStatus } from "../camp.ts";
import { defineRuleset } from "../define.ts";
import { hurtsIn } from "../turns/untold.ts";
import { finished } from "../work.ts";
import { act } from "./aftermath.ts";
import { amend } from "./amend.ts";
import { bot } from "./bot.ts";
import { CONDITIONS, VITALITY } from "./editable.ts";
import { BETWEEN_FIGHTS, freshStatus, stateOf } from "./fighter.ts";
import { mustChooseAgain } from "./choose-again.ts";
import { HOUSE_TABLE } from "./house.ts";
import { whyIllegal } from "./legality.ts";
import { narrate } from "./narrate.ts";
import { enter } from "./order.ts";
import { profile } from "./profile.ts";
import { READY_MADE, READY_MADE_FIGHTS } from "./ready-made.ts";
import { RECORD_SCHEMAS } from "./record-schemas.ts";
import { resolveRound, verdict } from "./round.ts";
import { actionSchema, optionsSchema, ordersSchema } from "./schemas.ts";
import { seeEvent } from "./see-event.ts";
import { settle } from "./settle.ts";
import { sheetSchemaFor } from "./sheet-schema.ts";
import type { Wheel } from "./types.ts";

export const wheel = defineRuleset<Wheel>({
  id: "wheel",
  name: "Fatigue Wheel",
  house: HOUSE_TABLE,
  schemas: { options: optionsSchema, sheet: sheetSchemaFor, orders: ordersSchema, action: actionSchema },
  recordSchemas: RECORD_SCHEMAS,
  amend,
  readyMade: READY_MADE,
  readyMadeFights: READY_MADE_FIGHTS,
  outcomeFields: [
    "life",
    "pap",
    "map",
    "fatigue",
    "armorHealth",
    "shieldHealth",
    "zone",
    "conditions",
    "next",
    "state",
  ],
  closingFields: ["conditions", "next"],
  freshStatus,
  vitality: VITALITY,
  conditions: CONDITIONS,
  rollsDice: true,

  profile,
  seeEvent,
  narrate,
  hurtsIn,

  whyCannotEnter: (character) =>
    character.sheet.life > 0 ? null : `${character.name} is ${stateOf(character)}, and cannot fight.`,
  enter,
  release: (character) => withStatus(character, BETWEEN_FIGHTS),
  verdict,

  whyIllegal,
  mustChooseAgain,
  bot,
  resolve: (...round) => finished(resolveRound(...round)),
  resolveByTurns: resolveRound,

  act,
  settle,
});
