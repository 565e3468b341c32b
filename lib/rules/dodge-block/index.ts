import { withStatus } from "../camp.ts";
import { defineRuleset } from "../define.ts";
import { lastSideStanding, stillFighting } from "../fight.ts";
import { hurtsIn } from "../turns/untold.ts";
import { finished } from "../work.ts";
import { act, settle } from "./aftermath.ts";
import { bot } from "./bot.ts";
import { surrenders } from "./checks.ts";
import { CONDITIONS, VITALITY } from "./editable.ts";
import { BETWEEN_FIGHTS, FRESH, profile, stateOf } from "./fighter.ts";
import { HOUSE_TABLE } from "./house.ts";
import { mustChooseAgain, whyIllegal } from "./legality.ts";
import { narrate } from "./narrate.ts";
import { READY_MADE, READY_MADE_FIGHTS } from "./ready-made.ts";
import { RECORD_SCHEMAS } from "./record-schemas.ts";
import { enter, resolveRound } from "./round.ts";
import { actionSchema, optionsSchema, ordersSchema, sheetSchemaFor } from "./schemas.ts";
import { seeEvent } from "./see-event.ts";
import type { DodgeBlock } from "./types.ts";

export const dodgeBlock = defineRuleset<DodgeBlock>({
  id: "dodge-block",
  name: "Dodge & Block",
  house: HOUSE_TABLE,
  schemas: { options: optionsSchema, sheet: sheetSchemaFor, orders: ordersSchema, action: actionSchema },
  recordSchemas: RECORD_SCHEMAS,
  readyMade: READY_MADE,
  readyMadeFights: READY_MADE_FIGHTS,
  outcomeFields: ["health", "stamina", "will", "zone", "woundChecks", "held", "state"],
  freshStatus: () => FRESH,
  vitality: VITALITY,
  conditions: CONDITIONS,
  rollsDice: true,

  profile,
  seeEvent,
  narrate,
  hurtsIn,

  whyCannotEnter: ({ name, sheet }) => (surrenders(sheet) ? `${name} has no WILL left, and needs a rest.` : null),
  enter,
  hasLeft: ({ status }) => status.out === "fled",
  // How someone went out stays on show as the fight's outcome, and counts for nothing in the next one.
  release: (character) => withStatus(character, BETWEEN_FIGHTS),
  verdict: (fight) => lastSideStanding(stillFighting(fight, stateOf)),

  whyIllegal,
  mustChooseAgain,
  bot,
  resolve: (...round) => finished(resolveRound(...round)),
  resolveByTurns: resolveRound,

  act,
  settle,
});
